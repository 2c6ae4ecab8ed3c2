#pragma once

#include <SDL.h>

#include <cstdint>
#include <optional>

#include "base/time.h"

namespace tsumeru::desktop {

/// Turns another clock's wrapping milliseconds into our time. The clocks' offset is taken from the
/// event that reached us soonest.
class ForeignClock {
 public:
  /// Never later than `now`.
  Micros to_local(std::uint32_t foreign_ms, Micros now);

 private:
  std::optional<std::uint32_t> offset_ms_;
};

/// When events happened. SDL stamps an event as it fetches it, which is late after a long frame,
/// so the X server's time is used where there is one.
class EventClock {
 public:
  /// Must see every event, in order.
  Micros time_of(const SDL_Event& event, Micros now);
  /// Call when the queue is empty, as an IME may later send text that no X event comes before.
  void end_batch();

 private:
  ForeignClock server_;
  /// Of the X event that SDL's next events are made from.
  std::optional<Micros> server_time_;
};

}  // namespace tsumeru::desktop
