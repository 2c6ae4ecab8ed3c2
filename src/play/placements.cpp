#include "play/placements.h"

namespace tsumeru::play {

std::optional<Placed> PlacementReader::next() {
  while (!cursor_.game().active()) {
    if (!cursor_.step(track_->end)) return std::nullopt;
  }
  const std::size_t first = cursor_.position();
  const blocks::Game before = cursor_.game();
  for (blocks::Events events; cursor_.step(track_->end, &events); events.clear()) {
    for (const blocks::Event& event : events) {
      if (const auto* lock = std::get_if<blocks::Locked>(&event.what)) {
        return Placed{before,
                      {lock->piece, lock->clear.spin},
                      std::span(track_->log).subspan(first, cursor_.position() - first)};
      }
    }
  }
  return std::nullopt;
}

}  // namespace tsumeru::play
