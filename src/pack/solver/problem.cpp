#include <algorithm>

#include "pack/solver/solver.h"

namespace tsumeru::pack {
namespace {

bool reads_before(Cell a, Cell b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

Region region_of(Cells cells) {
  Region region;
  for (const Cell cell : cells) region.push_back(cell);
  return region;
}

/// The different regions that a piece can be turned into, and mirrored into if it `flips`.
std::vector<Region> poses_of(const Region& piece, bool flips) {
  std::vector<Region> poses;
  for (const Symmetry symmetry : all_symmetries) {
    if (symmetry.is_mirror() && !flips) continue;
    Region pose = transformed(piece, symmetry);
    if (std::find(poses.begin(), poses.end(), pose) == poses.end()) {
      poses.push_back(std::move(pose));
    }
  }
  return poses;
}

}  // namespace

void sort_cells(Region& cells) { std::sort(cells.begin(), cells.end(), reads_before); }

Cell top_left_of(const Region& region) {
  assert(!region.empty() && !reads_before(region.back(), region.front()));
  Cell corner = region.front();
  for (const Cell cell : region) corner.x = std::min(corner.x, cell.x);
  return corner;
}

Cell size_of(const Region& region) {
  Cell corner = region.back();
  for (const Cell cell : region) corner.x = std::max(corner.x, cell.x);
  return corner + Cell{1, 1} - top_left_of(region);
}

Region transformed(const Region& region, Symmetry symmetry) {
  const Cell top_left = top_left_of(region);
  const Cell size = size_of(region);
  Region image = region;
  for (Cell& cell : image) cell = symmetry.apply(cell - top_left, size);
  sort_cells(image);
  return image;
}

bool has_cell(const Region& region, Cell cell) {
  return std::binary_search(region.begin(), region.end(), cell, reads_before);
}

std::vector<Region> rooms_of(const Region& region) {
  std::vector<Region> rooms;
  for (Region unvisited = region; !unvisited.empty();) {
    Region& room = rooms.emplace_back(1, unvisited.front());
    unvisited.erase(unvisited.begin());
    for (std::size_t visited = 0; visited < room.size(); ++visited) {
      for (const Cell step : four_steps) {
        const Cell next = room[visited] + step;
        const auto found = std::lower_bound(unvisited.begin(), unvisited.end(), next, reads_before);
        if (found == unvisited.end() || *found != next) continue;
        room.push_back(next);
        unvisited.erase(found);
      }
    }
    sort_cells(room);
  }
  return rooms;
}

Problem problem_of(const Stage& stage) {
  Problem problem{region_of(stage.box())};
  for (const Placement& cat : stage.solution()) {
    problem.pieces.push_back(region_of(cells_of(cat.shape)));
  }
  return problem;
}

std::vector<std::string> rows_of(const Region& region) {
  const Cell size = top_left_of(region) + size_of(region);
  std::vector<std::string> rows(size.y, std::string(size.x, '.'));
  for (const Cell cell : region) rows[cell.y][cell.x] = '#';
  return rows;
}

std::vector<PieceKind> kinds_of(const Problem& problem) {
  std::vector<PieceKind> kinds;
  for (std::size_t piece = 0; piece < problem.pieces.size(); ++piece) {
    const Region pose = transformed(problem.pieces[piece]);
    auto kind = std::find_if(kinds.begin(), kinds.end(), [&pose](const PieceKind& known) {
      return std::find(known.poses.begin(), known.poses.end(), pose) != known.poses.end();
    });
    if (kind == kinds.end()) kind = kinds.insert(kind, {poses_of(pose, problem.flips)});
    kind->pieces.push_back(static_cast<int>(piece));
  }
  return kinds;
}

AreaSet fillable_areas(const std::vector<Region>& pieces) {
  AreaSet areas = 1;
  for (const Region& piece : pieces) areas |= areas << piece.size();
  return areas;
}

}  // namespace tsumeru::pack
