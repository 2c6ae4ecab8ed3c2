#pragma once

#include <functional>
#include <memory>

#include "bot/pc/finder.h"
#include "bot/pc/pattern.h"
#include "bot/pc/successes.h"

namespace tsumeru::bot::pc {

struct Odds {
  std::int64_t success = 0;
  std::int64_t total = 0;

  friend bool operator==(const Odds&, const Odds&) = default;
};

/// Counts the queues of a pattern that have a perfect clear. One solution settles every queue that
/// the hold can turn into its order, so most need no search.
class Counter {
 public:
  /// Hears of a solution, and of how many more queues it serves.
  using OnSolution = std::function<void(const std::vector<Step>&, std::int64_t)>;

  /// Starts on all of the pattern. Counters that split one job between them should share their
  /// `successes`, which in the end has the answer for each queue.
  Counter(const Target& target, Pattern pattern, const Hold& hold = {},
          std::size_t most_bytes = default_memory, std::shared_ptr<Successes> successes = {});

  /// Starts again, on the queues numbered from `first` up to but not including `end`.
  void start(std::int64_t first, std::int64_t end);
  /// As `Finder::run`.
  bool run(std::int64_t nodes, const OnSolution& on_solution = {});

  /// Of the queues decided since the start.
  const Odds& odds() const { return odds_; }

 private:
  void start_queue();
  std::int64_t settle_queues();
  std::int64_t settle(Pattern::Start start, std::size_t turn, PieceType kept);

  Finder finder_;
  Pattern pattern_;
  Hold hold_;
  std::shared_ptr<Successes> successes_;
  std::vector<PieceType> queue_;
  std::int64_t index_ = 0;
  std::int64_t end_ = 0;
  Odds odds_;
  bool has_queue_ = false;
  int settling_steps_ = 0;
};

}  // namespace tsumeru::bot::pc
