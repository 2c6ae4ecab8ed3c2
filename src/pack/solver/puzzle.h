#pragma once

#include <bitset>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "pack/solver/figure.h"
#include "pack/stage.h"

namespace tsumeru::pack {

inline constexpr int puzzle_version = 1;  ///< Of its JSON.

inline constexpr int most_box_cells = 256;
inline constexpr int longest_box_side = 32;
inline constexpr int most_pieces = 4096;

/// Any polyominoes to pack in any box. Every piece is used and every cell covered once.
struct Puzzle {
  Figure box;
  std::vector<Figure> pieces;
  bool flips = false;  ///< Whether pieces may be mirrored as well as turned.
};

Puzzle puzzle_of(const Stage& stage);

/// Reads `{"box": ROWS, "pieces": [ROWS, ...], "flips": false}` and checks the limits above.
Result<Puzzle> parse_puzzle(std::string_view json);

/// The rows of '#' and '.' that `parse_puzzle` reads.
std::vector<std::string> rows_of(const Figure& figure);

/// Pieces that can be turned into each other, and so are interchangeable.
struct Kind {
  std::vector<Figure> poses;
  std::vector<int> pieces;  ///< Indices in the puzzle.

  int area() const { return static_cast<int>(poses.front().size()); }
  int copies() const { return static_cast<int>(pieces.size()); }
};

std::vector<Kind> kinds_of(const Puzzle& puzzle);

/// A set of numbers of cells.
using Areas = std::bitset<most_box_cells + 1>;

/// The areas that some of the pieces add up to.
Areas fillable_areas(const std::vector<Figure>& pieces);

}  // namespace tsumeru::pack
