#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "blocks/board.h"

namespace tsumeru::blocks {

/// Reads rows from top to bottom, resting on the floor, into a copy of the `empty` board.
/// `_` or `.` is an empty cell; `X`, `#`, `G` or a piece letter is a filled one.
Result<Board> parse_board(std::string_view text, const Board& empty = Board());

enum class Lettering : std::uint8_t { plain, pieces };

/// `_`, `X`, or with `Lettering::pieces` the letter of the piece that the block came from.
char letter_of(Block block, Lettering lettering);

/// From top to bottom, without the empty rows on top.
std::vector<std::string> rows_of(const Board& board, Lettering lettering = Lettering::plain);

}  // namespace tsumeru::blocks
