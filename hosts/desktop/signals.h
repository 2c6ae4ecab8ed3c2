#pragma once

#include <atomic>
#include <thread>

namespace tsumeru::desktop {

/// Ends the main thread's wait for an event. Any thread may call it.
void wake_event_loop();

/// Takes SIGTERM, SIGINT and SIGHUP on a thread of its own, where it is safe to wake the event
/// loop. Make it before any other thread, so that they all inherit the blocking of those signals.
class QuitSignals {
 public:
  QuitSignals();
  ~QuitSignals();

  bool has_arrived() const { return has_arrived_; }

 private:
  std::atomic<bool> has_arrived_ = false;
  std::thread thread_;
};

}  // namespace tsumeru::desktop
