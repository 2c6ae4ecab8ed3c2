#pragma once

#include <array>
#include <string>
#include <vector>

#include "app/input/intent.h"

namespace tsumeru::app {

/// Which keys and buttons do which action.
struct Bindings {
  /// A physical key such as "KeyZ", or for a shortcut that is a mnemonic, a printed letter: "r".
  std::array<std::vector<std::string>, action_count> keys;
  std::array<std::vector<PadButton>, action_count> buttons;

  friend bool operator==(const Bindings&, const Bindings&) = default;

  /// A physical key's binding wins over its letter's.
  std::optional<Action> action_for(std::string_view code, char letter = 0) const;
  std::optional<Action> action_for(PadButton button) const;
};

Bindings default_bindings();

}  // namespace tsumeru::app
