#include "pack/shapes.h"

namespace tsumeru::pack {
namespace {

/// Where `cell` of `cells` goes when they make a quarter turn and return to the origin.
constexpr Cell clockwise(Cells cells, Cell cell) { return {cells.height() - 1 - cell.y, cell.x}; }

struct ShapeData {
  constexpr ShapeData(std::string_view name, std::string_view picture) : id(name) {
    turns[0] = Cells::from_picture(picture);
    for (int turn = 1; turn < turn_count; ++turn) {
      const Cells before = turns[turn - 1];
      for (const Cell cell : before) turns[turn] |= Cells::only(clockwise(before, cell));
    }
  }

  std::string_view id;
  std::array<Cells, turn_count> turns{};
};

constexpr std::array<ShapeData, shape_count> shape_data = {{
    {"square", "##/##"},
    {"domino", "##"},
    {"long3", "###"},
    {"long4", "####"},
    {"corner3", "##/.#"},
    {"zig4", "##./.##"},
    {"tee4", "###/.#."},
    {"ell4", "#./#./##"},
    {"plus5", ".#./###/.#."},
    {"cup5", "#.#/###"},
    {"stair5", "##./.##/..#"},
}};

/// Rises with the distance from `cell` to the centre of mass of `cells`.
int distance_from_middle(Cells cells, Cell cell) {
  Cell sum;
  for (const Cell other : cells) sum = sum + (other - cell);
  return sum.x * sum.x + sum.y * sum.y;
}

}  // namespace

std::string_view id_of(Shape shape) { return shape_data[index_of(shape)].id; }

Cells cells_of(Shape shape, int turn) { return shape_data[index_of(shape)].turns[turned(turn, 0)]; }

int distinct_turns(Shape shape) {
  if (cells_of(shape, 1) == cells_of(shape)) return 1;
  return cells_of(shape, 2) == cells_of(shape) ? 2 : turn_count;
}

Cell follow_cell(Shape shape, int turn, Cell cell, int quarters) {
  for (int done = 0; done < turned(0, quarters); ++done) {
    cell = clockwise(cells_of(shape, turn + done), cell);
  }
  return cell;
}

bool Placement::lies_within(Cells room) const {
  return (cells() & room).size() == cells_of(shape).size();
}

std::optional<Placement> placement_covering(Cells cells) {
  if (cells.empty()) return std::nullopt;
  const Cell at = cells.top_left();
  const Cells at_origin = cells.moved(Cell{} - at);
  for (const Shape shape : all_shapes) {
    for (int turn = 0; turn < turn_count; ++turn) {
      if (cells_of(shape, turn) == at_origin) return Placement{shape, turn, at};
    }
  }
  return std::nullopt;
}

std::optional<Placement> nearest_fit(Cells room, Shape shape, int turn, Cell cell) {
  const Cells cells = cells_of(shape, turn);
  std::optional<Placement> nearest;
  int least_distance = 0;
  for (const Cell covering : cells) {
    const Placement placement{shape, turn, cell - covering};
    const int distance = distance_from_middle(cells, covering);
    if (placement.lies_within(room) && (!nearest || distance < least_distance)) {
      nearest = placement;
      least_distance = distance;
    }
  }
  return nearest;
}

}  // namespace tsumeru::pack
