#pragma once

#include <functional>
#include <map>
#include <memory>

#include "app/core/host.h"
#include "online/link.h"

namespace tsumeru::desktop {

/// Carries out the app's requests to servers. It has no thread until the first.
class Network {
 public:
  /// `wake` is called on another thread when there is something to `poll`.
  explicit Network(std::function<void()> wake) : wake_(std::move(wake)) {}

  /// False if the request isn't for a server.
  bool start(const app::Request& request);
  std::optional<app::HostEvent> poll();

 private:
  /// Null if that is no address.
  online::Link* link_to(const std::string& server);
  void use_socket(const app::UseSocket& use);

  std::function<void()> wake_;
  /// By the usual form of their addresses.
  std::map<std::string, std::unique_ptr<online::Link>> links_;
  online::Link* socket_link_ = nullptr;
  std::uint32_t socket_number_ = 0;
  /// Answers that needed no network.
  std::vector<app::HostEvent> refusals_;
};

}  // namespace tsumeru::desktop
