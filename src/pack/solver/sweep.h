#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "pack/solver/scan.h"

namespace tsumeru::pack {

/// The moves of a search that fills the cells in any given order. It tries each placement against
/// the board, so it is slower than a Scan, but it can follow a corridor around a corner.
template <int Words>
class Walk {
 public:
  Walk(const Scan<Words>& scan, const std::vector<int>& order) {
    for (const int cell : order) stops_.push_back({cell});
    scan.for_each_placement([&](const Pose<Words>& placement) {
      const auto is_covered = [&](const WalkStop& stop) { return placement.cells.has(stop.cell); };
      std::find_if(stops_.begin(), stops_.end(), is_covered)->placements.push_back(placement);
    });
  }

  /// Calls `visit` with each position that a move leads to.
  template <class Visit>
  void for_each_child(const Position<Words>& position, const Visit& visit) const {
    const auto is_empty = [&](const WalkStop& stop) { return position.empty.has(stop.cell); };
    for (const Pose<Words>& move :
         std::find_if(stops_.begin(), stops_.end(), is_empty)->placements) {
      if ((position.stock & move.field) != 0 && (move.cells - position.empty).empty()) {
        visit(move.laid_in(position, 0));
      }
    }
  }

 private:
  struct WalkStop {
    int cell;
    std::vector<Pose<Words>> placements;  ///< Those that cover it and no earlier cell.
  };

  std::vector<WalkStop> stops_;
};

/// The order in which a count fills the box. It goes row by row; but in a wide box of varied
/// pieces, once the rows left are much fewer than the columns, it goes on column by column. A
/// box of corridors is walked instead.
template <int Words>
class Sweep {
 public:
  explicit Sweep(const ScanPlan& plan) : by_rows_(plan) {
    if (const std::vector<int> order = plan.winding_order(); !order.empty()) {
      walk_.emplace(by_rows_, order);
      return;
    }
    const int pieces = static_cast<int>(plan.problem.pieces.size());
    const int area = static_cast<int>(plan.problem.box.size());
    const int last_pieces = plan.size.x * plan.size.x * pieces / (2 * area);
    if (!plan.is_varied() || last_pieces < fewest_last_pieces || last_pieces >= pieces) return;

    const ScanPlan turned(plan.problem, {.swaps_axes = true});
    by_columns_.emplace(turned);
    pieces_by_columns_ = last_pieces;
    turned_indices_.resize(plan.size.x * plan.size.y);
    for (const Cell cell : plan.problem.box) {
      turned_indices_[plan.index_of(cell)] = turned.index_of({cell.y, cell.x});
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
