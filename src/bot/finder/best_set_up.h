#pragma once

#include <vector>

#include "bot/finder/cover.h"

namespace tsumeru::bot::finder {

/// The choice for queues that start alike.
struct BestSetUp {
  /// They are the `total` queues of the longer pattern from this number on.
  std::int64_t first_queue = 0;
  std::int64_t total = 0;
  /// The earliest of the best, or -1 if they can build none.
  int set_up = -1;
  /// How many of them can build it and then make the perfect clear.
  std::int64_t success = 0;
};

struct BestSetUps {
  Ending ending = Ending::finished;
  std::vector<BestSetUp> choices;
};

/// The pattern runs on to a perfect clear of `lines` rows of each set-up's first board. The player
/// sees `seen` pieces, and picks the set-up with the best odds of those that they can build.
Result<BestSetUps> find_best_set_ups(const CoverQuestion& question, int seen, int lines,
                                     const Host& host = {});

}  // namespace tsumeru::bot::finder
