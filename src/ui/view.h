#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "base/time.h"
#include "gfx/painter.h"
#include "ui/interaction.h"
#include "ui/looks.h"
#include "ui/theme.h"

namespace tsumeru::ui {

/// CSS pixels to a layout unit. Screens then see at least 360x640 upright or 640x360 on its side,
/// and a large display shows the same layout as a laptop, only bigger.
float unit_for(gfx::Size css_size);

/// What every screen is laid out for. Lengths are in layout units.
struct Surroundings {
  gfx::Rect canvas;
  gfx::Rect safe_area;
  Language language = Language::english;
  Micros now = 0;
  bool reduced_motion = false;
  Looks looks;
  /// The focus is marked only for those who steer by it, with keys or a pad.
  bool shows_focus = true;
  /// Text fields are native inputs that draw their own text.
  bool has_native_fields = false;
  /// The length of a CSS pixel.
  float css_pixel = 1;
};

struct ControlState {
  bool focused = false;
  bool hovered = false;
  bool pressed = false;
};

/// One pass over a screen, which paints itself and declares its controls as it goes.
class View : public Surroundings {
 public:
  View(const Surroundings& surroundings, gfx::Painter& frame_painter, Interaction& interaction);

  gfx::Painter& painter;
  Theme theme;

  /// Whether particles, flashes and kicks are wanted.
  bool is_lively() const { return !reduced_motion && !looks.is_plain; }
  bool is_upright() const { return safe_area.h > safe_area.w; }

  /// The text in the player's language, with its values filled in.
  template <class... Values>
  std::string say(const Text& text, const Values&... values) const {
    return Message::fill(language, text, values...);
  }
  const std::string& say_message(const Message& message) const { return message.in(language); }

  /// Declares a control without painting it. A widget with no id gets one by its place in order.
  ControlState add(Control control);

  /// A list that scrolls. `fill(column)` cuts its rows off the top of `column`.
  void scroll(const std::string& id, const gfx::Rect& rect,
              const std::function<void(gfx::Rect&)>& fill);

  /// Asks for another frame as soon as the display can show one.
  void animate() { wake_at(now); }
  void wake_at(Micros time) { wake_ = std::min(wake_, time); }
  Micros wake() const { return wake_; }

  /// Those declared so far.
  std::span<const Control> controls() const { return controls_; }
  std::vector<Control> take_controls() { return std::exchange(controls_, {}); }

 private:
  Interaction& interaction_;
  std::vector<Control> controls_;
  std::string scroller_;
  Micros wake_ = never;
};

}  // namespace tsumeru::ui
