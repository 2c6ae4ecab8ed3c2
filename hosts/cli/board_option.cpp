#include "cli/board_option.h"

#include "blocks/board_text.h"
#include "native/files.h"

namespace tsumeru::cli {

Result<blocks::Board> read_board_option(const std::string& option, const blocks::Board& empty) {
  constexpr std::size_t most_bytes = 1 << 20;
  if (option.empty()) return empty;
  const Result<std::string> text = native::read_file(option, most_bytes);
  if (!text) return text.error();
  return blocks::parse_board(*text, empty);
}

std::string board_source(const std::string& option) { return option; }

}  // namespace tsumeru::cli
