#include "blocks/board_text.h"

#include "base/strings.h"

namespace tsumeru::blocks {
namespace {

std::optional<Block> block_from(char letter) {
  if (const auto type = piece_type_from(letter)) return block_of(*type);
  switch (to_upper(letter)) {
    case '_':
    case '.': return Block::empty;
    case 'X':
    case '#':
    case 'G': return Block::garbage;
    default: return std::nullopt;
  }
}

Status check_row(std::string_view row, int line, int width) {
  for (std::size_t x = 0; x < row.size(); ++x) {
    if (block_from(row[x])) continue;
    return fail_at(line,
                   {"\"{}\" in column {} is not a cell: use _ or . for empty, and X, #, G or a "
                    "piece letter for filled",
                    "「{}」({}列目)はマスとして読めません。空きは _ か .、ブロックは X、#、G "
                    "かピースの文字で書いてください"},
                   first_character(row.substr(x)), x + 1);
  }
  if (static_cast<int>(row.size()) != width) {
    return fail_at(line,
                   {"the row has {} cells, but the board is {} wide",
                    "この行は{}マスですが、盤面の幅は{}マスです"},
                   row.size(), width);
  }
  return Done{};
}

}  // namespace

Result<Board> parse_board(std::string_view text, const Board& empty) {
  if (text.find('\0') != std::string_view::npos) {
    return fail({"the board is not UTF-8 text", "盤面がUTF-8のテキストではありません"});
  }
  text = without_bom(text);
  std::vector<std::string_view> rows;
  for (int line = 1; !text.empty(); ++line) {
    const std::string_view row = trim(pop_line(text));
    if (row.empty()) continue;
    if (const Status checked = check_row(row, line, empty.width()); !checked)
      return checked.error();
    if (rows.size() == board_height) {
      return fail_at(line, {"the board has more than {} rows", "盤面が{}行を超えています"},
                     board_height);
    }
    rows.push_back(row);
  }
  Board board = empty;
  int y = static_cast<int>(rows.size());
  for (const std::string_view row : rows) {
    --y;
    for (int x = 0; x < board.width(); ++x) board.set({x, y}, *block_from(row[x]));
  }
  return board;
}

char letter_of(Block block, Lettering lettering) {
  if (block == Block::empty) return '_';
  if (block == Block::garbage || lettering == Lettering::plain) return 'X';
  return letter_of(static_cast<PieceType>(block));
}

std::vector<std::string> rows_of(const Board& board, Lettering lettering) {
  std::vector<std::string> rows;
  for (int y = board.height() - 1; y >= 0; --y) {
    std::string& row = rows.emplace_back();
    for (int x = 0; x < board.width(); ++x) row += letter_of(board.at({x, y}), lettering);
  }
  return rows;
}

}  // namespace tsumeru::blocks
