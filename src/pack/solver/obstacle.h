#pragma once

#include <optional>

#include "base/text.h"
#include "pack/solver/puzzle.h"

namespace tsumeru::pack {

/// A reason why the puzzle has no solution, if one shows without a search: areas that do not add
/// up, a cell or a piece that fits nothing, or a colouring that cannot be balanced.
std::optional<Message> find_obstacle(const Puzzle& puzzle);

}  // namespace tsumeru::pack
