#include "app/modes/cats/gestures.h"

#include <algorithm>

namespace tsumeru::app::cats {

using pack::Cell;
using pack::Cells;

Trail::Trail(const pack::Placement& noodle) {
  for (const Cell cell : pack::noodle_path(noodle.turn)) path_.push_back(cell + noodle.at);
}

Cells Trail::cells() const {
  Cells all;
  for (const Cell cell : path_) all |= Cells::only(cell);
  return all;
}

std::optional<pack::Placement> Trail::placement() const {
  pack::NoodlePath whole;
  if (path_.size() != whole.size()) return std::nullopt;
  std::copy(path_.begin(), path_.end(), whole.begin());
  return pack::noodle_along(whole);
}

bool Trail::lead_to(Cell cell, Cells room) {
  const Cells free = room - cells();
  if (!free.contains(cell)) return false;
  const Cells around = Cells::only(cell).neighbours();
  if (!path_.empty() && !around.contains(path_.front()) && !around.contains(path_.back())) {
    // A quick finger cuts corners and skips cells.
    const Cells between = free & around & Cells::only(path_.front()).neighbours();
    if (!between.empty() && !around.overlaps(cells())) step_to(between.first());
  }
  if (!step_to(cell)) path_ = {cell};
  return true;
}

bool Trail::step_to(Cell cell) {
  const auto is_beside = [cell](Cell part) {
    return Cells::only(part).neighbours().contains(cell);
  };
  if (path_.empty()) return false;
  if (!is_beside(path_.front()) && is_beside(path_.back()))
    std::reverse(path_.begin(), path_.end());
  const auto neck = std::find_if(path_.begin(), path_.end(), is_beside);
  if (neck == path_.end()) return false;
  path_.insert(path_.erase(path_.begin(), neck), cell);
  if (path_.size() > pack::noodle_length) path_.pop_back();
  return true;
}

void Trail::back_to(Cell cell) {
  const auto part = std::find(path_.begin(), path_.end(), cell);
  path_.erase(path_.begin(), part == path_.begin() ? part + 1 : part);
}

std::optional<pack::Placement> poured_into(Cells room, Cell cell) {
  return pack::placement_covering(room.reached_from(Cells::only(cell)), pack::Shape::noodle);
}

bool Rubbing::follow(std::optional<int> cat, gfx::Point at) {
  constexpr float shortest_step = 6;
  if (cat != cat_) *this = {};
  if (!cat_) {
    cat_ = cat;
    last_ = at;
  }
  const gfx::Point step = at - last_;
  if (gfx::length(step) < shortest_step) return false;
  const bool turns_back = step.x * heading_.x + step.y * heading_.y < 0;
  heading_ = step;
  last_ = at;
  return turns_back && ++turns_ > 1;
}

}  // namespace tsumeru::app::cats
