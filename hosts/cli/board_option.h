#pragma once

#include <string>

#include "base/result.h"
#include "blocks/board.h"

namespace tsumeru::cli {

inline constexpr const char* board_option_help =
    "A board file, - for standard input, or a fumen (default: empty)";

/// The board that `--board` names, in a copy of `empty`. The option is empty, a file, "-", a fumen
/// or a file that holds a fumen. Of a fumen, the first page counts.
Result<blocks::Board> read_board_option(const std::string& option,
                                        const blocks::Board& empty = blocks::Board());

/// What to `report` as the source of an error from `read_board_option`.
std::string board_source(const std::string& option);

}  // namespace tsumeru::cli
