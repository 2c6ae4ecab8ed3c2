#pragma once

#include <span>
#include <vector>

#include "bot/finder/cover.h"
#include "bot/finder/tile.h"

namespace tsumeru::bot::finder {

/// A set-up as tiles.
struct Plan {
  Field board;
  /// With the tiles on it.
  Field built;
  std::vector<Tile> tiles;
};

/// Fails if a piece has no room.
Result<std::vector<Plan>> plans_of(std::span<const SetUp> set_ups);

}  // namespace tsumeru::bot::finder
