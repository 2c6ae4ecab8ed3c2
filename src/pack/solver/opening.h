#pragma once

#include <optional>
#include <vector>

#include "pack/solver/tally.h"

// A count of varied pieces opens by placing the piece with the fewest places, once for each place
// that the box's symmetries cannot turn into an earlier one.

namespace tsumeru::pack {

/// Every position that placing one piece of a kind anywhere leads to.
template <int Words>
std::vector<Position<Words>> places_of(const Scan<Words>& scan, Stock unit) {
  std::vector<Position<Words>> positions;
  for (const auto& group : scan.groups()) {
    for (std::size_t pose = 0; pose < group.poses.size(); ++pose) {
      if (group.poses[pose].unit != unit) continue;
      for (std::size_t cell = 0; cell < group.within_box.size(); ++cell) {
        if ((group.within_box[cell] >> pose & 1) == 0) continue;
        positions.push_back(group.poses[pose].laid_in(scan.start(), cell));
      }
    }
  }
  return positions;
}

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
  std::optional<std::vector<Position<Words>>> fewest;
  for (std::size_t kind = 0; kind < layout.kinds.size(); ++kind) {
    if (layout.kinds[kind].copies() > 1) continue;
    std::vector<Position<Words>> places = places_of(scan, layout.stock_units[kind]);
    if (!fewest || places.size() < fewest->size()) fewest = std::move(places);
  }
  const std::vector<Symmetry> symmetries = layout.symmetries();
  std::vector<Tally<Words>> opening;
  for (const Position<Words>& place : *fewest) {
    opening.push_back({{earliest_image(place.empty, layout, symmetries), place.stock}, 1});
  }
  return opening;
}

}  // namespace tsumeru::pack
