#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "pack/prospects.h"
#include "pack/solver/solver.h"

namespace tsumeru::pack {

struct PlainResult {
  std::uint64_t solutions = 0;
  std::uint64_t wrong_turns = 0;  ///< Pieces laid down that led to no solution.
};

/// Tries every piece in every turn on the first empty cell. It shares no code with the solvers.
PlainResult solve_plainly(const Problem& problem);

/// Likewise for a box with ideas. It checks the wishes only once the box is full.
int count_plainly(const Riddle& riddle);

/// Each turn of the piece, and of its mirror image if it flips, with its first cell at (0, 0).
std::vector<Region> plain_poses(Region piece, bool flips);

/// From rows such as "##/.#".
Region drawn(const std::string& picture);

}  // namespace tsumeru::pack
