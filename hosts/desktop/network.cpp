#include "desktop/network.h"

#include <utility>
#include "base/overloaded.h"

namespace tsumeru::desktop {

online::Link* Network::link_to(const std::string& server) {
  const Result<online::Address> address = online::parse_address(server);
  if (!address) return nullptr;
  std::unique_ptr<online::Link>& link = links_[address->url()];
  if (!link) link = std::make_unique<online::Link>(*address, wake_);
  return link.get();
}

bool Network::start(const app::Request& request) {
  if (const auto* use = std::get_if<app::UseSocket>(&request.what)) {
    use_socket(*use);
    return true;
  }
  const auto* call = std::get_if<app::CallServer>(&request.what);
  if (call == nullptr) return false;
  if (online::Link* link = link_to(call->server)) {
    link->request(request.id, {call->method, call->path, call->token, call->body});
  } else {
    refusals_.emplace_back(app::Reply{request.id, app::Failure::other});
    wake_();
  }
  return true;
}

void Network::use_socket(const app::UseSocket& use) {
  if (socket_link_ != nullptr && !use.send.empty()) socket_link_->send(use.send);
  if (socket_link_ != nullptr && (use.closes || !use.open.empty()))
    std::exchange(socket_link_, nullptr)->close();
  if (use.open.empty()) return;
  socket_link_ = link_to(use.server);
  socket_number_ = use.number;
  if (socket_link_ != nullptr) socket_link_->open(use.open);
}

std::optional<app::HostEvent> Network::poll() {
  if (!refusals_.empty()) {
    app::HostEvent refusal = std::move(refusals_.back());
    refusals_.pop_back();
    return refusal;
  }
  using What = app::SocketEvent::What;
  using online::Link;
  for (const auto& entry : links_) {
    std::optional<Link::Event> event = entry.second->poll();
    if (!event) continue;
    const auto of_socket = [this](What what, std::string frame = {}) -> app::HostEvent {
      return app::SocketEvent{socket_number_, what, std::move(frame)};
    };
    const auto reply = [&entry](Link::Answered& answered) -> app::HostEvent {
      return app::Reply{
          .id = static_cast<std::uint32_t>(answered.id),
          .failure = answered.answer.status == 0 ? app::Failure::other : app::Failure::none,
          .text = entry.first,
          .entries = {{"", std::move(answered.answer.body)}},
          .status = answered.answer.status};
    };
    return std::visit(
        Overloaded{
            reply, [&](Link::Opened& /*opened*/) { return of_socket(What::opened); },
            [&](Link::Frame& frame) { return of_socket(What::frame, std::move(frame.bytes)); },
            [&](Link::Closed& /*closed*/) { return of_socket(What::closed); }},
        *event);
  }
  return std::nullopt;
}

}  // namespace tsumeru::desktop
