#pragma once

#include <array>
#include <cstdint>

#include "blocks/board.h"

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

/// `Word` is a 64-bit integer, or a vector of them that holds a different board in each lane.
template <class Word, int Words>
struct Bitboard {
  static constexpr int rows = Words * rows_per_word;

  std::array<Word, Words> words{};

  /// The same six rows in every word.
  static constexpr Bitboard repeating(std::uint64_t word) {
    Bitboard board;
#pragma GCC unroll 4
    for (Word& each : board.words) each |= word;
    return board;
  }

  constexpr Bitboard& operator|=(const Bitboard& other) {
#pragma GCC unroll 4
    for (int index = 0; index < Words; ++index) words[index] |= other.words[index];
    return *this;
  }
  constexpr Bitboard& operator&=(const Bitboard& other) {
#pragma GCC unroll 4
    for (int index = 0; index < Words; ++index) words[index] &= other.words[index];
    return *this;
  }
  /// Removes the cells of `other`.
  constexpr Bitboard& operator-=(const Bitboard& other) {
#pragma GCC unroll 4
    for (int index = 0; index < Words; ++index) words[index] &= ~other.words[index];
    return *this;
  }
  friend constexpr Bitboard operator|(const Bitboard& a, const Bitboard& b) {
    return Bitboard(a) |= b;
  }
  friend constexpr Bitboard operator&(const Bitboard& a, const Bitboard& b) {
    return Bitboard(a) &= b;
  }
  friend constexpr Bitboard operator-(const Bitboard& a, const Bitboard& b) {
    return Bitboard(a) -= b;
  }
  constexpr Bitboard operator~() const { return repeating(whole_word) - *this; }
  friend constexpr bool operator==(const Bitboard&, const Bitboard&) = default;

  /// Whether any cell is set, in any lane.
  constexpr bool any() const {
    Word all{};
#pragma GCC unroll 4
    for (int index = 0; index < Words; ++index) all |= words[index];
    if constexpr (sizeof(Word) == sizeof(std::uint64_t)) {
      return all != 0;
    } else {
      return all.any();
    }
  }

  /// Moved by less than six rows. Cells that leave the board are lost, and those that come in over
  /// the top are the bottom ones of the word `above`.
  constexpr Bitboard moved(Point by, std::uint64_t above = 0) const {
    const int bits = by.y * columns + by.x;
    Bitboard result;
#pragma GCC unroll 4
    for (int index = 0; index < Words; ++index) {
      Word& word = result.words[index];
      word = bits >= 0 ? words[index] << bits : words[index] >> -bits;
      if (by.y > 0 && index > 0) word |= words[index - 1] >> (cells_per_word - bits);
      if (by.y < 0 && index + 1 < Words) word |= words[index + 1] << (cells_per_word + bits);
      if (by.y < 0 && index + 1 == Words) word |= above << (cells_per_word + bits);
      word &= columns_after_shift(by.x);
    }
    return result;
  }

  /// These cells and all that lie under them.
  constexpr Bitboard shadow() const {
    Bitboard result;
#pragma GCC unroll 4
    for (int index = Words - 1; index >= 0; --index) {
      Word word = words[index];
      if (index + 1 < Words) {
        word |= (result.words[index + 1] & bottom_row) << (cells_per_word - columns);
      }
      word |= word >> columns;
      word |= word >> 2 * columns;
      result.words[index] = word | word >> 4 * columns;
    }
    return result;
  }
};

}  // namespace tsumeru::bot
