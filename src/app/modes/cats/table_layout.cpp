#include "app/modes/cats/table_layout.h"

namespace tsumeru::app::cats {

using gfx::Point;
using gfx::Rect;

Grid Grid::fitting(pack::Cells cells, const Rect& area, float margin, float largest) {
  const float fit = std::min(
      {area.w / (cells.width() + 2 * margin), area.h / (cells.height() + 2 * margin), largest});
  const float side = std::max(1.0F, std::floor(fit));
  return {Rect::around(area.centre(), cells.width() * side, cells.height() * side).origin(), side};
}

pack::Cell Grid::cell_at(Point point) const {
  return {static_cast<int>(std::floor((point.x - origin.x) / cell)),
          static_cast<int>(std::floor((point.y - origin.y) / cell))};
}

pack::Cell Grid::nearest_cell(pack::Cells cells, Point point) const {
  const auto distance = [&](pack::Cell at) { return gfx::length(rect_of(at).centre() - point); };
  pack::Cell nearest = cells.first();
  for (const pack::Cell other : cells) {
    if (distance(other) < distance(nearest)) nearest = other;
  }
  return nearest;
}

Slots::Slots(const Rect& area, std::vector<int> cats) : area_(area), cats_(std::move(cats)) {
  const auto count = static_cast<int>(cats_.size());
  float best_side = 0;
  for (int rows = 1; rows <= count; ++rows) {
    const int columns = (count + rows - 1) / rows;
    const float side = std::min(area.w / columns, area.h / rows);
    if (side <= best_side) continue;
    best_side = side;
    columns_ = columns;
    rows_ = rows;
  }
}

Rect Slots::operator[](int cat) const {
  const auto index = static_cast<int>(std::find(cats_.begin(), cats_.end(), cat) - cats_.begin());
  const int row = index / columns_;
  const int missing = std::max(0, (row + 1) * columns_ - static_cast<int>(cats_.size()));
  const Rect slot = area_.row(row, rows_).column(index % columns_, columns_);
  return slot.moved({missing * slot.w / 2, 0});
}

std::optional<int> Slots::at(Point point) const {
  for (const int cat : cats_) {
    if ((*this)[cat].contains(point)) return cat;
  }
  return std::nullopt;
}

Grid TableLayout::tray_grid(int cat, pack::Shape shape, int turn) const {
  // Small cats are drawn a little larger than the rest, but not so much as to mislead.
  constexpr float least_span = 2.6F;
  const pack::Cells cells = pack::cells_of(shape, turn);
  const Rect room = tray[cat].inset(5);
  const float span = std::max(least_span, 1.0F * std::max(cells.width(), cells.height()));
  return Grid::fitting(cells, room, 0, std::min(std::min(room.w, room.h) / span, box.cell));
}

}  // namespace tsumeru::app::cats
