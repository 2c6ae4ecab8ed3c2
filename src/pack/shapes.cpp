#include "pack/shapes.h"

#include <algorithm>

namespace tsumeru::pack {
namespace {

/// Where `cell` of `cells` goes when they make a quarter turn and return to the origin.
constexpr Cell clockwise(Cells cells, Cell cell) { return {cells.height() - 1 - cell.y, cell.x}; }

struct ShapeData {
  constexpr ShapeData(std::string_view name, std::string_view picture, int cats = 1)
      : id(name), cast_count(cats) {
    turns[0] = Cells::from_picture(picture);
    for (int turn = 1; turn < turn_count; ++turn) {
      const Cells before = turns[turn - 1];
      for (const Cell cell : before) turns[turn] |= Cells::only(clockwise(before, cell));
    }
  }

  std::string_view id;
  int cast_count;
  std::array<Cells, turn_count> turns{};
};

constexpr std::array<ShapeData, shape_count> shape_data = {{
    {"square", "##/##", 2},  {"domino", "##", 2},       {"long3", "###", 2},
    {"long4", "####", 2},    {"corner3", "##/.#", 2},   {"zig4", "##./.##", 2},
    {"tee4", "###/.#.", 2},  {"ell4", "#./#./##", 2},   {"plus5", ".#./###/.#."},
    {"cup5", "#.#/###"},     {"stair5", "##./.##/..#"}, {"zag4", ".##/##.", 2},
    {"jay4", ".#/.#/##", 2}, {"pee5", "##/##/#."},      {"cue5", "##/##/.#"},
    {"tee5", "###/.#./.#."}, {"vee5", "#../#../###"},   {"ell5", "#./#./#./##"},
    {"why5", ".#/##/.#/.#"}, {"zed5", "##./.#./.##"},   {"loaf6", "###/###"},
    {"kitten", "#"},         {"noodle", "#####"},
}};

/// At each of the three joints from the head back, the noodle goes straight on, left or right.
/// Stage codes depend on the order.
constexpr std::array<std::string_view, bend_count> bends = {
    "sss", "ssl", "ssr", "sls", "slr", "srl", "lsr", "rsl", "lrl", "lsl", "sll", "srr", "lss",
    "rss", "srs", "lrs", "rls", "rlr", "rsr", "lls", "rrs", "llr", "lrr", "rll", "rrl"};

struct NoodlePose {
  NoodlePath path;
  Cells cells;
};

NoodlePose noodle_pose(int turn) {
  const auto to_right = [](Cell step) { return Cell{-step.y, step.x}; };
  Cell step{1, 0};
  for (int quarter = 0; quarter < turn % turn_count; ++quarter) step = to_right(step);
  NoodlePose pose{{Cell{}, step}, {}};
  for (int index = 2; index < noodle_length; ++index) {
    const char joint = bends[bend_of(turn)][index - 2];
    if (joint != 's') step = joint == 'r' ? to_right(step) : Cell{} - to_right(step);
    pose.path[index] = pose.path[index - 1] + step;
  }
  Cell corner;
  for (const Cell cell : pose.path)
    corner = {std::min(corner.x, cell.x), std::min(corner.y, cell.y)};
  for (Cell& cell : pose.path) {
    cell = cell - corner;
    pose.cells |= Cells::only(cell);
  }
  return pose;
}

const std::vector<NoodlePose>& noodle_poses() {
  static const std::vector<NoodlePose> poses = [] {
    std::vector<NoodlePose> all(turn_limit(Shape::noodle));
    for (int turn = 0; turn < turn_limit(Shape::noodle); ++turn) all[turn] = noodle_pose(turn);
    return all;
  }();
  return poses;
}

/// Rises with the distance from `cell` to the centre of mass of `cells`.
int distance_from_middle(Cells cells, Cell cell) {
  Cell sum;
  for (const Cell other : cells) sum = sum + (other - cell);
  return sum.x * sum.x + sum.y * sum.y;
}

}  // namespace

std::string_view id_of(Shape shape) { return shape_data[index_of(shape)].id; }

std::optional<Shape> shape_with_id(std::string_view id) {
  for (const Shape shape : all_shapes) {
    if (id_of(shape) == id) return shape;
  }
  return std::nullopt;
}

int cast_count(Shape shape) { return shape_data[index_of(shape)].cast_count; }

Cells cells_of(Shape shape, int turn) {
  if (shape == Shape::noodle) return noodle_poses()[turn].cells;
  return shape_data[index_of(shape)].turns[turn & (turn_count - 1)];
}

const std::vector<int>& distinct_poses(Shape shape) {
  static const std::array<std::vector<int>, shape_count> poses = [] {
    std::array<std::vector<int>, shape_count> all;
    for (const Shape each : all_shapes) {
      for (int turn = 0; turn < turn_limit(each); ++turn) {
        if (placement_covering(cells_of(each, turn), each)->turn == turn)
          all[index_of(each)].push_back(turn);
      }
    }
    return all;
  }();
  return poses[index_of(shape)];
}

NoodlePath noodle_path(int turn) { return noodle_poses()[turn].path; }

int distinct_turns(Shape shape) {
  if (cells_of(shape, 1) == cells_of(shape)) return 1;
  return cells_of(shape, 2) == cells_of(shape) ? 2 : turn_count;
}

Cell follow_cell(Shape shape, int turn, Cell cell, int quarters) {
  for (int done = 0; done < turned(0, quarters); ++done) {
    cell = clockwise(cells_of(shape, turned(turn, done)), cell);
  }
  return cell;
}

bool Placement::lies_within(Cells room) const {
  return turn >= 0 && turn < turn_limit(shape) && (cells() & room).size() == cells_of(shape).size();
}

std::optional<Placement> placement_covering(Cells cells, Shape shape) {
  if (cells.empty()) return std::nullopt;
  const Cell at = cells.top_left();
  const Cells at_origin(cells.bits() >> Cells::index_of(at));
  for (int turn = 0; turn < turn_limit(shape); ++turn) {
    if (cells_of(shape, turn) == at_origin) return Placement{shape, turn, at};
  }
  return std::nullopt;
}

std::optional<Placement> placement_covering(Cells cells) {
  for (const Shape shape : all_shapes) {
    if (const std::optional<Placement> placement = placement_covering(cells, shape))
      return placement;
  }
  return std::nullopt;
}

std::optional<Placement> noodle_along(const NoodlePath& path) {
  for (int turn = 0; turn < turn_limit(Shape::noodle); ++turn) {
    NoodlePath moved = noodle_path(turn);
    const Cell at = path[0] - moved[0];
    for (Cell& cell : moved) cell = cell + at;
    if (moved == path) return Placement{Shape::noodle, turn, at};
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
