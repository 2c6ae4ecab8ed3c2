#pragma once

#include <optional>
#include <span>
#include <vector>

#include "blocks/command.h"
#include "bot/placements.h"

namespace tsumeru::bot {

inline constexpr std::array all_steering{
    blocks::Command::cw,        blocks::Command::ccw,   blocks::Command::half,
    blocks::Command::left,      blocks::Command::right, blocks::Command::das_left,
    blocks::Command::das_right, blocks::Command::sonic, blocks::Command::down};

struct Route {
  /// The last is the hard drop.
  std::vector<blocks::Command> commands;
  /// As it locks: it has the target's cells, but may face the other way.
  Piece piece;
};

/// The fewest presses that lock the piece at `start` on the target's cells with the target's spin,
/// if gravity doesn't interfere. Among equals, turns come first and drops last.
std::optional<Route> route_to(const blocks::Board& board, const Piece& start,
                              const Placement& target, bool half_turns = false,
                              std::span<const blocks::Command> steering = all_steering);

}  // namespace tsumeru::bot
