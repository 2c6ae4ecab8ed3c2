#include "play/match.h"

#include <utility>

namespace tsumeru::play {

Match::Match(Round first, Round second)
    : rounds_{std::move(first), std::move(second)},
      delivered_{rounds_[0].game().stats().sent, rounds_[1].game().stats().sent} {}

void Match::run_to(Micros time, const Controllers& controllers) {
  exchange_attacks();
  while (!is_over()) {
    const Micros step = std::min(time, next_deadline(*controllers[0], *controllers[1]));
    for (int index = 0; index < 2; ++index) play::run_to(step, side(index), *controllers[index]);
    exchange_attacks();
    if (step == time) return;
  }
}

Micros Match::next_deadline(const Controller& first, const Controller& second) const {
  if (is_over()) return never;
  return std::min(play::next_deadline(side(0), first), play::next_deadline(side(1), second));
}

std::optional<int> Match::winner() const {
  if (side(0).game().is_over() == side(1).game().is_over()) return std::nullopt;
  return side(0).game().is_over() ? 1 : 0;
}

void Match::exchange_attacks() {
  for (int index = 0; index < 2; ++index) {
    const int sent = side(index).game().stats().sent;
    side(1 - index).receive({sent - std::exchange(delivered_[index], sent)});
  }
}

}  // namespace tsumeru::play
