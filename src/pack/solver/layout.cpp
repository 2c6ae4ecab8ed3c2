#include "pack/solver/layout.h"

#include <algorithm>
#include <bit>

namespace tsumeru::pack {
namespace {

/// Compares by the work to expect, and then prefers a narrow start, where choices are fewest.
std::pair<std::uint64_t, std::vector<int>> scan_cost(const Figure& box) {
  std::vector<int> row_lengths(size_of(box).y);
  for (const Cell cell : box) ++row_lengths[cell.y];
  std::uint64_t work = 0;
  for (const int length : row_lengths) work += std::uint64_t{1} << length;
  return {work, row_lengths};
}

Symmetry cheapest_view(const Figure& box) {
  Symmetry cheapest;
  auto least_cost = scan_cost(transformed(box));
  for (const Symmetry view : all_symmetries) {
    auto cost = scan_cost(transformed(box, view));
    if (cost < least_cost) {
      cheapest = view;
      least_cost = std::move(cost);
    }
  }
  return cheapest;
}

}  // namespace

Layout::Layout(const Puzzle& original) : Layout(original, cheapest_view(original.box)) {}

Layout::Layout(const Puzzle& original, Symmetry view) : puzzle(original) {
  puzzle.box = transformed(original.box, view);
  for (Figure& piece : puzzle.pieces) piece = transformed(piece, view);
  size = size_of(puzzle.box);

  original_cells.resize(size.x * size.y);
  const Cell original_corner = top_left_of(original.box);
  const Cell original_size = size_of(original.box);
  for (const Cell cell : original.box) {
    original_cells[index_of(view.apply(cell - original_corner, original_size))] = cell;
  }

  kinds = kinds_of(puzzle);
  int bits = 0;
  for (const Kind& kind : kinds) {
    stock_units.push_back(Stock{1} << bits);
    full_stock += stock_units.back() * kind.copies();
    bits += 64 - std::countl_zero(std::uint64_t{kind.pieces.size()});
  }
  assert(bits <= stock_bits);
}

int Layout::kind_of(Stock unit) const {
  return std::find(stock_units.begin(), stock_units.end(), unit) - stock_units.begin();
}

bool Layout::is_varied() const {
  std::size_t single_area = 0;
  for (const Kind& kind : kinds) single_area += kind.copies() == 1 ? kind.area() : 0;
  return single_area * 2 > puzzle.box.size();
}

std::vector<Symmetry> Layout::symmetries() const {
  const bool allows_mirrors = std::all_of(kinds.begin(), kinds.end(), [](const Kind& kind) {
    const Figure mirrored = transformed(kind.poses.front(), {.reverses_x = true});
    return std::find(kind.poses.begin(), kind.poses.end(), mirrored) != kind.poses.end();
  });
  std::vector<Symmetry> found;
  for (const Symmetry symmetry : all_symmetries) {
    if (symmetry.is_mirror() && !allows_mirrors) continue;
    if (transformed(puzzle.box, symmetry) == puzzle.box) found.push_back(symmetry);
  }
  return found;
}

}  // namespace tsumeru::pack
