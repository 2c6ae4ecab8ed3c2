#pragma once

#include <array>
#include <bitset>
#include <vector>

#include "app/input/bindings.h"
#include "base/time.h"

namespace tsumeru::app {

/// Turns one standard pad's buttons and left stick into intents.
class Gamepad {
 public:
  explicit Gamepad(int slot) : slot_(slot) {}

  std::vector<Intent> read(PadButton button, bool down, const Bindings& bindings);

  /// The axes of a diagonal arrive one by one, so the stick is judged only by `read_stick`.
  void move_stick(int axis, float value) { stick_[axis] = value; }
  std::vector<Intent> read_stick(const Bindings& bindings);

  bool is_down(PadButton button) const { return buttons_[static_cast<int>(button)]; }

 private:
  Intent intent_of(PadButton button, bool down, bool from_stick, const Bindings& bindings) const;
  std::optional<PadButton> stick_direction() const;

  int slot_;
  std::bitset<pad_button_count> buttons_;
  std::array<float, 2> stick_{};
  std::optional<PadButton> stick_held_;
  /// It has pointed some way since it was last centred.
  bool has_stick_strayed_ = false;
};

}  // namespace tsumeru::app
