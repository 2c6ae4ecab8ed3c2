#pragma once

#include <optional>
#include <vector>

#include "base/result.h"
#include "blocks/board.h"
#include "bot/finder/handling.h"
#include "bot/finder/host.h"
#include "bot/finder/queue_set.h"
#include "bot/pc/pattern.h"

namespace tsumeru::bot::finder {

inline constexpr int most_cover_lines = 24;
inline constexpr int most_cover_pieces = 60;

/// Pieces to be put in given places, in any order that works.
struct SetUp {
  blocks::Board board = blocks::Board();
  /// As a fumen's pages have them: each on the board that those before it leave, with its full rows
  /// gone. They may hang in the air.
  std::vector<blocks::Piece> pieces;
};

SetUp mirrored(const SetUp& set_up);

/// What must happen on the way, besides every piece getting to its place.
struct Goal {
  enum class Kind : std::uint8_t {
    /// Every clear has at least `lines`.
    lines,
    /// The same, but a perfect clear may have fewer.
    lines_or_perfect_clear,
    quad,
    quad_last,
    /// A T-spin of at least `lines`; with none, any that clears a line, even a mini.
    t_spin,
    /// Every clear is a quad or a T-spin.
    back_to_back,
  };

  Kind kind = Kind::lines;
  int lines = 0;
  /// For `t_spin`: the first so many clears must be quads or T-spins.
  int starting_back_to_back = 0;
  /// For the two kinds with `lines` in their names.
  std::optional<int> most_soft_drops;
  std::optional<int> most_clears;
};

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
