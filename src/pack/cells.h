#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

namespace tsumeru::pack {

/// A square of a grid. x runs right and y down from the top left.
struct Cell {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(const Cell&, const Cell&) = default;
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

/// The game's boxes lie within a grid of this many cells each way, which suits a phone.
inline constexpr int grid_side = 8;

/// A set of cells of the game's grid, one bit each. Iteration is in reading order.
class Cells {
 public:
  class Iterator {
   public:
    constexpr explicit Iterator(std::uint64_t rest) : rest_(rest) {}
    constexpr Cell operator*() const {
      const int index = std::countr_zero(rest_);
      return {index % grid_side, index / grid_side};
    }
    constexpr void operator++() { rest_ &= rest_ - 1; }
    friend constexpr bool operator==(const Iterator&, const Iterator&) = default;

   private:
    std::uint64_t rest_;
  };

  constexpr Cells() = default;
  constexpr explicit Cells(std::uint64_t bits) : bits_(bits) {}

  /// Empty if the cell is off the grid.
  static constexpr Cells only(Cell cell) {
    const bool on_grid = cell.x >= 0 && cell.x < grid_side && cell.y >= 0 && cell.y < grid_side;
    return Cells(on_grid ? std::uint64_t{1} << index_of(cell) : 0);
  }

  /// At the top left. Each side is 1 to `grid_side`.
  static constexpr Cells rectangle(int width, int height) {
    const std::uint64_t row = (std::uint64_t{1} << width) - 1;
    return Cells((row * left_column) >> (grid_side * (grid_side - height)));
  }

  /// Where `mark` stands in rows such as "##/.#".
  static constexpr Cells from_picture(std::string_view picture, char mark = '#') {
    Cells cells;
    Cell cell;
    for (const char letter : picture) {
      if (letter == mark) cells |= only(cell);
      cell = letter == '/' ? Cell{0, cell.y + 1} : Cell{cell.x + 1, cell.y};
    }
    return cells;
  }

  static constexpr int index_of(Cell cell) { return cell.y * grid_side + cell.x; }

  constexpr std::uint64_t bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr Iterator begin() const { return Iterator(bits_); }
  static constexpr Iterator end() { return Iterator(0); }
  constexpr Cell first() const { return *begin(); }

  constexpr bool contains(Cell cell) const { return overlaps(only(cell)); }
  constexpr bool contains(Cells other) const { return (other - *this).empty(); }
  constexpr bool overlaps(Cells other) const { return !(*this & other).empty(); }

  /// From the grid's left edge to the far side of the rightmost cell.
  constexpr int width() const { return 64 - std::countl_zero(columns()); }
  /// From the grid's top edge to the far side of the lowest cell.
  constexpr int height() const { return grid_side - std::countl_zero(bits_) / grid_side; }
  /// Of the bounding rectangle. The set must not be empty.
  constexpr Cell top_left() const { return {std::countr_zero(columns()), first().y}; }

  /// Cells that leave the grid are lost.
  constexpr Cells moved(Cell offset) const {
    Cells result;
    for (const Cell cell : *this) result |= only(cell + offset);
    return result;
  }

  /// The cells that share an edge with one of these.
  constexpr Cells neighbours() const {
    const std::uint64_t sideways = ((bits_ << 1) & ~left_column) | ((bits_ & ~left_column) >> 1);
    return Cells(sideways | (bits_ << grid_side) | (bits_ >> grid_side));
  }

  constexpr bool touches(Cells other) const { return neighbours().overlaps(other); }

  /// Those of these cells that can be reached from `start` without leaving them.
  constexpr Cells reached_from(Cells start) const {
    Cells reached;
    for (Cells next = start & *this; !next.empty(); next = (next.neighbours() & *this) - reached) {
      reached |= next;
    }
    return reached;
  }

  friend constexpr bool operator==(const Cells&, const Cells&) = default;
  friend constexpr Cells operator|(Cells a, Cells b) { return Cells(a.bits_ | b.bits_); }
  friend constexpr Cells operator&(Cells a, Cells b) { return Cells(a.bits_ & b.bits_); }
  friend constexpr Cells operator-(Cells a, Cells b) { return Cells(a.bits_ & ~b.bits_); }
  constexpr Cells& operator|=(Cells other) { return *this = *this | other; }
  constexpr Cells& operator-=(Cells other) { return *this = *this - other; }

 private:
  static constexpr std::uint64_t left_column = 0x0101010101010101;

  /// Bit x is set if column x has a cell.
  constexpr std::uint64_t columns() const {
    std::uint64_t rows = bits_ | (bits_ >> 32);
    rows |= rows >> 16;
    return (rows | (rows >> 8)) & 0xff;
  }

  std::uint64_t bits_ = 0;
};

inline constexpr Cells whole_grid = Cells::rectangle(grid_side, grid_side);

}  // namespace tsumeru::pack
