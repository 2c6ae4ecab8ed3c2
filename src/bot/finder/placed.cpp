#include "bot/finder/placed.h"

#include <algorithm>

#include "bot/pictures.h"

namespace tsumeru::bot::finder {

std::vector<Placed> played_in_turn(blocks::Board board, std::span<const blocks::Piece> pieces) {
  std::vector<Placed> all;
  for (const blocks::Piece& piece : pieces) {
    Placed& placed = all.emplace_back(Placed{piece, cells_among(piece, board.full_rows())});
    for (Point& cell : placed.cells) {
      cell.y = std::min(cell.y, blocks::board_height - 1);
      board.set(cell, block_of(piece.type));
    }
  }
  return all;
}

pc::Stock stock_of(std::span<const Placed> pieces) {
  pc::Stock stock;
  for (const Placed& placed : pieces) stock = stock.with(placed.piece.type);
  return stock;
}

blocks::Board picture_of(blocks::Board board, std::span<const Placed> pieces) {
  for (const Placed& placed : pieces) {
    for (const Point cell : placed.cells) board.set(cell, blocks::block_of(placed.piece.type));
  }
  return board;
}

}  // namespace tsumeru::bot::finder
