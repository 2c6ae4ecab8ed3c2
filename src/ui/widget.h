#pragma once

#include <cstdint>
#include <string>

#include "gfx/geometry.h"

namespace tsumeru::ui {

enum class Role : std::uint8_t {
  heading,
  label,
  /// A name and a value that changes, such as the score. It is read on request, not announced.
  readout,
  button,
  /// On or off: `value` is "true" or "false".
  toggle,
  /// Steps through numbers or choices: `value` is an integer from `low` to `high`.
  slider,
  /// In a browser, a visible native input that sends `WidgetEdited`.
  text_field,
  /// A play area, which takes the focus and all keys while a game runs.
  surface,
  /// A play area that wants `TextInput`, and so the on-screen keyboard of a phone.
  typing_surface,
  /// A button of the touch pad. It is held, not clicked, and never takes the focus.
  pad_button,
};

/// Something on screen that has a meaning. The canvas paints it; the web host also keeps a real,
/// transparent control over it, for Tab, screen readers and tests.
struct Widget {
  /// Unique on its screen, and the same from frame to frame.
  std::string id;
  Role role = Role::label;
  std::string name;
  /// The plain value, for programs.
  std::string value;
  /// The value as it is shown, if that differs.
  std::string value_text;
  int low = 0;
  int high = 0;
  /// Its visible part, which is empty while it is scrolled out of view. In CSS pixels for a host.
  gfx::Rect rect;
  bool enabled = true;
};

constexpr bool takes_focus(Role role) { return role >= Role::button && role != Role::pad_button; }

}  // namespace tsumeru::ui
