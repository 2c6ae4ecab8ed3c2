#include "bot/review.h"

namespace tsumeru::bot {

Review::Review(const blocks::Snapshot& snapshot, const Placement& played, int nodes)
    : free_(snapshot, {.nodes = nodes}),
      after_played_(snapshot, {.nodes = nodes, .first_move = played}) {}

bool Review::run(int nodes) {
  (free_.is_done() ? after_played_ : free_).run(nodes);
  return free_.is_done() && after_played_.is_done();
}

std::optional<Verdict> Review::verdict() const {
  if (!after_played_.is_done()) return std::nullopt;
  const auto best = free_.best_move();
  const auto played = after_played_.best_move();
  if (!best || !played) return std::nullopt;
  // The second search gives one move all its nodes, so it may find more than the first did.
  if (played->value >= best->value || played->placement == best->placement) return Verdict{*played};
  return Verdict{*best, std::min(best->value - played->value, greatest_cost)};
}

}  // namespace tsumeru::bot
