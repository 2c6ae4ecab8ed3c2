#pragma once

#include "base/time.h"
#include "bot/search.h"

namespace tsumeru::bot {

/// Opponents are numbered from 1, whom a beginner can beat, to this, which is full strength.
inline constexpr int level_count = 5;

struct Level {
  /// Give `seed` a new value for each piece.
  SearchOptions options;
  /// How long it should take over a piece, thinking and pressing included.
  Micros piece_time = 0;
};

const Level& level_of(int number);

}  // namespace tsumeru::bot
