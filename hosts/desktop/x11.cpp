#include "desktop/x11.h"

#include <SDL_syswm.h>

#include <algorithm>

// Xlib's macro would replace our own type in a unity build.
#undef Status

namespace tsumeru::desktop {

std::optional<std::uint32_t> x11_event_time(const SDL_SysWMEvent& event) {
  if (event.msg->subsystem != SDL_SYSWM_X11) return std::nullopt;
  const XEvent& native = event.msg->msg.x11.event;
  // An event that another program made up has whatever time that program chose.
  if (native.xany.send_event != 0) return std::nullopt;
  switch (native.type) {
    case KeyPress:
    case KeyRelease: return native.xkey.time;
    case ButtonPress:
    case ButtonRelease: return native.xbutton.time;
    case PropertyNotify: return native.xproperty.time;
    default: return std::nullopt;
  }
}

float x11_scale(SDL_Window* window) {
  SDL_SysWMinfo info;
  SDL_VERSION(&info.version);
  if (SDL_GetWindowWMInfo(window, &info) == SDL_FALSE || info.subsystem != SDL_SYSWM_X11) return 1;
  constexpr int unscaled_dpi = 96;
  const char* dpi = XGetDefault(info.info.x11.display, "Xft", "dpi");
  return dpi == nullptr ? 1 : std::clamp(SDL_atoi(dpi) / float{unscaled_dpi}, 1.0F, 4.0F);
}

}  // namespace tsumeru::desktop
