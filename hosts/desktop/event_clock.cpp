#include "desktop/event_clock.h"

#include "desktop/x11.h"

namespace tsumeru::desktop {

Micros ForeignClock::to_local(std::uint32_t foreign_ms, Micros now) {
  // A longer wait is more likely a jump of one of the clocks, as after suspending.
  constexpr std::uint32_t longest_wait_ms = 5000;
  const auto offset_ms = static_cast<std::uint32_t>(to_millis(now)) - foreign_ms;
  // A smaller offset than ever wraps round to a long wait too.
  if (!offset_ms_ || offset_ms - *offset_ms_ > longest_wait_ms) offset_ms_ = offset_ms;
  return now - millis(offset_ms - *offset_ms_);
}

Micros EventClock::time_of(const SDL_Event& event, Micros now) {
  switch (event.type) {
    case SDL_SYSWMEVENT:
      server_time_.reset();
      if (const auto time = x11_event_time(event.syswm))
        server_time_ = server_.to_local(*time, now);
      break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
    case SDL_TEXTINPUT:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (server_time_) return *server_time_;
      break;
    default: break;
  }
  return now - millis(SDL_GetTicks() - event.common.timestamp);
}

void EventClock::end_batch() { server_time_.reset(); }

}  // namespace tsumeru::desktop
