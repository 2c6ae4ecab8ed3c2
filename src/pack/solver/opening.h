#pragma once

#include <algorithm>
#include <vector>

#include "pack/solver/tally.h"

// A count of varied pieces opens by placing the piece with the fewest places, once for each place
// that the box's symmetries cannot turn into an earlier one.

namespace tsumeru::pack {

/// Of the board's images, the one that is filled soonest, so that the search meets the obstacle
/// early.
template <int Words>
Bits<Words> earliest_image(const Bits<Words>& empty, const Layout& layout,
                           const std::vector<Symmetry>& symmetries) {
  Bits<Words> earliest = empty;
  for (const Symmetry symmetry : symmetries) {
    Bits<Words> image;
    for (const Cell cell : layout.puzzle.box) {
      if (!empty.has(layout.index_of(cell))) continue;
      image.set(layout.index_of(symmetry.apply(cell, layout.size)));
    }
    const Bits<Words> difference = (image - earliest) | (earliest - image);
    if (!difference.empty() && earliest.has(difference.first())) earliest = image;
  }
  return earliest;
}

/// Positions with one piece placed, whose tilings are together as many as the puzzle's. Equal ones
/// are not yet added up. The layout must be varied.
template <int Words>
std::vector<Tally<Words>> opening_of(const Layout& layout, const Scan<Words>& scan) {
  const std::vector<Pose<Words>> placements = scan.placements();
  Stock fussiest = 0;
  std::ptrdiff_t fewest_places = PTRDIFF_MAX;
  for (std::size_t kind = 0; kind < layout.kinds.size(); ++kind) {
    const Stock unit = layout.stock_units[kind];
    const auto places =
        std::count_if(placements.begin(), placements.end(),
                      [unit](const Pose<Words>& pose) { return pose.unit == unit; });
    if (layout.kinds[kind].copies() == 1 && places < fewest_places) {
      fussiest = unit;
      fewest_places = places;
    }
  }
  const std::vector<Symmetry> symmetries = layout.symmetries();
  std::vector<Tally<Words>> opening;
  for (const Pose<Words>& placement : placements) {
    if (placement.unit != fussiest) continue;
    const Position<Words> place = placement.laid_in(scan.start(), 0);
    opening.push_back({{earliest_image(place.empty, layout, symmetries), place.stock}, 1});
  }
  return opening;
}

}  // namespace tsumeru::pack
