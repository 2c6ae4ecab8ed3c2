#include "bot/field.h"

#include <cassert>

namespace tsumeru::bot {

TallField field_of(const blocks::Board& board) {
  assert(board.width() == columns && !board.wraps());
  TallField field;
  for (int y = 0; y < board.height(); ++y) add_cells(field, board.row(y), {0, y});
  return field;
}

}  // namespace tsumeru::bot
