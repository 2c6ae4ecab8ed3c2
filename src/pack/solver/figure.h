#pragma once

#include <array>
#include <vector>

#include "pack/cells.h"

namespace tsumeru::pack {

/// The cells of a piece or a box of any size, in reading order.
using Figure = std::vector<Cell>;

inline constexpr std::array<Cell, 4> four_steps = {{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// One of the eight ways to turn or mirror the plane.
struct Symmetry {
  bool swaps_axes = false;
  bool reverses_x = false;
  bool reverses_y = false;

  constexpr bool is_mirror() const { return swaps_axes != (reverses_x != reverses_y); }

  /// Where a cell of a rectangle at the origin goes, if the rectangle stays at the origin.
  constexpr Cell apply(Cell cell, Cell size) const {
    const int x = reverses_x ? size.x - 1 - cell.x : cell.x;
    const int y = reverses_y ? size.y - 1 - cell.y : cell.y;
    return swaps_axes ? Cell{y, x} : Cell{x, y};
  }
};

inline constexpr std::array<Symmetry, 8> all_symmetries = {{
    {false, false, false},
    {false, false, true},
    {false, true, false},
    {false, true, true},
    {true, false, false},
    {true, false, true},
    {true, true, false},
    {true, true, true},
}};

/// Puts cells in reading order.
void sort_cells(Figure& cells);

/// Of the bounding rectangle. Here and below, a figure is not empty.
Cell top_left_of(const Figure& figure);
/// The width and height of the bounding rectangle.
Cell size_of(const Figure& figure);

/// The image of a figure, moved to the origin.
Figure transformed(const Figure& figure, Symmetry symmetry = {});

/// The different figures that a piece can be turned into, and mirrored into if it `flips`.
std::vector<Figure> poses_of(const Figure& piece, bool flips);

bool has_cell(const Figure& figure, Cell cell);

/// The parts of a figure that are not joined to each other by an edge.
std::vector<Figure> rooms_of(const Figure& figure);

}  // namespace tsumeru::pack
