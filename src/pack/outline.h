#pragma once

#include <optional>

#include "base/random.h"
#include "pack/cells.h"

namespace tsumeru::pack {

/// The cells must not be empty.
Cell any_cell(Cells cells, Random& random);

/// A nearly square box of `area` cells at the origin: a rectangle with bites out of its edges,
/// which often match from left to right. It is in one piece, and has no hole. Nothing if this try
/// failed.
std::optional<Cells> random_outline(int area, Random& random);

}  // namespace tsumeru::pack
