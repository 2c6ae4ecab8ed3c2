#include "cli/finder/solutions.h"

#include <algorithm>

#include "bot/pc/pattern.h"
#include "cli/finder/inputs.h"
#include "interop/finder/field.h"
#include "interop/quiz.h"

namespace tsumeru::cli::finder {
namespace {

using blocks::Orientation;
using bot::finder::Placed;

blocks::Board in_grey(blocks::Board board) {
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < board.width(); ++x) {
      if (board.is_solid({x, y})) board.set({x, y}, blocks::Block::garbage);
    }
  }
  return board;
}

/// Of the orientations that cover the same cells, the one that solution-finder names.
blocks::Piece as_named(const blocks::Piece& piece) {
  using Type = blocks::PieceType;
  const bool is_upright = static_cast<int>(piece.orientation) % 2 == 1;
  blocks::Piece named = piece;
  if (piece.type == Type::O) named.orientation = Orientation::north;
  if (piece.type == Type::I || piece.type == Type::S)
    named.orientation = is_upright ? Orientation::west : Orientation::north;
  if (piece.type == Type::Z)
    named.orientation = is_upright ? Orientation::east : Orientation::north;
  return named.moved(piece.shape().low - named.shape().low);
}

}  // namespace

interop::FumenPage page_of(const blocks::Board& board, Pieces pieces, std::string comment) {
  return {.board = picture_of(in_grey(board), pieces), .comment = std::move(comment)};
}

std::string fumen_of(const blocks::Board& board, Pieces pieces, bool is_split) {
  std::vector<interop::FumenPage> pages;
  if (is_split && !pieces.empty()) {
    interop::Quiz quiz;
    for (const Placed& placed : pieces) quiz.queue.push_back(placed.piece.type);
    interop::FumenPage page{.board = in_grey(board), .comment = to_comment(quiz)};
    for (const Placed& placed : pieces) {
      page.board.remove_rows(page.board.full_rows());
      page.piece = as_named(placed.piece);
      pages.push_back(page);
      page.board.place(placed.piece);
      page.comment = interop::comment_after(page.comment, placed.piece.type);
    }
  } else {
    pages.push_back(page_of(board, pieces, order_of(pieces)));
  }
  // A field file may be a row taller than a fumen.
  for (interop::FumenPage& page : pages) page.board = cropped(page.board, interop::fumen_rows);
  return or_refuse(interop::encode_fumen(pages, interop::Quizzes::carried), "a solution");
}

std::string order_of(Pieces pieces) {
  std::string letters;
  for (const Placed& placed : pieces) letters += letter_of(placed.piece.type);
  return letters;
}

std::string letters_of(bot::pc::Stock stock) {
  std::string letters;
  for (const blocks::PieceType type : bot::pc::queue_order)
    letters.append(stock.count(type), letter_of(type));
  return letters;
}

std::string names_of(Pieces pieces) {
  std::string names;
  for (const Placed& placed : pieces)
    names += (names.empty() ? "" : " ") + interop::finder_name_of(as_named(placed.piece));
  return names;
}

std::string steps_of(Pieces pieces) {
  std::string steps;
  for (const Placed& placed : pieces) {
    const auto [type, orientation, x, y] = as_named(placed.piece);
    steps += fmt::format("{}{},{},{},{}", steps.empty() ? "" : ";", letter_of(type),
                         "0R2L"[static_cast<int>(orientation)], x, y);
  }
  return steps;
}

}  // namespace tsumeru::cli::finder
