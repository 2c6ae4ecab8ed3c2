#pragma once

#include <SDL.h>

#include <memory>

#include "desktop/canvas.h"

namespace tsumeru::desktop {

/// Shows a canvas in a window.
class Display {
 public:
  virtual ~Display() = default;

  virtual Canvas& canvas() = 0;
  /// Shows what was last drawn.
  virtual void present() = 0;
  /// The window has lost what it showed.
  virtual void expose() {}
  virtual bool waits_for_vsync() const { return false; }
};

/// Null if the window gets no GPU. Unless `allow_emulated`, one that runs on the CPU is refused,
/// since the software display is several times as fast.
std::unique_ptr<Display> make_gpu_display(SDL_Window* window, bool allow_emulated);
std::unique_ptr<Display> make_software_display(SDL_Window* window);

constexpr SDL_Rect to_sdl(const gfx::PixelRect& rect) { return {rect.x, rect.y, rect.w, rect.h}; }

}  // namespace tsumeru::desktop
