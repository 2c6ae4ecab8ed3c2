#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "blocks/board.h"
#include "bot/cpu.h"

// Sets of cells on the flat board, ten columns wide. A word holds six rows: cell (x, y) is bit
// 10 * (y % 6) + x of word y / 6, and the top four bits are always clear.

namespace tsumeru::bot {

using blocks::Point;

inline constexpr int columns = blocks::flat_width;
inline constexpr int rows_per_word = 6;
inline constexpr int cells_per_word = columns * rows_per_word;
inline constexpr std::uint64_t bottom_row = (1U << columns) - 1;
inline constexpr std::uint64_t whole_word = (std::uint64_t{1} << cells_per_word) - 1;
inline constexpr std::uint64_t left_column = whole_word / bottom_row;

/// The cells of a word that are still on the board when they have come from `dx` columns away.
constexpr std::uint64_t columns_after_shift(int dx) {
  return left_column * (dx >= 0 ? bottom_row << dx & bottom_row : bottom_row >> -dx);
}

template <int Words>
struct BoardBits {
  static constexpr int word_count = Words;
  static constexpr int rows = Words * rows_per_word;

  std::array<std::uint64_t, Words> words{};

  /// The same six rows in every word.
  static constexpr BoardBits repeating(std::uint64_t word) {
    BoardBits board;
    for_each_word([&](int index) { board.words[index] |= word; });
    return board;
  }

  constexpr BoardBits& operator|=(const BoardBits& other) {
    for_each_word([&](int index) { words[index] |= other.words[index]; });
    return *this;
  }
  constexpr BoardBits& operator&=(const BoardBits& other) {
    for_each_word([&](int index) { words[index] &= other.words[index]; });
    return *this;
  }
  /// Removes the cells of `other`.
  constexpr BoardBits& operator-=(const BoardBits& other) {
    for_each_word([&](int index) { words[index] &= ~other.words[index]; });
    return *this;
  }
  friend constexpr BoardBits operator|(const BoardBits& a, const BoardBits& b) {
    return BoardBits(a) |= b;
  }
  friend constexpr BoardBits operator&(const BoardBits& a, const BoardBits& b) {
    return BoardBits(a) &= b;
  }
  friend constexpr BoardBits operator-(const BoardBits& a, const BoardBits& b) {
    return BoardBits(a) -= b;
  }
  constexpr BoardBits operator~() const { return repeating(whole_word) - *this; }
  friend constexpr bool operator==(const BoardBits&, const BoardBits&) = default;

  constexpr bool any() const {
    std::uint64_t all = 0;
    for_each_word([&](int index) { all |= words[index]; });
    return all != 0;
  }

  /// Without all but the lowest `count` words.
  constexpr BoardBits lowest(int count) const {
    BoardBits result;
    for_each_word([&](int index) {
      if (index < count) result.words[index] = words[index];
    });
    return result;
  }

  /// Moved by less than six rows. Cells that leave the board are lost, and those that come in over
  /// the top are the bottom ones of the word `above`.
  [[gnu::always_inline]] constexpr BoardBits moved(Point by, std::uint64_t above = 0) const {
    BoardBits result = spilled(by, above);
    const std::uint64_t kept = columns_after_shift(by.x);
    for_each_word([&](int index) { result.words[index] &= kept; });
    return result;
  }

  /// A cheaper `moved`, for a result that is then masked: cells that cross a wall come back at the
  /// other one, and the top four bits of a word may be set.
  [[gnu::always_inline]] constexpr BoardBits spilled(Point by, std::uint64_t above = 0) const {
    const int bits = by.y * columns + by.x;
    if (by.y > 0) return raised(bits);
    if (by.y < 0) return lowered(-bits, above);
    BoardBits result;
    for_each_word([&](int index) {
      result.words[index] = bits >= 0 ? words[index] << bits : words[index] >> -bits;
    });
    return result;
  }

  /// These cells and all that lie under them.
  constexpr BoardBits shadow() const {
    BoardBits result;
    std::uint64_t from_above = 0;
    for_each_word([&](int from_top) {
      std::uint64_t word = words[Words - 1 - from_top] | from_above;
      word |= word >> columns;
      word |= word >> 2 * columns;
      word |= word >> 4 * columns;
      from_above = (word & bottom_row) << (cells_per_word - columns);
      result.words[Words - 1 - from_top] = word;
    });
    return result;
  }

 private:
  /// Calls `body` with each index. A loop would be copied into every caller before it was unrolled,
  /// which takes several times as long to compile.
  template <class Body>
  [[gnu::always_inline]] static constexpr void for_each_word(const Body& body) {
    call_with_each(body, std::make_integer_sequence<int, Words>());
  }
  template <class Body, int... Index>
  [[gnu::always_inline]] TSUMERU_FLATTEN static constexpr void call_with_each(
      const Body& body, std::integer_sequence<int, Index...>) {
    (body(Index), ...);
  }

  [[gnu::always_inline]] constexpr BoardBits raised(int bits) const {
    BoardBits result;
    for_each_word([&](int index) {
      result.words[index] = words[index] << bits;
      if (index > 0) result.words[index] |= words[index - 1] >> (cells_per_word - bits);
    });
    return result;
  }

  [[gnu::always_inline]] constexpr BoardBits lowered(int bits, std::uint64_t above) const {
    BoardBits result;
    for_each_word([&](int index) {
      result.words[index] = words[index] >> bits;
      if (index + 1 < Words) result.words[index] |= words[index + 1] << (cells_per_word - bits);
    });
    result.words[Words - 1] |= above << (cells_per_word - bits);
    return result;
  }
};

}  // namespace tsumeru::bot
