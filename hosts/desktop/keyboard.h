#pragma once

#include <SDL.h>

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "ui/input.h"

namespace tsumeru::desktop {

/// The browser's name for a physical key; empty if it has none.
std::string key_code(SDL_Scancode scancode);

/// Passes on the keys that were meant for this window: each release follows its own press, and the
/// keys that switch windows are left out.
class Keyboard {
 public:
  std::optional<ui::KeyInput> translate(const SDL_KeyboardEvent& event);

  /// `ticks` is the timestamp of SDL's event.
  void gain_focus(Uint32 ticks) { focus_gained_at_ = ticks; }
  /// The releases of all keys that are down.
  std::vector<ui::KeyInput> lose_focus();

 private:
  bool is_left_from_switching(const SDL_KeyboardEvent& event) const;

  std::set<SDL_Scancode> held_;
  std::optional<Uint32> focus_gained_at_;
};

}  // namespace tsumeru::desktop
