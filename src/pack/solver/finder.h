#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "pack/solver/puzzle.h"

namespace tsumeru::pack {

/// The cells of each piece, in the puzzle's order and the box's coordinates.
using Tiling = std::vector<Figure>;

/// Finds one tiling of a puzzle or shows that there is none, in slices.
class TilingFinder {
 public:
  /// The pieces' area must equal the box's: ask `find_obstacle` first.
  static std::unique_ptr<TilingFinder> make(const Puzzle& puzzle);
  virtual ~TilingFinder() = default;

  /// A node is one piece laid down. Returns whether the search has finished.
  virtual bool run(std::int64_t nodes) = 0;
  /// Once it has finished.
  virtual std::optional<Tiling> tiling() const = 0;
  /// The fraction of the pieces that the best attempt so far has placed.
  virtual double progress() const = 0;
};

}  // namespace tsumeru::pack
