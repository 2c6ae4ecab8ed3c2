#pragma once

#include <SDL.h>

#include <cstdint>
#include <optional>

// Two things that X11 knows and SDL doesn't pass on.

namespace tsumeru::desktop {

/// When the X server saw a key, button or property change, in its own milliseconds.
std::optional<std::uint32_t> x11_event_time(const SDL_SysWMEvent& event);

/// The scale that the user has set for the desktop; 1 if there is none or this isn't X11.
float x11_scale(SDL_Window* window);

}  // namespace tsumeru::desktop
