#include "app/modes/cats/arrangement.h"

namespace tsumeru::app::cats {

std::optional<int> Arrangement::cat_at(pack::Cell cell) const {
  for (int index = 0; index < cat_count(); ++index) {
    if (cells_of(index).contains(cell)) return index;
  }
  return std::nullopt;
}

pack::Cells Arrangement::cells_of(int index) const {
  const auto place = placement(index);
  return place ? place->cells() : pack::Cells{};
}

pack::Cells Arrangement::empty_cells() const {
  pack::Cells cells = floor();
  if (const auto toy = roles().toy) cells -= pack::Cells::only(*toy);
  for (int index = 0; index < cat_count(); ++index) cells -= cells_of(index);
  return cells;
}

pack::Cells Arrangement::room_for(int index) const { return empty_cells() | cells_of(index); }

std::optional<int> Arrangement::first_in_tray() const {
  for (const int index : slots()) {
    if (!placement(index)) return index;
  }
  return std::nullopt;
}

std::vector<Text> Arrangement::names() const {
  std::vector<Text> all(cat_count());
  for (int index = 0; index < cat_count(); ++index) all[index] = cat(index).name;
  return all;
}

std::vector<int> Attempt::slots() const {
  std::vector<int> cats;
  for (int index = 0; index < cat_count(); ++index) {
    if (!packing.stage().is_asleep(index)) cats.push_back(index);
  }
  return cats;
}

pack::Roles Attempt::roles() const {
  pack::Roles known = packing.stage().roles();
  known.spare = pack::no_cat;
  return known;
}

int Attempt::cats_left() const {
  if (packing.is_won()) return 0;
  const int spares = packing.stage().has(pack::Idea::spare) ? 1 : 0;
  return std::max(0, static_cast<int>(packing.tray().size()) - spares);
}

}  // namespace tsumeru::app::cats
