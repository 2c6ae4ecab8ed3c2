#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace tsumeru::desktop {

/// Runs jobs in order on a thread of its own, so that a slow disk never stalls a frame.
class Worker {
 public:
  /// What is left to do on the owner's thread; may be empty.
  using FollowUp = std::function<void()>;
  using Job = std::function<FollowUp()>;

  /// `wake_owner` is called on the worker's thread after each job.
  explicit Worker(std::function<void()> wake_owner);
  /// Finishes every job, but drops their follow-ups.
  ~Worker();

  void add(Job job);
  /// Runs the follow-ups that are ready. False if there were none.
  bool follow_up();
  void wait_until_idle();

 private:
  void run();

  std::function<void()> wake_owner_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Job> jobs_;  ///< The first stays here while it runs.
  std::vector<FollowUp> follow_ups_;
  bool is_stopping_ = false;
  std::thread thread_{&Worker::run, this};
};

}  // namespace tsumeru::desktop
