#pragma once

#include <vector>

#include "base/result.h"
#include "blocks/board.h"
#include "bot/finder/handling.h"
#include "bot/finder/host.h"

namespace tsumeru::bot::finder {

struct RenQuestion {
  blocks::Board board = blocks::Board();
  std::vector<blocks::PieceType> queue;
  Handling handling;
  /// How many to list.
  int most_routes = 100;
};

struct RenAnswer {
  Ending ending = Ending::finished;
  /// By the number of pieces, how many routes end there. The last is the longest. As in
  /// solution-finder, routes that meet on the way count as one.
  std::vector<std::int64_t> counts;
  /// Longest first. Each piece clears a line, and is on the board as it then stands.
  std::vector<std::vector<blocks::Piece>> routes;

  /// One less than the clears in a row: -1 if nothing can be cleared.
  int longest() const { return static_cast<int>(counts.size()) - 2; }
};

Result<RenAnswer> find_ren(const RenQuestion& question, const Host& host = {});

}  // namespace tsumeru::bot::finder
