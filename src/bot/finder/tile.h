#pragma once

#include <optional>
#include <span>
#include <vector>

#include "bot/finder/mover.h"
#include "bot/finder/placed.h"
#include "bot/pc/moves.h"

namespace tsumeru::bot::finder {

/// Bit y stands for row y.
using Rows = std::uint32_t;

/// A piece's place on a board from which no row is ever removed. If rows were cleared before it
/// came, it may be split by them.
struct Tile {
  /// `in_rows` has as many rows as the piece is high.
  Tile(PieceType of_type, Orientation facing, int left, Rows in_rows);

  /// On the board without these rows.
  Piece piece(Rows cleared) const;

  Field cells;
  /// The cells above those.
  Field sky;
  Rows rows;
  /// The rows between its own, which must be cleared first.
  Rows gaps;
  /// The bottom left corner of its rectangle.
  Point spot;
  PieceType type;
  Orientation orientation;
};

inline Field field_of(const blocks::Board& board) { return resized<Field>(bits_of(board)); }

inline Field lowest_rows(int count) { return pc::lowest_rows<Field>(count); }

template <int Words>
Rows full_rows(const BoardBits<Words>& board) {
  Rows rows = 0;
  for (int word = 0; word < Words; ++word) {
    for (std::uint64_t marks = full_rows_of(board.words[word]); marks != 0; marks &= marks - 1)
      rows |= Rows{1} << (word * rows_per_word + std::countr_zero(marks) / columns);
  }
  return rows;
}

/// Every tile within the `open` cells that is split only by rows that they could complete.
std::vector<Tile> tiles_within(const Field& open, const Field& board);

/// The tile of a piece on the board without the `cleared` rows, if it is inside a `Field`.
std::optional<Tile> tile_of(const Piece& piece, Rows cleared);

/// The tiles of pieces that were played on the board.
std::vector<Tile> tiles_of(const Field& board, std::span<const Placed> pieces);
/// The other way round, with the tiles in the order of the indices.
std::vector<Placed> played(const Field& board, std::span<const Tile* const> tiles,
                           std::span<const int> order);

std::vector<const Tile*> addresses_of(std::span<const Tile> tiles);

}  // namespace tsumeru::bot::finder
