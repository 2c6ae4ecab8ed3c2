#pragma once

#include <array>

#include "blocks/board.h"

// For pictures of several pieces at once, in which full rows stay where they are.

namespace tsumeru::bot {

/// The cells of a piece that was placed after those rows had gone, with the rows put back.
inline blocks::Cells cells_among(const blocks::Piece& piece, blocks::RowSet cleared) {
  blocks::Cells cells = piece.cells();
  for (blocks::Point& cell : cells) {
    for (int y = 0; y <= cell.y; ++y) cell.y += static_cast<int>(cleared >> y & 1);
  }
  return cells;
}

/// The type that it looks like in a mirror.
constexpr blocks::PieceType mirror_image(blocks::PieceType type) {
  using Type = blocks::PieceType;
  constexpr std::array images{Type::I, Type::O, Type::T, Type::J, Type::L, Type::Z, Type::S};
  return images[static_cast<int>(type)];
}

/// Of a flat board ten wide. Its blocks keep their colours.
inline blocks::Board mirror_image(const blocks::Board& board) {
  blocks::Board image;
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < blocks::flat_width; ++x)
      image.set({blocks::flat_width - 1 - x, y}, board.at({x, y}));
  }
  return image;
}

}  // namespace tsumeru::bot
