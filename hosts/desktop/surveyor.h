#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <mutex>
#include <vector>

#include "app/core/host.h"
#include "desktop/worker.h"

namespace tsumeru::desktop {

/// Runs the finder's surveys on a thread of its own.
class Surveyor {
 public:
  explicit Surveyor(const std::function<void()>& wake_owner)
      : wake_owner_(wake_owner), worker_(wake_owner) {}
  ~Surveyor() { latest_request_ = 0; }

  /// False if the request is not for a survey.
  bool start(const app::Request& request);
  std::vector<app::Reply> take_replies();

 private:
  void run(std::uint32_t id, const std::string& question);
  void post(app::Reply reply);

  std::function<void()> wake_owner_;
  /// Any other survey is to stop.
  std::atomic<std::uint32_t> latest_request_ = 0;
  std::mutex mutex_;
  std::vector<app::Reply> replies_;
  Worker worker_;
};

}  // namespace tsumeru::desktop
