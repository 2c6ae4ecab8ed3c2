#pragma once

#include <span>
#include <vector>

#include "blocks/board.h"

namespace tsumeru::bot::finder {

/// A piece of a solution.
struct Placed {
  /// On the board as it stands when the piece is played, with the full rows gone.
  blocks::Piece piece;
  /// On the first board, as if no row were ever cleared. Cleared rows may lie between them.
  blocks::Cells cells;

  friend bool operator==(const Placed&, const Placed&) = default;
};

/// The board with all of the pieces on it in their colours, and no row cleared.
blocks::Board picture_of(blocks::Board board, std::span<const Placed> pieces);

}  // namespace tsumeru::bot::finder
