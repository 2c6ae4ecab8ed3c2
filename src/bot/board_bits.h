#pragma once

#include <algorithm>
#include <bit>

#include "bot/bitboard.h"

// One board's filled cells, without colours, and what a lock does to them.

namespace tsumeru::bot {

using blocks::Orientation;
using blocks::Piece;
using blocks::PieceType;

/// Holds any board.
using TallBits = BoardBits<blocks::board_height / rows_per_word + 1>;

/// `board` is flat and ten wide.
TallBits bits_of(const blocks::Board& board);

/// With more rows, or without its top ones.
template <class To, int Words>
constexpr To resized(const BoardBits<Words>& board) {
  To result;
#pragma GCC unroll 4
  for (int index = 0; index < (Words < To::word_count ? Words : To::word_count); ++index) {
    result.words[index] = board.words[index];
  }
  return result;
}

/// Rows up to and including the highest filled one.
template <int Words>
constexpr int height_of(const BoardBits<Words>& board) {
  int top = Words - 1;
  while (top > 0 && board.words[top] == 0) --top;
  return top * rows_per_word + (63 + columns - std::countl_zero(board.words[top])) / columns;
}

template <int Words>
constexpr int count_of(const BoardBits<Words>& board) {
  int count = 0;
#pragma GCC unroll 4
  for (const std::uint64_t word : board.words) count += std::popcount(word);
  return count;
}

template <int Words>
constexpr std::uint64_t row_of(const BoardBits<Words>& board, int y) {
  return board.words[y / rows_per_word] >> y % rows_per_word * columns & bottom_row;
}

/// Adds up to six rows of `cells`, with their bottom left corner at a bit of a word.
template <int Words>
constexpr void add_cells_at_bit(BoardBits<Words>& board, std::uint64_t cells, int word, int bit) {
  const std::uint64_t lower = cells << bit & whole_word;
  const std::uint64_t upper = cells >> (cells_per_word - bit);
#pragma GCC unroll 4
  for (int index = 0; index < Words; ++index) {
    board.words[index] |= (index == word ? lower : 0) | (index == word + 1 ? upper : 0);
  }
}

template <int Words>
constexpr void add_cells(BoardBits<Words>& board, std::uint64_t cells, Point corner) {
  add_cells_at_bit(board, cells, corner.y / rows_per_word,
                   corner.y % rows_per_word * columns + corner.x);
}

/// With the rows past the board's top filled, so that no piece fits there.
constexpr TallBits with_ceiling(TallBits board) {
  add_cells(board, whole_word, {0, blocks::board_height});
  return board;
}

/// Calls `visit(Point)` for each cell, from the bottom up.
template <int Words, class Visit>
constexpr void for_each_cell(const BoardBits<Words>& board, const Visit& visit) {
  for (int index = 0; index < Words; ++index) {
    for (std::uint64_t word = board.words[index]; word != 0; word &= word - 1) {
      const int bit = std::countr_zero(word);
      visit(Point{bit % columns, index * rows_per_word + bit / columns});
    }
  }
}

/// A piece's *spot* is the bottom left corner of the rectangle that holds it. Two orientations that
/// look alike then have the same spot for the same cells.
constexpr Point spot_of(const Piece& piece) { return Point{piece.x, piece.y} + piece.shape().low; }

constexpr Piece piece_at(PieceType type, Orientation orientation, Point spot) {
  const Point centre = spot - blocks::shape_of(type, orientation).low;
  return {type, orientation, centre.x, centre.y};
}

inline constexpr auto all_shape_cells = [] {
  std::array<std::array<std::uint64_t, 4>, blocks::piece_type_count> table{};
  for (const PieceType type : blocks::all_piece_types) {
    for (int orientation = 0; orientation < 4; ++orientation) {
      for (const Point cell : piece_at(type, Orientation(orientation), {0, 0}).cells()) {
        table[static_cast<int>(type)][orientation] |= std::uint64_t{1}
                                                      << (cell.y * columns + cell.x);
      }
    }
  }
  return table;
}();

/// The cells of a piece whose spot is (0, 0). Shift them left by a spot's bit to put it there.
constexpr std::uint64_t shape_cells(PieceType type, Orientation orientation) {
  return all_shape_cells[static_cast<int>(type)][static_cast<int>(orientation)];
}

template <int Words>
constexpr bool overlaps(const BoardBits<Words>& board, const Piece& piece) {
  BoardBits<Words> cells;
  add_cells(cells, shape_cells(piece.type, piece.orientation), spot_of(piece));
  return (cells & board).any();
}

/// The leftmost cell of each full row of a word.
constexpr std::uint64_t full_rows_of(std::uint64_t word) {
  constexpr std::uint64_t right_column = left_column << (columns - 1);
  // Adding one carries into the last column only if the other nine are filled.
  return (((word & ~right_column) + left_column) & word & right_column) >> (columns - 1);
}

/// The rare part of `clear_full_rows`, kept out of its many callers.
template <int Words>
[[gnu::noinline]] constexpr BoardBits<Words> without_full_rows(BoardBits<Words> board) {
  const int height = height_of(board);
  BoardBits<Words> rest;
  for (int y = 0, kept = 0; y < height; ++y) {
    const std::uint64_t row = row_of(board, y);
    if (row != bottom_row) add_cells(rest, row, {0, kept++});
  }
  return rest;
}

/// Removes the full rows, lets those above fall, and returns how many there were.
template <int Words>
constexpr int clear_full_rows(BoardBits<Words>& board) {
  // Each word's marks go in a column of their own.
  std::uint64_t marks = 0;
#pragma GCC unroll 4
  for (const std::uint64_t word : board.words) marks = marks << 1 | full_rows_of(word);
  if (marks == 0) return 0;
  board = without_full_rows(board);
  return std::popcount(marks);
}

/// Adds the piece and clears the full rows. Returns how many there were.
template <int Words>
constexpr int lock(BoardBits<Words>& board, const Piece& piece) {
  add_cells(board, shape_cells(piece.type, piece.orientation), spot_of(piece));
  return clear_full_rows(board);
}

}  // namespace tsumeru::bot
