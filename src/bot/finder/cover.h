#pragma once

#include <vector>

#include "base/result.h"
#include "blocks/board.h"
#include "bot/finder/goal.h"
#include "bot/finder/handling.h"
#include "bot/finder/host.h"
#include "bot/finder/queue_set.h"
#include "bot/pc/pattern.h"

namespace tsumeru::bot::finder {

/// Pieces to be put in given places, in any order that works.
struct SetUp {
  blocks::Board board = blocks::Board();
  /// As a fumen's pages have them: each on the board that those before it leave, with its full rows
  /// gone. They may hang in the air.
  std::vector<blocks::Piece> pieces;
};

SetUp mirrored(const SetUp& set_up);

struct CoverQuestion {
  std::vector<SetUp> set_ups;
  pc::Pattern pattern;
  Handling handling;
  Goal goal;
  /// So many of a set-up's last pieces may be soft dropped, whatever the handling.
  int last_soft_drops = 0;
  /// A queue counts only for the first set-up that it can build.
  bool has_priority = false;
};

struct CoverAnswer {
  Ending ending = Ending::finished;
  /// For each set-up, the queues that can build it.
  std::vector<QueueSet> each;
  QueueSet any;
  QueueSet all;
};

Result<CoverAnswer> find_cover(const CoverQuestion& question, const Host& host = {});

}  // namespace tsumeru::bot::finder
