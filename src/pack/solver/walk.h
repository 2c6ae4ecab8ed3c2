#pragma once

#include <algorithm>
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
    for (const Pose<Words>& placement : scan.placements()) {
      const auto is_covered = [&](const Stop& stop) { return placement.cells.has(stop.cell); };
      std::find_if(stops_.begin(), stops_.end(), is_covered)->placements.push_back(placement);
    }
  }

  /// Calls `visit` with each position that a move leads to.
  template <class Visit>
  void for_each_child(const Position<Words>& position, const Visit& visit) const {
    const auto is_empty = [&](const Stop& stop) { return position.empty.has(stop.cell); };
    for (const Pose<Words>& move :
         std::find_if(stops_.begin(), stops_.end(), is_empty)->placements) {
      if ((position.stock & move.field) != 0 && (move.cells - position.empty).empty()) {
        visit(move.laid_in(position, 0));
      }
    }
  }

 private:
  struct Stop {
    int cell;
    std::vector<Pose<Words>> placements;  ///< Those that cover it and no earlier cell.
  };

  std::vector<Stop> stops_;
};

}  // namespace tsumeru::pack
