#include "bot/pc/tiler.h"

#include "bot/reach.h"

namespace tsumeru::bot::pc {
namespace {

constexpr int most_steps = 2000;
/// A memo that fits in the processor's cache is as good as a larger one.
constexpr int memo_bits = 12;
constexpr unsigned whole_column = (1U << rows_per_word) - 1;

/// Half of a row, turned into the cells of five columns.
constexpr auto spread_cells = [] {
  std::array<std::uint32_t, 32> table{};
  for (unsigned row = 0; row < table.size(); ++row) {
    for (int x = 0; x < columns / 2; ++x) table[row] |= (row >> x & 1) << x * rows_per_word;
  }
  return table;
}();

std::uint64_t spread_row(std::uint64_t row) {
  return spread_cells[row & 31] | std::uint64_t{spread_cells[row >> 5 & 31]} << cells_per_word / 2;
}

/// The shape's rows, from the bottom, put on the rows of the set. Nothing if their numbers differ.
std::uint32_t split_over(std::uint64_t shape, unsigned row_set) {
  std::uint64_t cells = 0;
  for (; shape != 0 && row_set != 0; shape >>= columns, row_set &= row_set - 1)
    cells |= spread_row(shape) << std::countr_zero(row_set);
  return shape == 0 && row_set == 0 ? static_cast<std::uint32_t>(cells) : 0;
}

/// Given the entries for single bits, makes each other entry the union of those of its bits.
template <class Table>
void fill_in_unions(Table& table) {
  for (unsigned index = 1; index < table.size(); ++index) {
    const unsigned rest = index & (index - 1);
    for (const int word : {0, 1})
      table[index][word] = table[rest][word] | table[index - rest][word];
  }
}

}  // namespace

Tiler::Tiler() : tiles_(rows), failures_(1U << memo_bits) {
  for (const PieceType type : blocks::all_piece_types) {
    for (int facing = 0; facing < distinct_orientations(type); ++facing) {
      for (unsigned row_set = 1; row_set <= whole_column; ++row_set) {
        const std::uint32_t cells = split_over(shape_cells(type, Orientation(facing)), row_set);
        if (cells != 0) add_tile(type, cells);
      }
    }
  }
  for (RowTiles& tiles : tiles_) {
    for (auto& column : tiles.touching) fill_in_unions(column);
    fill_in_unions(tiles.of_types);
  }
}

void Tiler::add_tile(PieceType type, std::uint32_t cells) {
  RowTiles& tiles = tiles_[std::countr_zero(cells)];
  const int index = tiles.count++;
  const auto add_to = [index](TileSet& set) { set[index / 64] |= std::uint64_t{1} << index % 64; };
  tiles.cells[index] = cells;
  tiles.types[index] = type;
  add_to(tiles.of_types[set_of(type)]);
  for (; cells != 0; cells &= cells - 1) {
    const int bit = std::countr_zero(cells);
    add_to(tiles.touching[bit / rows][1U << bit % rows]);
  }
}

bool Tiler::may_fill(std::uint64_t empty_cells, Stock stock) {
  std::uint64_t cells = 0;
  for (int y = 0; empty_cells != 0; ++y, empty_cells >>= columns)
    cells |= spread_row(empty_cells) << y;
  last_step_ = steps_ + most_steps;
  return fill(cells, stock);
}

bool Tiler::fill(std::uint64_t cells, Stock stock) {
  if (cells == 0 || ++steps_ > last_step_) return true;
  const unsigned first = std::countr_zero(cells);
  const unsigned offset = first / rows * rows;
  const RowTiles& tiles = tiles_[first - offset];

  TileSet fitting = tiles.of_types[stock.types()];
  for (int x = 0; x < widest_piece; ++x) {
    const TileSet& blocked = tiles.touching[x][~(cells >> offset) >> x * rows & whole_column];
    for (const int word : {0, 1}) fitting[word] &= ~blocked[word];
  }
  if ((fitting[0] | fitting[1]) == 0) return false;

  Failure& failure = failures_[(cells + stock.bits() * 0x2545f4914f6cdd1d) * 0x9e3779b97f4a7c15 >>
                               (64 - memo_bits)];
  if (failure.cells == cells && failure.stock == stock) return false;
  for (const int word : {0, 1}) {
    for (std::uint64_t rest = fitting[word]; rest != 0; rest &= rest - 1) {
      const int tile = 64 * word + std::countr_zero(rest);
      if (fill(cells ^ std::uint64_t{tiles.cells[tile]} << offset,
               stock.without(tiles.types[tile])))
        return true;
    }
  }
  failure = {cells, stock};
  return false;
}

}  // namespace tsumeru::bot::pc
