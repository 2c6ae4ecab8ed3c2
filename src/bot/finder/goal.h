#pragma once

#include <optional>

#include "blocks/piece.h"

namespace tsumeru::bot::finder {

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

/// What one piece did.
struct Deed {
  int lines = 0;
  blocks::Spin spin = blocks::Spin::none;
  bool needs_soft_drop = false;
  bool is_perfect_clear = false;
  bool is_last = false;
};

/// All that a goal remembers of the pieces so far.
struct Tally {
  std::uint8_t soft_drops = 0;
  std::uint8_t clears = 0;
  bool is_met = false;

  std::uint64_t bits() const { return soft_drops | clears << 8 | int{is_met} << 16; }
};

bool asks_nothing(const Goal& goal);
bool asks_for_spins(const Goal& goal);

/// None if the deed fails the goal.
std::optional<Tally> after(const Goal& goal, Tally tally, const Deed& deed);

}  // namespace tsumeru::bot::finder
