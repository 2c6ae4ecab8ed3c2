#pragma once

#include <optional>

#include "base/random.h"
#include "pack/cells.h"

// The outlines of generated boxes: rectangles with a few notches in their edges.

namespace tsumeru::pack {

/// Whether the cells, which are at the origin, are in one piece, fill three quarters of their
/// bounding rectangle, and have no hole, deep slot or thin arm.
bool looks_like_a_box(Cells box);

/// A rectangle at the origin, nearly square, with a few cells to spare for a box of `area` cells,
/// which is 11 to 48.
Cells random_frame(int area, Random& random);

/// Cuts notches in `box` until `area` cells are left. It still touches every side of its frame.
/// Nothing if no such notch is left to cut.
std::optional<Cells> cut_notches(Cells box, int area, Random& random);

/// One of the cells, which are not empty.
Cell random_cell(Cells cells, Random& random);

}  // namespace tsumeru::pack
