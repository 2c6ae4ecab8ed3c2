#pragma once

#include <optional>
#include <vector>

#include "gfx/geometry.h"
#include "pack/shapes.h"

namespace tsumeru::app::cats {

/// The long cat while it is led through the box a cell at a time, with its body following.
class Trail {
 public:
  Trail() = default;
  explicit Trail(const pack::Placement& noodle);

  /// Head first, and no more than the cat is long.
  const std::vector<pack::Cell>& path() const { return path_; }
  pack::Cells cells() const;
  /// Once it is at its full length.
  std::optional<pack::Placement> placement() const;

  /// Draws it on to `cell` of `room` by whichever end is beside that. If no part is, it starts
  /// again there. Returns whether it moved.
  bool lead_to(pack::Cell cell, pack::Cells room);
  /// Makes `cell`, which it lies on, its head's place. If it is that already, the head leaves it.
  void back_to(pack::Cell cell);

 private:
  bool step_to(pack::Cell cell);

  std::vector<pack::Cell> path_;
};

/// The long cat in the gap of `room` that `cell` is in, if it fills that exactly.
std::optional<pack::Placement> poured_into(pack::Cells room, pack::Cell cell);

/// Tells a pointer that goes to and fro on a cat from one that is passing.
class Rubbing {
 public:
  /// `at` is in CSS pixels. Returns whether the pointer has just turned back, and not for the first
  /// time on this cat.
  bool follow(std::optional<int> cat, gfx::Point at);

 private:
  std::optional<int> cat_;
  gfx::Point last_;
  gfx::Point heading_;
  int turns_ = 0;
};

}  // namespace tsumeru::app::cats
