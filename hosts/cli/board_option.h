#pragma once

#include <optional>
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

struct SolverBoard {
  blocks::Board board = blocks::Board();
  /// From the first line of a field file.
  std::optional<int> height;
  /// A fumen's.
  std::string comment;
};

/// The same as solution-finder would read it: the file may be one of its field files, and the piece
/// on the fumen's page is placed.
Result<SolverBoard> read_solver_board(const std::string& option, int page);

/// What to `report` as the source of an error from either.
std::string board_source(const std::string& option);

}  // namespace tsumeru::cli
