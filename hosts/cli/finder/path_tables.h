#pragma once

#include <span>

#include "bot/finder/path.h"
#include "cli/finder/inputs.h"

// The CSV files of `path`, one for each --key. Their headings are solution-finder's.

namespace tsumeru::cli::finder {

struct PathTable {
  const ClearInput& input;
  std::span<const bot::finder::Solution> solutions;
  /// For each of the solutions.
  std::vector<std::string> fumens;

  /// solution-finder counts a solution's queues among all orders that the hold can make of the
  /// pattern's, so its tables do too.
  bot::finder::Reordered by_hold() const {
    return or_refuse(reordered(input.question, solutions), input.patterns.source);
  }
};

/// A row for each solution.
void write_by_solution(const PathTable& table, Output& csv);
/// A row for each queue, as often as the pattern gives it. Logs the share that have a solution.
void write_by_queue(const PathTable& table, Output& csv, Output& log);
/// A row for each set of pieces that a queue could use. Logs their number.
void write_by_pieces(const PathTable& table, Output& csv, Output& log);

}  // namespace tsumeru::cli::finder
