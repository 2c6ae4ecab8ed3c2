#include "cli/board_option.h"

#include "base/strings.h"
#include "blocks/board_text.h"
#include "cli/text_file.h"
#include "interop/finder/field.h"

namespace tsumeru::cli {
namespace {

Result<blocks::Board> board_from_fumen(std::string_view text, const blocks::Board& board) {
  const auto pages = interop::decode_fumen(text);
  if (!pages) return pages.error();
  const blocks::Board& first = pages->front().board;
  if (first.width() != board.width()) {
    return fail({"a fumen is {} wide, but the board is {} wide",
                 "テト譜の幅は{}マスですが、盤面の幅は{}マスです"},
                first.width(), board.width());
  }
  return first;
}

Result<SolverBoard> solver_board_from_fumen(std::string_view text, int number) {
  const Result<interop::FumenPage> page = interop::settled_page(text, number);
  if (!page) return page.error();
  return SolverBoard{.board = page->board, .comment = page->comment};
}

/// In a board file # is a block, so only one with a space beside it starts a comment.
std::string without_comments(std::string_view text) {
  std::string kept;
  for (text = without_bom(text); !text.empty(); kept += '\n') {
    const std::string_view line = trim(pop_line(text));
    const bool is_comment = line == "#" || line.starts_with("# ") ||
                            (line.starts_with('#') && interop::looks_like_fumen(line));
    if (!is_comment) kept += line.substr(0, line.find(" #"));
  }
  return kept;
}

}  // namespace

Result<blocks::Board> read_board_option(const std::string& option, const blocks::Board& empty) {
  if (option.empty()) return empty;
  if (interop::looks_like_fumen(option)) return board_from_fumen(option, empty);
  const Result<std::string> text = read_text_file(option, interop::most_fumen_bytes);
  if (!text) return text.error();
  if (interop::looks_like_fumen(*text)) return board_from_fumen(*text, empty);
  return blocks::parse_board(*text, empty);
}

Result<SolverBoard> read_solver_board(const std::string& option, int page) {
  if (interop::looks_like_fumen(option)) return solver_board_from_fumen(option, page);
  const Result<std::string> file =
      option.empty() ? std::string() : read_text_file(option, interop::most_fumen_bytes);
  if (!file) return file.error();
  const std::string text = without_comments(*file);
  if (interop::looks_like_fumen(text)) return solver_board_from_fumen(text, page);
  if (page != 1) return fail({"only a fumen has pages", "ページがあるのはテト譜だけです"});

  const Result<blocks::Board> board = blocks::parse_board(text);
  if (board) return SolverBoard{*board};
  const Result<interop::FieldFile> field = interop::parse_field_file(*file);
  if (field && field->height) return SolverBoard{field->drawing.board, field->height};
  std::string_view rest = trim(text);
  const bool starts_with_height = parse_integer<std::int8_t>(pop_line(rest)).has_value();
  return starts_with_height && !field ? field.error() : board.error();
}

std::string board_source(const std::string& option) {
  return option.empty() || interop::looks_like_fumen(option) ? "--board" : option;
}

}  // namespace tsumeru::cli
