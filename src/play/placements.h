#pragma once

#include <optional>
#include <span>

#include "bot/placements.h"
#include "play/replay.h"

namespace tsumeru::play {

/// One piece of a game.
struct Placed {
  /// When the piece spawned, before any hold.
  blocks::Game before;
  bot::Placement placement;
  /// The log from the spawn to the lock.
  std::span<const Input> inputs;
};

/// Reads a track piece by piece.
class PlacementReader {
 public:
  /// The track must outlive it, and what it returns.
  explicit PlacementReader(const Track& track) : track_(&track), cursor_(track) {}

  /// Nothing after the last lock.
  std::optional<Placed> next();

 private:
  const Track* track_;
  TrackCursor cursor_;
};

}  // namespace tsumeru::play
