#include "blocks/snapshot.h"

#include "blocks/board_text.h"

namespace tsumeru::blocks {

std::string to_string(const Snapshot& snapshot) {
  const Board& board = snapshot.board;
  std::vector<std::string> rows = rows_of(board, Lettering::pieces);
  std::reverse(rows.begin(), rows.end());
  const auto mark = [&](const std::optional<Piece>& piece, char letter) {
    if (!piece) return;
    for (const Point cell : board.cells_of(*piece)) {
      while (static_cast<int>(rows.size()) <= cell.y) rows.emplace_back(board.width(), '_');
      rows[cell.y][cell.x] = letter;
    }
  };
  mark(snapshot.ghost, ':');
  mark(snapshot.active, '@');

  const std::string next = letters_of(snapshot.next());
  std::string text =
      fmt::format("{} ms, score {}, lines {}, level {}, hold {}, next {}{}\n",
                  to_millis(snapshot.time), snapshot.stats.score, snapshot.stats.lines,
                  snapshot.stats.level, snapshot.held ? letter_of(*snapshot.held) : '-',
                  next.empty() ? "-" : next, snapshot.outcome == Outcome::playing ? "" : ", over");
  for (auto row = rows.rbegin(); row != rows.rend(); ++row) text += *row + '\n';
  return text;
}

}  // namespace tsumeru::blocks
