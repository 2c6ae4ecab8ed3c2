#pragma once

#include <cstdint>
#include <optional>

#include "base/text.h"
#include "play/handling.h"
#include "ui/icons.h"
#include "ui/interaction.h"

namespace tsumeru::app {

/// What a key or button can be bound to. The first ones are `play::Key`'s, in its order.
enum class Action : std::uint8_t {
  left,
  right,
  soft,
  hard,
  cw,
  ccw,
  half,
  hold,
  pause,
  restart,
  undo,
  redo,
  hint
};

inline constexpr int action_count = 13;

constexpr Action action_of(play::Key key) { return static_cast<Action>(key); }
constexpr std::optional<play::Key> key_of(Action action) {
  if (static_cast<int>(action) >= play::key_count) return std::nullopt;
  return static_cast<play::Key>(action);
}

std::string_view name_of(Action action);
Text title_of(Action action);
ui::Icon icon_of(play::Key key);

/// The Gamepad API's standard mapping.
enum class PadButton : std::uint8_t {
  south,
  east,
  west,
  north,
  left_shoulder,
  right_shoulder,
  left_trigger,
  right_trigger,
  select,
  start,
  left_stick,
  right_stick,
  up,
  down,
  left,
  right
};

inline constexpr int pad_button_count = 16;

struct Device {
  enum class Kind : std::uint8_t { keyboard, pad, touch };

  Kind kind = Kind::keyboard;
  int slot = 0;

  friend bool operator==(Device, Device) = default;
};

/// A key or button going down or up, with what it means in a game and in a menu.
struct Intent {
  Device device;
  /// Tells apart the keys, buttons and fingers that may hold one action at once.
  std::uint64_t source = 0;
  bool down = true;
  /// Held long enough to repeat in a menu. It then has no action.
  bool is_repeat = false;
  std::optional<Action> action;
  /// Only when down.
  std::optional<ui::Nav> nav;
  /// A stick's direction counts as the d-pad's.
  std::optional<PadButton> button;
  /// A key's name in the bindings.
  std::string key;
  /// Instead of all that, from a pad that hasn't been set up: its own name for what was pressed.
  std::string raw_control;

  bool presses(Action wanted) const { return down && action == wanted; }
  /// The same in a menu, whose own keys come first whatever is bound to them.
  bool presses_in_menu(Action wanted) const {
    return presses(wanted) && (!nav || button == PadButton::start);
  }
};

}  // namespace tsumeru::app
