#pragma once

#include <cstdint>
#include <string>

#include "gfx/geometry.h"

// What people do, as a host reports it. Positions are in CSS pixels.

namespace tsumeru::ui {

struct Viewport {
  gfx::Size size{960, 640};
  /// Device pixels to a CSS pixel. The canvas is `size` times this, rounded.
  float pixel_ratio = 1;
  /// The part that no notch, system bar or on-screen keyboard covers.
  gfx::Rect safe_area{0, 0, 960, 640};
};

struct KeyInput {
  /// The physical key, by its name in the browser's KeyboardEvent.code: "KeyZ", "ArrowLeft".
  std::string code;
  /// The ASCII character printed on it in the user's layout, in lower case; 0 if there is none.
  char letter = 0;
  bool down = true;
  /// The system's own repeating, which menus follow and games ignore.
  bool repeat = false;
  bool shift = false;
  bool control = false;  ///< Or Command.
  bool alt = false;
};

/// Characters typed or committed by an IME, while a typing surface (or on the desktop a text field)
/// has the focus. The key that made them is reported too.
struct TextInput {
  std::string text;
};

struct PointerInput {
  enum class Phase : std::uint8_t { down, move, up, cancel };

  Phase phase = Phase::down;
  /// Tells fingers apart.
  int id = 0;
  gfx::Point at;
  bool is_touch = false;
  /// The right button.
  bool is_secondary = false;
};

struct WheelInput {
  gfx::Point at;
  /// Positive is down; one notch of a wheel is about 100.
  float distance = 0;
};

struct PadConnected {
  int slot = 0;
  std::string name;
  /// Its buttons and axes are numbered as in the Gamepad API's standard mapping. If not, they come
  /// as the device numbers them, with a hat as buttons 32-35: up, down, left, right.
  bool is_standard = true;
};
struct PadDisconnected {
  int slot = 0;
};
struct PadButtonInput {
  int slot = 0;
  int button = 0;
  bool down = true;
};
/// Sent for every axis on connecting, and then on each change.
struct PadAxisInput {
  int slot = 0;
  int axis = 0;
  float value = 0;  ///< -1 is left or up, 1 right or down.
};

// From a widget's twin in the DOM, when something other than our keys and pointers works it.
struct WidgetFocused {
  std::string id;
};
struct WidgetActivated {
  std::string id;
};
struct WidgetEdited {
  std::string id;
  std::string value;
};

}  // namespace tsumeru::ui
