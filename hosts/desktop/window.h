#pragma once

#include <SDL.h>

#include <memory>
#include <optional>
#include <string>

#include "base/result.h"
#include "base/time.h"
#include "desktop/display.h"
#include "desktop/renderer.h"
#include "ui/input.h"

namespace tsumeru::desktop {

/// The one window, and SDL for as long as it is open.
class Window {
 public:
  static Result<std::unique_ptr<Window>> open(bool is_booth);

  ui::Viewport viewport() const;
  /// From SDL's window coordinates to CSS pixels.
  gfx::Point to_css(int x, int y) const { return {x / scale_, y / scale_}; }

  void draw(const gfx::Frame& frame, const ui::Viewport& viewport);
  void expose() { display_->expose(); }
  void forget_texts() { renderer_->forget_texts(); }
  /// The least time from the start of one frame to the start of the next.
  Micros frame_interval() const;

  bool is_full_screen() const;
  void set_full_screen(bool on);
  std::string clipboard_text() const;
  /// The text that was last dropped, if the system has it in a better state than SDL's events do.
  std::optional<std::string> dropped_text() const;
  /// Lets keys through the IME, with its candidates beside `field`; or with nothing, bypasses it.
  /// What is being composed comes as events if the app shows it, and else the IME's window does.
  void set_text_input(const std::optional<gfx::Rect>& field, bool app_shows_composing);

 private:
  struct Sdl {
    ~Sdl() { SDL_Quit(); }
  };

  Window() = default;
  bool create();
  void place();

  Sdl sdl_;
  Owned<SDL_Window, SDL_DestroyWindow> window_;
  std::unique_ptr<Display> display_;
  std::optional<Renderer> renderer_;
  /// Window coordinates to a CSS pixel. Only X11 leaves scaling to the program.
  float scale_ = 1;
  std::optional<gfx::Rect> text_field_;
};

}  // namespace tsumeru::desktop
