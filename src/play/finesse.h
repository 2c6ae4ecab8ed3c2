#pragma once

#include <vector>

#include "play/placements.h"

namespace tsumeru::play {

/// A placement that took more presses than it needed.
struct Slip {
  blocks::Piece piece;
  int wasted = 0;
  /// From the spawn, without the hard drop.
  std::vector<blocks::Command> shortest;
};

/// Counts the presses of shifts and turns since the last hold, blocked ones too. Tucks and spins
/// are never slips.
std::optional<Slip> slip_in(const Placed& placed);

int wasted_presses(const Track& track);

}  // namespace tsumeru::play
