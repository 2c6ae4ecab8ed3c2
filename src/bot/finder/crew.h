#pragma once

#include <atomic>
#include <cstdint>
#include <utility>

#include "bot/finder/host.h"

namespace tsumeru::bot::finder {

/// Shares a search's jobs among the host's threads, and keeps count of progress and memory.
class Crew {
 public:
  explicit Crew(const Host& host, std::int64_t most_steps = INT64_MAX)
      : host_(host), steps_left_(most_steps) {}

  /// For a search of several runs: the shares of the whole at which the next starts and ends.
  void set_stage(double start, double end) { stage_ = {start, end}; }
  /// Calls `work` on each thread. It should take jobs until there are none.
  void run(std::size_t job_count, const std::function<void()>& work);
  /// Gives out the jobs in order. False once they are gone, or the search has ended early.
  bool take(std::size_t& job);

  /// Reports the progress. False if the search is to end.
  bool goes_on();
  /// The same after so many steps of about a nanosecond, which count towards `most_steps`.
  bool goes_on(std::int64_t steps);
  /// Notes memory that stays in use.
  void spend(std::size_t bytes);
  /// Whether each thread may use this much for a while. If not, the search ends.
  bool can_borrow(std::size_t bytes);

  Ending ending() const { return ending_; }
  bool has_ended() const { return ending_ != Ending::finished; }
  int threads() const { return threads_; }

 private:
  const Host& host_;
  std::atomic<std::int64_t> steps_left_;
  std::pair<double, double> stage_{0, 1};
  int threads_ = 1;
  std::size_t job_count_ = 0;
  std::atomic<std::size_t> next_job_ = 0;
  std::atomic<std::size_t> bytes_ = 0;
  std::atomic<Ending> ending_ = Ending::finished;
  std::atomic<bool> is_reporting_ = false;
};

/// One thread's way to ask `Crew::goes_on` now and then from an inner loop.
class Pulse {
 public:
  explicit Pulse(Crew& crew) : crew_(crew) {}

  /// Counts a step of well under a microsecond.
  bool goes_on() {
    if (++steps_ % 4096 == 0) goes_on_ = crew_.goes_on();
    return goes_on_;
  }
  /// The same for a step that makes the thread's tables this large.
  bool goes_on(std::size_t bytes) {
    if (steps_ % 256 == 0 && !crew_.can_borrow(bytes)) goes_on_ = false;
    return goes_on();
  }
  /// If so, whatever was being worked out is incomplete.
  bool has_stopped() const { return !goes_on_; }

 private:
  Crew& crew_;
  std::uint32_t steps_ = 0;
  bool goes_on_ = true;
};

}  // namespace tsumeru::bot::finder
