#pragma once

#include <array>
#include <vector>

#include "bot/finder/percent.h"
#include "bot/finder/placed.h"

namespace tsumeru::bot::finder {

/// One way to fill the lines, whatever the order of its pieces.
struct Solution {
  /// In an order in which they can be played.
  std::vector<Placed> pieces;
  /// Those that can play it. There is at least one.
  QueueSet queues;
};

struct PathAnswer {
  Ending ending = Ending::finished;
  /// In the same order on any number of threads.
  std::vector<Solution> solutions;
  /// The queues that have a solution.
  QueueSet solved;
};

/// Every solution: solution-finder's "unique" ones. The cells that `reserved` gives a piece's
/// colour must be filled by that type.
Result<PathAnswer> find_paths(const ClearQuestion& question, const Host& host = {},
                              const blocks::Board& reserved = blocks::Board());

/// The orders in which one solution's pieces can be played.
struct Orders {
  std::vector<std::vector<blocks::PieceType>> all;
  /// Those that some queue gives, with the hold if there is one.
  std::vector<std::vector<blocks::PieceType>> in_pattern;
};

/// For each of the solutions.
std::vector<Orders> orders_of(const ClearQuestion& question, std::span<const Solution> solutions);

/// The solutions with the queues that solution-finder gives them in its table by solution, and
/// compares them by under `--specified-only no`.
struct Reordered {
  /// Every order that the hold can put one of the question's queues in.
  pc::Pattern pattern;
  /// Each has those that can play one of its orders that are `in_pattern`.
  std::vector<Solution> solutions;
};

Result<Reordered> reordered(const ClearQuestion& question, std::span<const Solution> solutions);

/// solution-finder's "minimal" solutions, as indices: those that no other one can stand in for.
std::vector<int> minimal_solutions(std::span<const Solution> solutions);

/// By type, the queues that have a solution which leaves a piece of that type unplayed.
std::array<QueueSet, blocks::piece_type_count> saves_of(const pc::Pattern& pattern,
                                                        std::span<const Solution> solutions);

}  // namespace tsumeru::bot::finder
