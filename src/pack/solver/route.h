#pragma once

#include <optional>
#include <vector>

#include "pack/solver/walk.h"

namespace tsumeru::pack {

/// The order in which a count fills the box. It goes row by row; but in a wide box of varied
/// pieces, once the rows left are much fewer than the columns, it goes on column by column. A
/// box of corridors is walked instead.
template <int Words>
class Route {
 public:
  explicit Route(const Layout& layout) : by_rows_(layout) {
    if (const std::vector<int> order = layout.winding_order(); !order.empty()) {
      walk_.emplace(by_rows_, order);
      return;
    }
    const int pieces = static_cast<int>(layout.puzzle.pieces.size());
    const int area = static_cast<int>(layout.puzzle.box.size());
    const int last_pieces = layout.size.x * layout.size.x * pieces / (2 * area);
    if (!layout.is_varied() || last_pieces < fewest_last_pieces || last_pieces >= pieces) return;

    const Layout turned(layout.puzzle, {.swaps_axes = true});
    by_columns_.emplace(turned);
    pieces_by_columns_ = last_pieces;
    turned_indices_.resize(layout.size.x * layout.size.y);
    for (const Cell cell : layout.puzzle.box) {
      turned_indices_[layout.index_of(cell)] = turned.index_of({cell.y, cell.x});
    }
  }

  const Scan<Words>& first_scan() const { return by_rows_; }
  /// If there is one, it makes all the moves.
  const std::optional<Walk<Words>>& walk() const { return walk_; }

  /// The scan that makes the moves from positions with so many pieces left.
  const Scan<Words>& scan_for(int pieces_left) const {
    return pieces_left > pieces_by_columns_ ? by_rows_ : *by_columns_;
  }

  /// Whether positions must be `turned` when they come down to so many pieces.
  bool turns_at(int pieces_left) const { return pieces_left == pieces_by_columns_; }

  Bits<Words> turned(Bits<Words> cells) const {
    Bits<Words> result;
    while (!cells.empty()) result.set(turned_indices_[cells.pop_first()]);
    return result;
  }

 private:
  /// With fewer, turning the positions costs more than it saves.
  static constexpr int fewest_last_pieces = 4;

  Scan<Words> by_rows_;
  std::optional<Scan<Words>> by_columns_;
  std::optional<Walk<Words>> walk_;
  int pieces_by_columns_ = -1;
  std::vector<int> turned_indices_;
};

}  // namespace tsumeru::pack
