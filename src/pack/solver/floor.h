#pragma once

#include <array>

#include "pack/solver/bits.h"
#include "pack/solver/layout.h"

namespace tsumeru::pack {

/// The cells of a box and which of them touch, for spotting holes that cannot be filled.
template <int Words>
class Floor {
 public:
  using Board = Bits<Words>;

  explicit Floor(const Layout& layout)
      : width_(layout.size.x), fillable_(fillable_areas(layout.puzzle.pieces)) {
    for (const Cell cell : layout.puzzle.box) {
      const int index = layout.index_of(cell);
      cells_.set(index);
      if (cell.x > 0) off_left_edge_.set(index);
      if (cell.x < width_ - 1) off_right_edge_.set(index);
    }
    if (!allows_lone_cells()) needing_neighbours_ = cells_;
  }

  const Board& cells() const { return cells_; }

  /// The cells that lie next to one of `cells`, on each of the four sides.
  std::array<Board, 4> beside(const Board& cells) const {
    return {(cells << 1) & off_left_edge_, (cells >> 1) & off_right_edge_, cells << width_,
            cells >> width_};
  }

  bool allows_lone_cells() const { return fillable_[1]; }

  /// Whether a lone cell is walled in, with no piece small enough for it.
  bool has_lone_cell(const Board& empty) const {
    return !((empty & needing_neighbours_) - neighbours(empty)).empty();
  }

  /// Whether the area of each walled-in room is that of some of the pieces. It is slower than
  /// `has_lone_cell`, and finds more.
  bool has_fillable_rooms(Board empty) const {
    while (!empty.empty()) {
      Board room;
      Board edge;
      for (edge.set(empty.first()); !edge.empty(); edge = neighbours(edge) & empty) {
        room = room | edge;
        empty = empty - edge;
      }
      if (!fillable_[room.size()]) return false;
    }
    return true;
  }

 private:
  Board neighbours(const Board& cells) const {
    const std::array<Board, 4> sides = beside(cells);
    return sides[0] | sides[1] | sides[2] | sides[3];
  }

  int width_;
  Areas fillable_;
  Board cells_;
  Board off_left_edge_;
  Board off_right_edge_;
  Board needing_neighbours_;
};

}  // namespace tsumeru::pack
