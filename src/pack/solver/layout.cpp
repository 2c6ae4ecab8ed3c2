#include "pack/solver/layout.h"

#include <algorithm>
#include <bit>

namespace tsumeru::pack {
namespace {

/// By how many cells every wave must be shorter than the longest row, to make up for slower moves.
constexpr std::size_t walking_handicap = 5;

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

/// The cells of a room, by their distance from `start`.
std::vector<Figure> waves_from(Cell start, const Figure& room) {
  std::vector<Figure> waves = {{}, {start}};
  while (!waves.back().empty()) {
    Figure wave;
    for (const Cell cell : waves.back()) {
      for (const Cell step : four_steps) {
        // On a square grid, a wave's neighbours are all in the wave before it or the one after.
        const bool is_new = !has_cell(waves[waves.size() - 2], cell + step);
        if (is_new && has_cell(room, cell + step)) wave.push_back(cell + step);
      }
    }
    sort_cells(wave);
    wave.erase(std::unique(wave.begin(), wave.end()), wave.end());
    waves.push_back(std::move(wave));
  }
  waves.pop_back();
  return waves;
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

std::vector<int> Layout::winding_order() const {
  const std::vector<int> row_lengths = scan_cost(puzzle.box).second;
  const std::size_t longest_row = *std::max_element(row_lengths.begin(), row_lengths.end());
  std::vector<int> order;
  for (const Figure& room : rooms_of(puzzle.box)) {
    const Cell far_end = waves_from(room.front(), room).back().front();
    for (const Figure& wave : waves_from(far_end, room)) {
      if (wave.size() + walking_handicap > longest_row) return {};
      for (const Cell cell : wave) order.push_back(index_of(cell));
    }
  }
  return order;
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
