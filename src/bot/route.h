#pragma once

#include <optional>
#include <vector>

#include "blocks/command.h"
#include "bot/placements.h"

namespace tsumeru::bot {

struct Route {
  /// The last is the hard drop.
  std::vector<blocks::Command> commands;
  /// As it locks: it has the target's cells, but may face the other way.
  Piece piece;
};

/// The fewest presses that lock the piece at `start` on the target's cells with the target's spin,
/// if gravity doesn't interfere. Among equals, turns come first and drops last.
std::optional<Route> route_to(const blocks::Board& board, const Piece& start,
                              const Placement& target, bool half_turns = false);

}  // namespace tsumeru::bot
