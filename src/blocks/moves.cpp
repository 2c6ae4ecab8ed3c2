#include "blocks/moves.h"

#include "blocks/kicks.h"

namespace tsumeru::blocks {
namespace {

Piece moved_on(const Board& board, const Piece& piece, Point by) {
  Piece moved = piece.moved(by);
  moved.x = board.column(moved.x);
  return moved;
}

/// The three-corner rule.
Spin judge_spin(const Board& board, const Piece& piece, bool is_upgraded) {
  if (piece.type != PieceType::T) return Spin::none;
  const auto corner = [&](int x, int y) {
    return board.is_solid(Point{piece.x, piece.y} + oriented({x, y}, piece.orientation)) ? 1 : 0;
  };
  const int front = corner(-1, 1) + corner(1, 1);
  const int back = corner(-1, -1) + corner(1, -1);
  if (front + back < 3) return Spin::none;
  return front == 2 || is_upgraded ? Spin::full : Spin::mini;
}

}  // namespace

Piece spawn_of(const Board& board, PieceType type) {
  return {type, Orientation::north, (board.width() - 1) / 2, well_height};
}

std::optional<Piece> shifted(const Board& board, const Piece& piece, int direction) {
  const Piece moved = moved_on(board, piece, {direction, 0});
  if (!board.fits(moved)) return std::nullopt;
  return moved;
}

bool would_cross_seam(const Board& board, const Piece& piece, int direction) {
  if (!board.wraps()) return false;
  const int left = piece.x + piece.shape().low.x;
  const int right = piece.x + piece.shape().high.x;
  const bool is_astride = left < 0 || right >= board.width();
  return !is_astride && (left + direction < 0 || right + direction >= board.width());
}

std::optional<Rotation> rotated(const Board& board, const Piece& piece, Turn turn) {
  const Piece unkicked{piece.type, turned(piece.orientation, turn), piece.x, piece.y};
  const Kicks& kicks = kicks_of(piece.type, piece.orientation, turn);
  for (int kick = 0; kick < kicks.count; ++kick) {
    const Piece kicked = moved_on(board, unkicked, kicks.offsets[kick]);
    if (!board.fits(kicked)) continue;
    const bool is_upgraded = kick == upgrading_kick && turn != Turn::half;
    return Rotation{kicked, judge_spin(board, kicked, is_upgraded), kick};
  }
  return std::nullopt;
}

Piece dropped(const Board& board, Piece piece) {
  piece.y -= std::max(0, piece.lowest_row() - board.height());
  const Cells cells = board.cells_of(piece);
  const auto is_free = [&](int fall) {
    const auto row_from = [&](int cell) {
      return board.row(cells[cell].y - fall) >> cells[cell].x;
    };
    return ((row_from(0) | row_from(1) | row_from(2) | row_from(3)) & 1) == 0;
  };
  const int room = piece.lowest_row();
  int fall = 0;
  while (fall < room && is_free(fall + 1)) ++fall;
  return piece.moved({0, -fall});
}

}  // namespace tsumeru::blocks
