#pragma once

#include "bot/reach.h"

namespace tsumeru::bot::pc {

/// A shape, cut into its rows.
struct Outline {
  PieceType type;
  Orientation orientation;
  int height = 0;
  /// From the bottom, a bit for each column.
  std::array<std::uint8_t, 4> slices{};
  /// The lowest slice that has a cell in the left column.
  int first = 0;
  /// How many cells each column has, in four bits.
  std::uint64_t tally = 0;
};

/// Every shape, with the pieces that are hardest to place first.
inline constexpr auto outlines = [] {
  std::array<Outline, 19> all{};
  Outline* outline = all.data();
  for (const PieceType type : {PieceType::S, PieceType::Z, PieceType::O, PieceType::I, PieceType::T,
                               PieceType::L, PieceType::J}) {
    for (int facing = 0; facing < distinct_orientations(type); ++facing, ++outline) {
      *outline = {type, Orientation(facing)};
      for (auto cells = shape_cells(type, Orientation(facing)); cells != 0; cells >>= columns) {
        outline->slices[outline->height++] = cells & 15;
        for (int x = 0; x < 4; ++x) outline->tally += (cells >> x & 1) << 4 * x;
      }
      while ((outline->slices[outline->first] & 1) == 0) ++outline->first;
    }
  }
  return all;
}();

}  // namespace tsumeru::bot::pc
