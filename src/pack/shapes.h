#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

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
  zag4,     ///< .##/##.
  jay4,     ///< .#/.#/##
  pee5,     ///< ##/##/#.
  cue5,     ///< ##/##/.#
  tee5,     ///< ###/.#./.#.
  vee5,     ///< #../#../###
  ell5,     ///< #./#./#./##
  why5,     ///< .#/##/.#/.#
  zed5,     ///< ##./.#./.##
  loaf6,    ///< ###/###
  kitten,   ///< #
  noodle,   ///< #####, or any other path of five cells
};

inline constexpr int shape_count = 23;
/// Those that version 1 of a stage code knows, and that the daily boxes are made of.
inline constexpr int first_shape_count = 11;

inline constexpr std::array<Shape, shape_count> all_shapes = [] {
  std::array<Shape, shape_count> shapes{};
  for (int index = 0; index < shape_count; ++index) shapes[index] = static_cast<Shape>(index);
  return shapes;
}();

constexpr int index_of(Shape shape) { return static_cast<int>(shape); }

/// The enumerator's name, for ids and keys.
std::string_view id_of(Shape shape);

std::optional<Shape> shape_with_id(std::string_view id);

/// How many cats of the cast have the shape: 1 or 2.
int cast_count(Shape shape);

/// A turn counts quarter turns clockwise, 0 to 3. All four are kept even where the cells repeat,
/// since the picture does not. The noodle's turn also holds its bend: it is 4 * bend + quarters.
inline constexpr int turn_count = 4;

inline constexpr int noodle_length = 5;
/// The ways in which the noodle can lie from head to tail, without counting turns. 0 is straight.
inline constexpr int bend_count = 25;

constexpr int bend_of(int turn) { return turn / turn_count; }

/// The shape's turns are from 0 up to this.
constexpr int turn_limit(Shape shape) {
  return shape == Shape::noodle ? bend_count * turn_count : turn_count;
}

/// `turn` after `quarters` more, which are negative for anticlockwise. The bend stays.
constexpr int turned(int turn, int quarters) {
  return bend_of(turn) * turn_count + ((turn + quarters) & (turn_count - 1));
}

/// Shifted back to the origin after turning.
Cells cells_of(Shape shape, int turn = 0);

/// The turns whose cells are not those of an earlier turn.
const std::vector<int>& distinct_poses(Shape shape);

/// 1, 2 or 4: the quarter turns from this one on repeat the cells of earlier ones.
int distinct_turns(Shape shape);

using NoodlePath = std::array<Cell, noodle_length>;

/// `cells_of(Shape::noodle, turn)` from head to tail.
NoodlePath noodle_path(int turn);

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

/// The placement of `shape` that covers exactly these cells.
std::optional<Placement> placement_covering(Cells cells, Shape shape);
/// The same for the first shape that does, which is the noodle only if no other is.
std::optional<Placement> placement_covering(Cells cells);

/// The noodle from head to tail, if each cell is a new one beside the last.
std::optional<Placement> noodle_along(const NoodlePath& path);

/// Of the places within `room` that cover `cell`, the one whose middle is nearest to it.
std::optional<Placement> nearest_fit(Cells room, Shape shape, int turn, Cell cell);

}  // namespace tsumeru::pack
