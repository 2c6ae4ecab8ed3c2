#include "app/core/requests.h"

#include <utility>

#include "base/strings.h"

namespace tsumeru::app {

void Requests::send(What what, OnReply on_reply) {
  unsent_.push_back({++last_id_, std::move(what)});
  if (on_reply) waiting_[last_id_] = std::move(on_reply);
}

void Requests::deliver(const Reply& reply) {
  auto waiter = waiting_.extract(reply.id);
  if (!waiter) return;
  waiter.mapped()(reply);
  if (reply.is_partial) waiting_.insert(std::move(waiter));
}

std::vector<Request> Requests::hand_over() { return std::exchange(unsent_, {}); }

Message cause_of(const Reply& failed) {
  switch (failed.failure) {
    case Failure::no_space: return Text{"there is no space left", "空き容量がありません"};
    case Failure::too_large: return Text{"the file is too large", "ファイルが大きすぎます"};
    case Failure::unreadable: return Text{"it can't be read", "読み込めません"};
    default: break;
  }
  if (failed.text.empty()) return Text{"the system refused", "システムに拒否されました"};
  return Message::verbatim(excerpt(failed.text, 120));
}

}  // namespace tsumeru::app
