#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "pack/solver/puzzle.h"

namespace tsumeru::pack {

/// How many pieces of each kind are left, as bit fields. No puzzle within the limits needs more
/// than 59 bits, since each further bit costs further cells.
using Stock = std::uint64_t;
inline constexpr int stock_bits = 61;

/// A puzzle made ready for searches that fill it in reading order. It is turned so that its rows
/// are short, since the work grows exponentially with their length. Cells are known by their index
/// in the bounding rectangle.
struct Layout {
  /// The pieces' area must equal the box's.
  explicit Layout(const Puzzle& original);
  /// Turned as given.
  Layout(const Puzzle& original, Symmetry view);

  int index_of(Cell cell) const { return cell.y * size.x + cell.x; }
  int kind_of(Stock unit) const;

  /// Whether most of the box is filled by pieces that have no twin. Then a search is mostly a tree;
  /// otherwise its branches keep meeting again.
  bool is_varied() const;

  /// The symmetries that turn every tiling into a tiling.
  std::vector<Symmetry> symmetries() const;

  /// For a box with long rows but narrow corridors, such as a frame, a cross or many rooms: its
  /// cells in an order that spreads along the corridors. Empty if rows do about as well.
  std::vector<int> winding_order() const;

  Puzzle puzzle;
  Cell size;
  std::vector<Cell> original_cells;  ///< By index.
  std::vector<Kind> kinds;
  std::vector<Stock> stock_units;  ///< By kind: one piece of it.
  Stock full_stock = 0;
};

/// Makes a `Search<WORDS>` with enough 64-bit words for the layout.
template <class Interface, template <int> class Search, class... Arguments>
std::unique_ptr<Interface> make_for(const Layout& layout, const Arguments&... arguments) {
  const int cells = layout.size.x * layout.size.y;
  if (cells <= 64) return std::make_unique<Search<1>>(layout, arguments...);
  if (cells <= 128) return std::make_unique<Search<2>>(layout, arguments...);
  if (cells <= 256) return std::make_unique<Search<4>>(layout, arguments...);
  return std::make_unique<Search<16>>(layout, arguments...);
}

}  // namespace tsumeru::pack
