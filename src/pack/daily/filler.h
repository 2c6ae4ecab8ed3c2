#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "pack/shapes.h"

// Frozen: see dealer.h. `Search` finds the same solutions, but in another order.

namespace tsumeru::pack::daily {

/// How many cats there are of each shape.
using Litter = std::array<int, first_shape_count>;

/// Finds the ways to fill a room with cats, always working on the cell or the cat with the fewest
/// choices left. The order and number of its moves decide which box is dealt. A node is one cat
/// laid down. Cats of one shape are interchangeable.
class Filler {
 public:
  enum class Ending : std::uint8_t { found, exhausted, out_of_nodes };

  /// The cats' area must equal the room's, which is not empty.
  Filler(Cells room, const Litter& cats);

  /// Goes on to the next solution, taking what it uses from `nodes`.
  Ending next(int& nodes);

  /// After `found`: the cats, in the order in which they were deduced.
  std::vector<Placement> solution() const;

  /// How many cats have been laid down so far.
  std::int64_t moves() const { return moves_; }

 private:
  struct Move {
    Cells cells;
    Shape shape;
    std::uint8_t depth;  ///< How many moves come before it.
  };

  void add_choices();
  void lay(const Move& move);
  void lift_last();

  Cells room_;
  Litter cats_;
  std::vector<Move> laid_;
  std::vector<Move> untried_;
  std::int64_t moves_ = 0;
};

}  // namespace tsumeru::pack::daily
