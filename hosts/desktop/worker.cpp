#include "desktop/worker.h"

#include <utility>

namespace tsumeru::desktop {

Worker::Worker(std::function<void()> wake_owner) : wake_owner_(std::move(wake_owner)) {}

Worker::~Worker() {
  {
    const std::lock_guard lock(mutex_);
    is_stopping_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

void Worker::add(Job job) {
  const std::lock_guard lock(mutex_);
  jobs_.push_back(std::move(job));
  changed_.notify_all();
}

bool Worker::follow_up() {
  std::unique_lock lock(mutex_);
  const std::vector<FollowUp> ready = std::exchange(follow_ups_, {});
  lock.unlock();
  for (const FollowUp& next : ready) next();
  return !ready.empty();
}

void Worker::wait_until_idle() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return jobs_.empty(); });
}

void Worker::run() {
  for (;;) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return is_stopping_ || !jobs_.empty(); });
    if (jobs_.empty()) return;
    const Job job = std::move(jobs_.front());
    lock.unlock();
    FollowUp next = job();
    lock.lock();
    jobs_.pop_front();
    if (next) follow_ups_.push_back(std::move(next));
    lock.unlock();
    changed_.notify_all();
    wake_owner_();
  }
}

}  // namespace tsumeru::desktop
