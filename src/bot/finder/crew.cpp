#include "bot/finder/crew.h"

#include <algorithm>

namespace tsumeru::bot::finder {

void Crew::run(std::size_t job_count, const std::function<void()>& work) {
  job_count_ = job_count;
  next_job_ = 0;
  threads_ = host_.run_threads && job_count > 1 ? std::max(host_.threads, 1) : 1;
  if (threads_ == 1) return work();
  host_.run_threads(threads_, [&work](int /*thread*/) { work(); });
}

bool Crew::take(std::size_t& job) {
  if (next_job_ >= job_count_ || !goes_on()) return false;
  job = next_job_++;
  return job < job_count_;
}

bool Crew::goes_on() {
  if (host_.goes_on && !has_ended() && !is_reporting_.exchange(true)) {
    // Each thread's last job isn't done yet.
    const double done =
        static_cast<double>(std::min<std::size_t>(next_job_, job_count_)) - threads_;
    const double share = done > 0 ? done / job_count_ : 0;
    if (!host_.goes_on(stage_.first + share * (stage_.second - stage_.first)))
      ending_ = Ending::stopped;
    is_reporting_ = false;
  }
  return !has_ended();
}

bool Crew::goes_on(std::int64_t steps) {
  if (steps_left_.fetch_sub(steps) < steps) ending_ = Ending::stopped;
  return goes_on();
}

void Crew::spend(std::size_t bytes) {
  bytes_ += bytes;
  if (bytes_ > host_.most_bytes) ending_ = Ending::out_of_memory;
}

bool Crew::can_borrow(std::size_t bytes) {
  if (bytes_ + std::uint64_t{bytes} * threads_ > host_.most_bytes) ending_ = Ending::out_of_memory;
  return !has_ended();
}

}  // namespace tsumeru::bot::finder
