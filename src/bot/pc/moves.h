#pragma once

#include <vector>

#include "bot/pc/stock.h"
#include "bot/pc/target.h"

namespace tsumeru::bot::pc {

/// All the cells of so many rows.
template <class Bits>
Bits lowest_rows(int count) {
  Bits rows;
  for (std::uint64_t& word : rows.words) {
    word = (std::uint64_t{1} << std::clamp(count, 0, rows_per_word) * columns) - 1;
    count -= rows_per_word;
  }
  return rows;
}

/// The rows that are still to be cleared.
struct Region {
  BoardBits<most_lines / rows_per_word + 1> board;
  int lines = 0;

  friend bool operator==(const Region&, const Region&) = default;

  bool is_one_word() const { return lines <= rows_per_word; }
  /// Of a region of one word.
  std::uint64_t empty_cells() const {
    return ~board.words[0] & ((std::uint64_t{1} << lines * columns) - 1);
  }
};

/// A placement of a piece whose type is known.
struct Landing {
  Orientation orientation;
  /// 10 * y + x: see `spot_of`.
  std::uint8_t spot;
  /// How awkward the space that it leaves is to fill. Searches try the lowest first.
  std::uint8_t cost;

  Piece piece(PieceType type) const {
    return piece_at(type, orientation, {spot % columns, spot / columns});
  }
};

/// Whether the stock, with at most one piece left over, can even out the empty cells of the odd
/// and the even columns. Clearing rows doesn't change their difference.
bool can_balance_columns(const Region& region, Stock stock);

Region after(const Region& region, PieceType type, const Landing& move);

/// Replaces `moves` with those that stay inside the region and don't plainly spoil it, cheapest
/// first.
void list_moves(const Region& region, PieceType type, const Movement& movement,
                std::vector<Landing>& moves);

}  // namespace tsumeru::bot::pc
