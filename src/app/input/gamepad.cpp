#include "app/input/gamepad.h"

#include "base/hash.h"

namespace tsumeru::app {
namespace {

// Shares of the stick's travel. It lets go nearer the centre than it engages, so it can't chatter.
constexpr float stick_engages = 0.5F;
constexpr float stick_lets_go = 0.35F;
/// Up is a hard drop, so it must be far, straight and from the centre.
constexpr float stick_engages_up = 0.75F;

std::optional<ui::Nav> nav_of_button(PadButton button) {
  switch (button) {
    case PadButton::up: return ui::Nav::up;
    case PadButton::down: return ui::Nav::down;
    case PadButton::left: return ui::Nav::left;
    case PadButton::right: return ui::Nav::right;
    case PadButton::south:
    case PadButton::start: return ui::Nav::confirm;
    case PadButton::east: return ui::Nav::back;
    default: return std::nullopt;
  }
}

}  // namespace

std::vector<Intent> Gamepad::read(PadButton button, bool down, const Bindings& bindings) {
  if (is_down(button) == down) return {};
  buttons_[static_cast<int>(button)] = down;
  const bool is_diagonal = is_down(PadButton::left) || is_down(PadButton::right);
  Intent intent = intent_of(button, down, false, bindings);
  if (button == PadButton::up && is_diagonal && intent.presses(Action::hard)) intent.action.reset();
  return {intent};
}

std::vector<Intent> Gamepad::read_stick(const Bindings& bindings) {
  const std::optional<PadButton> direction = stick_direction();
  if (std::hypot(stick_[0], stick_[1]) < stick_lets_go) has_stick_strayed_ = false;
  if (direction) has_stick_strayed_ = true;
  std::vector<Intent> intents;
  if (direction == stick_held_) return intents;
  if (stick_held_) intents.push_back(intent_of(*stick_held_, false, true, bindings));
  if (direction) intents.push_back(intent_of(*direction, true, true, bindings));
  stick_held_ = direction;
  return intents;
}

std::optional<PadButton> Gamepad::stick_direction() const {
  const float x = stick_[0];
  const float y = stick_[1];
  const auto push = [&](PadButton way) {
    return way == PadButton::left    ? -x
           : way == PadButton::right ? x
           : way == PadButton::down  ? y
                                     : -y;
  };
  const float strongest = std::max(std::abs(x), std::abs(y));
  if (stick_held_ && push(*stick_held_) > std::max(stick_lets_go, strongest * 0.7F))
    return stick_held_;
  if (y > stick_engages && y > std::abs(x)) return PadButton::down;
  if (std::abs(x) > stick_engages) return x < 0 ? PadButton::left : PadButton::right;
  if (-y > stick_engages_up && std::abs(x) < stick_lets_go && !has_stick_strayed_)
    return PadButton::up;
  return std::nullopt;
}

Intent Gamepad::intent_of(PadButton button, bool down, bool from_stick,
                          const Bindings& bindings) const {
  return {.device = {Device::Kind::pad, slot_},
          .source = hash_of(slot_, button, from_stick),
          .down = down,
          .action = bindings.action_for(button),
          .nav = down ? nav_of_button(button) : std::nullopt,
          .button = button};
}

}  // namespace tsumeru::app
