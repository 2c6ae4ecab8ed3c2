#pragma once

#include "blocks/rules.h"

namespace tsumeru::blocks {

/// The gate of 2π is these columns, fixed on screen.
inline constexpr int gate_left = 4;
inline constexpr int gate_width = 3;
/// How far a quarter turn moves the stack.
inline constexpr int quarter_columns = widest_board / 4;

/// What 2π adds to the state of a game.
struct Drum {
  int quarters = 0;  ///< The angle, 0-3.
  int fuse = 0;      ///< Pieces until a ring rises.
  int full_fuse = 0;
  int gate_clears = 0;
  int full_turns = 0;

  void refill_fuse(const Rules& rules, int level) {
    fuse = full_fuse = std::max(1, rules.fuse_base - level);
  }
};

/// Whether a cell of the piece lies both in the gate and in one of the cleared rings.
inline bool closes_ring_in_gate(const Cells& cells, RowSet cleared) {
  return std::any_of(cells.begin(), cells.end(), [cleared](Point cell) {
    return cell.x >= gate_left && cell.x < gate_left + gate_width && (cleared >> cell.y & 1) != 0;
  });
}

}  // namespace tsumeru::blocks
