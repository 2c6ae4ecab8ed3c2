#pragma once

#include "gfx/colour.h"

namespace tsumeru::ui {

/// The colours of widgets. The defaults are the neon look.
struct Theme {
  gfx::Colour ground = gfx::rgb(0x0a0a0a);
  gfx::Colour panel = gfx::rgb(0x13121a);
  gfx::Colour raised = gfx::rgb(0x1f1c2b);
  gfx::Colour border = gfx::rgb(0x332e47);
  gfx::Colour text = gfx::rgb(0xf4f2fa);
  gfx::Colour muted = gfx::rgb(0xa39fb8);
  gfx::Colour accent = gfx::rgb(0xa855f7);
  /// Also the ring round the widget with the focus.
  gfx::Colour highlight = gfx::rgb(0x06b6d4);
  gfx::Colour on_accent = gfx::white;
  gfx::Colour warning = gfx::rgb(0xfb7185);
  gfx::Colour gold = gfx::rgb(0xfcd34d);
  /// Light only adds up on a dark ground.
  bool glows = true;
};

inline constexpr Theme neon;

// Sizes in layout units. A unit is at least a CSS pixel on any screen of 360x640 or more.
inline constexpr float touch_size = 44;
inline constexpr float gap = 8;
inline constexpr float margin = 16;
inline constexpr float corner = 10;
inline constexpr float small_text = 12;
inline constexpr float body_text = 16;
inline constexpr float title_text = 24;

}  // namespace tsumeru::ui
