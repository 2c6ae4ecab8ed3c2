#include "pack/outline.h"

#include <algorithm>
#include <vector>

namespace tsumeru::pack {
namespace {

/// The cells that are part of a full 2x2 block.
Cells thick_part(Cells cells) {
  const std::uint64_t pairs = cells.bits() & cells.bits() >> 1;
  const std::uint64_t corners =
      pairs & pairs >> grid_side & Cells::rectangle(grid_side - 1, grid_side - 1).bits();
  const std::uint64_t tops = corners | corners << 1;
  return Cells(tops | tops << grid_side);
}

}  // namespace

bool looks_like_a_box(Cells box) {
  const int width = box.width();
  const int height = box.height();
  if (width < 3 || height < 3 || box.top_left() != Cell{}) return false;
  const Cells frame = Cells::rectangle(width, height);
  if (box.size() * 4 < frame.size() * 3) return false;

  const Cells notches = frame - box;
  const Cells inside(Cells::rectangle(width - 2, height - 2).bits() << Cells::index_of({1, 1}));
  const Cells body = thick_part(box);
  const Cells bumps = box - body;
  if (body.empty() || body.reached_from(Cells::only(body.first())) != body) return false;
  if (!body.neighbours().contains(bumps) || bumps.neighbours().overlaps(bumps)) return false;
  // A notch may reach inside the rim only where it is at least two cells wide.
  const Cells wide_notches = thick_part(notches).reached_from(notches - inside);
  return bumps.size() <= 3 && wide_notches.contains(notches & inside);
}

Cells random_frame(int area, Random& random) {
  std::vector<Cells> frames;
  for (int height = 3; height <= grid_side; ++height) {
    for (int width = std::max(height - 1, 3); width <= height + 2 && width <= grid_side; ++width) {
      const int spare = width * height - area;
      if (spare >= area / 8 && spare * 4 <= width * height) {
        frames.push_back(Cells::rectangle(width, height));
      }
    }
  }
  return random.pick(frames);
}

std::optional<Cells> cut_notches(Cells box, int area, Random& random) {
  const Cells frame = Cells::rectangle(box.width(), box.height());
  for (Cells untried = box; box.size() > area;) {
    if (untried.empty()) return std::nullopt;
    // Widening a notch more often than starting one keeps the outline calm.
    const Cells beside_notches = untried & (frame - box).neighbours();
    const bool widens = !beside_notches.empty() && random.one_in(2);
    const Cells notch = Cells::only(random_cell(widens ? beside_notches : untried, random));
    const Cells cut = box - notch;
    untried -= notch;
    if (cut.width() == box.width() && cut.height() == box.height() && looks_like_a_box(cut)) {
      box = cut;
      untried = box;
    }
  }
  return box;
}

Cell random_cell(Cells cells, Random& random) {
  Cells::Iterator cell = cells.begin();
  for (int skipped = random.below(cells.size()); skipped > 0; --skipped) ++cell;
  return *cell;
}

}  // namespace tsumeru::pack
