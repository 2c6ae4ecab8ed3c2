#include "cli/board_option.h"

#include "blocks/board_text.h"
#include "interop/fumen.h"
#include "native/files.h"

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

}  // namespace

Result<blocks::Board> read_board_option(const std::string& option, const blocks::Board& empty) {
  if (option.empty()) return empty;
  if (interop::looks_like_fumen(option)) return board_from_fumen(option, empty);
  const Result<std::string> text = native::read_file(option, interop::most_fumen_bytes);
  if (!text) return text.error();
  if (interop::looks_like_fumen(*text)) return board_from_fumen(*text, empty);
  return blocks::parse_board(*text, empty);
}

std::string board_source(const std::string& option) {
  return interop::looks_like_fumen(option) ? "--board" : option;
}

}  // namespace tsumeru::cli
