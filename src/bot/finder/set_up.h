#pragma once

#include <optional>
#include <vector>

#include "base/result.h"
#include "bot/finder/handling.h"
#include "bot/finder/host.h"
#include "bot/finder/placed.h"
#include "bot/pc/pattern.h"

namespace tsumeru::bot::finder {

enum class Holes : std::uint8_t {
  allowed,
  /// No empty cell may have a block anywhere above it.
  none_covered,
  /// No empty cell may be out of reach from above, by steps down and sideways.
  none_enclosed,
};

/// Something done to a solution's board before it is looked over for holes.
struct Touch {
  std::vector<blocks::Point> fills;
  /// Afterwards.
  bool clears_rows = false;
};

struct SetUpQuestion {
  blocks::Board board = blocks::Board();
  /// The cells that must be filled, those that may be, and those that may be or may be holes.
  blocks::Board fill = blocks::Board();
  blocks::Board margin = blocks::Board();
  blocks::Board free = blocks::Board();
  /// Rows above these are ignored.
  int lines = 0;
  pc::Pattern pattern;
  Handling handling;
  /// Whether a queue's pieces may be played in any order.
  bool is_combination = false;
  /// Without it, a combination uses only the pieces that fill the cells, and a queue all that have
  /// room.
  std::optional<int> piece_count;
  Holes holes = Holes::allowed;
  std::vector<Touch> touches;
};

/// All the pieces of a set-up.
struct Build {
  /// In an order in which they can be played.
  std::vector<Placed> pieces;
  /// How many such orders there are, whatever the pattern.
  std::int64_t orders = 0;
};

/// One way to fill the cells.
struct FoundSetUp {
  /// The pieces that fill them, which can be played by themselves.
  std::vector<Placed> core;
  /// Each way to put the rest of the pieces in the margin: solution-finder's "sub solutions". There
  /// is at least one.
  std::vector<Build> builds;
};

struct SetUpAnswer {
  Ending ending = Ending::finished;
  /// How many pieces each build has, or for a combination with no count, may have.
  int piece_count = 0;
  std::vector<FoundSetUp> solutions;
};

Result<SetUpAnswer> find_set_ups(const SetUpQuestion& question, const Host& host = {});

}  // namespace tsumeru::bot::finder
