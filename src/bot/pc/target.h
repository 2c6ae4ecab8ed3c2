#pragma once

#include <functional>
#include <vector>

#include "base/result.h"
#include "bot/board_bits.h"

namespace tsumeru::bot::pc {

inline constexpr int most_lines = blocks::well_height;

/// How pieces get to their places.
struct Movement {
  /// Without it, a piece only falls straight down from above the blocks.
  bool soft_drop = true;
  bool half_turns = false;
  /// `game_spawn` rather than `high_spawn`, which matters only at the top of the board.
  bool spawns_as_in_game = false;
  /// For other kicks or drops, in place of all the above: the spots where a piece can lock, for
  /// each of its `distinct_orientations`.
  std::function<std::array<TallBits, 4>(const TallBits& board, PieceType)> landings;
};

/// A perfect clear to look for.
struct Target {
  blocks::Board board = blocks::Board();
  /// How many lines it may have, in order of preference. Each passes `pieces_to_clear`. Every
  /// piece must lock within that many rows, less those already cleared.
  std::vector<int> heights;
  Movement movement;
};

/// How many pieces fill the board's lowest `lines` rows, or why none can.
Result<int> pieces_to_clear(const blocks::Board& board, int lines);

/// The heights, from the lowest, that take at most this many pieces.
std::vector<int> heights_within(const blocks::Board& board, int most_pieces);

}  // namespace tsumeru::bot::pc
