#include "pack/outline.h"

namespace tsumeru::pack {
namespace {

constexpr int tallest_outline = 7;  // Cells. A phone needs room for the tray.
constexpr int most_bites = 40;
constexpr int most_nooks = 4;

int neighbours_in(Cells box, Cell cell) { return (Cells::only(cell).neighbours() & box).size(); }

/// Whether the box is in one piece, has few nooks, and no passage or arm that is one cell wide.
bool is_sturdy(Cells box) {
  Cells body;
  for (const Cell cell : box) {
    const Cells block = Cells::rectangle(2, 2).moved(cell);
    if (block.size() == 4 && box.contains(block)) body |= block;
  }
  const Cells nooks = box - body;
  for (const Cell nook : nooks) {
    if (neighbours_in(box, nook) != 1) return false;
  }
  return nooks.size() <= most_nooks && !body.empty() &&
         box.reached_from(Cells::only(body.first())) == box;
}

}  // namespace

Cell any_cell(Cells cells, Random& random) {
  for (int skipped = random.below(cells.size()); skipped > 0; --skipped)
    cells -= Cells::only(cells.first());
  return cells.first();
}

std::optional<Cells> random_outline(int area, Random& random) {
  const int height = random.between(3, tallest_outline);
  const int width = (area + random.between(1, area / 3) + height - 1) / height;
  if (width < height - 1 || width > height + 2 || width < 3 || width > grid_side)
    return std::nullopt;
  const Cells frame = Cells::rectangle(width, height);
  const Cells rim = frame - Cells::rectangle(width - 2, height - 2).moved({1, 1});
  const bool is_mirrored = random.one_in(3);

  Cells box = frame;
  for (int bites = 0; bites < most_bites && box.size() > area; ++bites) {
    const Cell cell = any_cell(box & (rim | (frame - box).neighbours()), random);
    // Mostly at corners, and never down a slot, which keeps the outline calm.
    const int sides = neighbours_in(box, cell);
    if (sides > 2 && !(rim.contains(cell) && random.one_in(3))) continue;
    Cells bitten = box - Cells::only(cell);
    if (is_mirrored) bitten -= Cells::only({width - 1 - cell.x, cell.y});
    if (bitten.size() >= area && is_sturdy(bitten)) box = bitten;
  }
  if (box.size() != area) return std::nullopt;
  return box.moved(Cell{} - box.top_left());
}

}  // namespace tsumeru::pack
