#include "pack/solver/figure.h"

#include <algorithm>

namespace tsumeru::pack {
namespace {

bool reads_before(Cell a, Cell b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

}  // namespace

void sort_cells(Figure& cells) { std::sort(cells.begin(), cells.end(), reads_before); }

Cell top_left_of(const Figure& figure) {
  Cell corner = figure.front();
  for (const Cell cell : figure) corner.x = std::min(corner.x, cell.x);
  return corner;
}

Cell size_of(const Figure& figure) {
  Cell corner = figure.back();
  for (const Cell cell : figure) corner.x = std::max(corner.x, cell.x);
  return corner + Cell{1, 1} - top_left_of(figure);
}

Figure transformed(const Figure& figure, Symmetry symmetry) {
  const Cell top_left = top_left_of(figure);
  const Cell size = size_of(figure);
  Figure image = figure;
  for (Cell& cell : image) cell = symmetry.apply(cell - top_left, size);
  sort_cells(image);
  return image;
}

std::vector<Figure> poses_of(const Figure& piece, bool flips) {
  std::vector<Figure> poses;
  for (const Symmetry symmetry : all_symmetries) {
    if (symmetry.is_mirror() && !flips) continue;
    Figure pose = transformed(piece, symmetry);
    if (std::find(poses.begin(), poses.end(), pose) == poses.end()) {
      poses.push_back(std::move(pose));
    }
  }
  return poses;
}

bool has_cell(const Figure& figure, Cell cell) {
  return std::binary_search(figure.begin(), figure.end(), cell, reads_before);
}

std::vector<Figure> rooms_of(const Figure& figure) {
  std::vector<Figure> rooms;
  for (Figure unvisited = figure; !unvisited.empty();) {
    Figure& room = rooms.emplace_back(1, unvisited.front());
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

}  // namespace tsumeru::pack
