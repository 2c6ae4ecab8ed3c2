#pragma once

#include <array>
#include <vector>

#include "bot/pc/stock.h"

namespace tsumeru::bot::pc {

/// Tells whether pieces could fill the empty cells of up to six rows at all, in any order and
/// whether or not they can get there. A piece may be split over rows that aren't neighbours, since
/// the rows between may be cleared first. Most positions of a search fail this far cheaper test.
class Tiler {
 public:
  Tiler();

  /// False only if no pieces from `stock` fill `empty_cells`, which is a word of a `BoardBits`.
  /// It gives up, with true, after some 30 microseconds' work.
  bool may_fill(std::uint64_t empty_cells, Stock stock);

  /// Pieces tried so far.
  std::int64_t steps() const { return steps_; }

 private:
  // In here cells go by columns, and (x, y) is bit 6 * x + y, so the lowest bit is on the left
  // edge.
  static constexpr int rows = rows_per_word;
  static constexpr int widest_piece = 4;

  /// A bit for each of a row's tiles.
  using TileSet = std::array<std::uint64_t, 2>;

  /// The tiles, whole and split, whose first cell is in one row of column 0.
  struct RowTiles {
    int count = 0;
    std::array<std::uint32_t, 128> cells;
    std::array<PieceType, 128> types;
    /// Those that touch a column's cells, by column and cells.
    std::array<std::array<TileSet, 1 << rows>, widest_piece> touching{};
    std::array<TileSet, all_types + 1> of_types{};
  };

  struct Failure {
    std::uint64_t cells = 0;
    Stock stock;
  };

  void add_tile(PieceType type, std::uint32_t cells);
  bool fill(std::uint64_t cells, Stock stock);

  std::vector<RowTiles> tiles_;
  std::vector<Failure> failures_;
  std::int64_t steps_ = 0;
  std::int64_t last_step_ = 0;
};

}  // namespace tsumeru::bot::pc
