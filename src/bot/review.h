#pragma once

#include "bot/search.h"

namespace tsumeru::bot {

/// A mistake that ends the game costs this much, and none costs more.
inline constexpr int greatest_cost = 20 * line_value;

struct Verdict {
  Move best;
  /// How much worse the placement was, from 0 to `greatest_cost`, in the units of `line_value`.
  int cost = 0;
};

/// Compares a player's placement with the bot's. It takes up to twice the nodes of one search.
class Review {
 public:
  /// `snapshot` is from when the piece spawned. `played` may be of the piece that a hold brings.
  Review(const blocks::Snapshot& snapshot, const Placement& played, int nodes = default_nodes);

  /// Works on one search or the other for about `nodes` positions. Returns whether both are done.
  bool run(int nodes);

  /// None until it is done, or if the placement can't be reached.
  std::optional<Verdict> verdict() const;

 private:
  Search free_;
  Search after_played_;
};

}  // namespace tsumeru::bot
