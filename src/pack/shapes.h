#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "pack/cells.h"

namespace tsumeru::pack {

/// The cats' sleeping poses. Stage codes depend on the values.
enum class Shape : std::uint8_t {
  square,   ///< ##/##
  domino,   ///< ##
  long3,    ///< ###
  long4,    ///< ####
  corner3,  ///< ##/.#
  zig4,     ///< ##./.##
  tee4,     ///< ###/.#.
  ell4,     ///< #./#./##
  plus5,    ///< .#./###/.#.
  cup5,     ///< #.#/###
  stair5,   ///< ##./.##/..#
};

inline constexpr int shape_count = 11;
inline constexpr std::array<Shape, shape_count> all_shapes = {
    Shape::square, Shape::domino, Shape::long3, Shape::long4, Shape::corner3, Shape::zig4,
    Shape::tee4,   Shape::ell4,   Shape::plus5, Shape::cup5,  Shape::stair5};

constexpr int index_of(Shape shape) { return static_cast<int>(shape); }

/// The enumerator's name, for ids and keys.
std::string_view id_of(Shape shape);

/// A turn counts quarter turns clockwise, 0 to 3. All four are kept even where the cells repeat,
/// since the picture does not.
inline constexpr int turn_count = 4;

/// `turn` after `quarters` more, which are negative for anticlockwise.
constexpr int turned(int turn, int quarters) { return (turn + quarters) & (turn_count - 1); }

/// Shifted back to the origin after turning.
Cells cells_of(Shape shape, int turn = 0);

/// 1, 2 or 4: the turns from this one on repeat the cells of earlier ones.
int distinct_turns(Shape shape);

/// Where `cell` of `cells_of(shape, turn)` is after `quarters` more. It keeps the grabbed cell of
/// a dragged cat under the pointer.
Cell follow_cell(Shape shape, int turn, Cell cell, int quarters);

/// A cat lying somewhere.
struct Placement {
  Shape shape = Shape::square;
  int turn = 0;
  Cell at;  ///< The top left of its bounding rectangle.

  /// Without any that are off the grid.
  Cells cells() const { return cells_of(shape, turn).moved(at); }
  bool lies_within(Cells room) const;

  friend bool operator==(const Placement&, const Placement&) = default;
};

/// The placement that covers exactly these cells, if they have a cat's shape.
std::optional<Placement> placement_covering(Cells cells);

/// Of the places within `room` that cover `cell`, the one whose middle is nearest to it.
std::optional<Placement> nearest_fit(Cells room, Shape shape, int turn, Cell cell);

}  // namespace tsumeru::pack
