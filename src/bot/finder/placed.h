#pragma once

#include <span>
#include <vector>

#include "blocks/board.h"
#include "bot/pc/stock.h"

namespace tsumeru::bot::finder {

/// A piece of a solution.
struct Placed {
  /// On the board as it stands when the piece is played, with the full rows gone.
  blocks::Piece piece;
  /// On the first board, as if no row were ever cleared. Cleared rows may lie between them.
  blocks::Cells cells;

  friend bool operator==(const Placed&, const Placed&) = default;
};

/// Plays the pieces, each on the board that the last one leaves.
std::vector<Placed> played_in_turn(blocks::Board board, std::span<const blocks::Piece> pieces);

pc::Stock stock_of(std::span<const Placed> pieces);

/// The board with all of the pieces on it in their colours, and no row cleared.
blocks::Board picture_of(blocks::Board board, std::span<const Placed> pieces);

}  // namespace tsumeru::bot::finder
