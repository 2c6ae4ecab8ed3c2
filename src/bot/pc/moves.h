#pragma once

#include <vector>

#include "bot/pc/goal.h"
#include "bot/pc/stock.h"

namespace tsumeru::bot::pc {

/// The rows that are still to be cleared.
struct Well {
  Field<most_lines / rows_per_word + 1> field;
  int lines = 0;

  friend bool operator==(const Well&, const Well&) = default;

  bool is_one_word() const { return lines <= rows_per_word; }
  /// Of a well of one word.
  std::uint64_t empty_cells() const {
    return ~field.words[0] & ((std::uint64_t{1} << lines * columns) - 1);
  }
};

/// A placement of a piece whose type is known.
struct Move {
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
bool can_balance_columns(const Well& well, Stock stock);

Well after(const Well& well, PieceType type, const Move& move);

/// Replaces `moves` with those that stay inside the well and don't plainly spoil it, cheapest
/// first.
void list_moves(const Well& well, PieceType type, const Movement& movement,
                std::vector<Move>& moves);

}  // namespace tsumeru::bot::pc
