#pragma once

#include "base/result.h"
#include "blocks/board.h"
#include "bot/finder/handling.h"
#include "bot/finder/host.h"
#include "bot/finder/queue_set.h"
#include "bot/pc/pattern.h"

namespace tsumeru::bot::finder {

/// A perfect clear of exactly so many lines. A piece in the hold is the first of each queue.
struct ClearQuestion {
  blocks::Board board = blocks::Board();
  int lines = 4;
  pc::Pattern pattern;
  Handling handling;
};

/// How many pieces it takes, or why it can't be asked.
Result<int> pieces_needed(const ClearQuestion& question, int most_lines);

struct PercentAnswer {
  Ending ending = Ending::finished;
  /// The queues that have a perfect clear, and those that have none.
  QueueSet solved;
  QueueSet failed;
};

Result<PercentAnswer> find_percent(const ClearQuestion& question, const Host& host = {});

}  // namespace tsumeru::bot::finder
