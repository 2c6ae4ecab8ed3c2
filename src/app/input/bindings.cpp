#include "app/input/bindings.h"

namespace tsumeru::app {
namespace {

template <class Lists, class Input>
std::optional<Action> action_holding(const Lists& lists, const Input& input) {
  for (int action = 0; action < action_count; ++action) {
    const auto& list = lists[action];
    if (std::find(list.begin(), list.end(), input) != list.end())
      return static_cast<Action>(action);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Action> Bindings::action_for(std::string_view code, char letter) const {
  const auto physical = action_holding(keys, code);
  return physical ? physical : action_holding(keys, std::string_view(&letter, 1));
}

std::optional<Action> Bindings::action_for(PadButton button) const {
  return action_holding(buttons, button);
}

Bindings default_bindings() {
  Bindings bindings;
  const auto bind = [&](Action action, std::vector<std::string> keys,
                        std::vector<PadButton> buttons) {
    bindings.keys[static_cast<int>(action)] = std::move(keys);
    bindings.buttons[static_cast<int>(action)] = std::move(buttons);
  };
  bind(Action::left, {"ArrowLeft"}, {PadButton::left});
  bind(Action::right, {"ArrowRight"}, {PadButton::right});
  bind(Action::soft, {"ArrowDown"}, {PadButton::down});
  bind(Action::hard, {"Space"}, {PadButton::up});
  bind(Action::cw, {"KeyX", "ArrowUp", "Enter"}, {PadButton::east});
  bind(Action::ccw, {"KeyZ"}, {PadButton::south});
  bind(Action::half, {"KeyA"}, {PadButton::north});
  bind(Action::hold, {"KeyC", "ShiftLeft", "ShiftRight"},
       {PadButton::left_shoulder, PadButton::right_shoulder});
  bind(Action::pause, {"Escape", "p"}, {PadButton::start});
  bind(Action::restart, {"r"}, {PadButton::select});
  bind(Action::undo, {"u"}, {PadButton::left_trigger});
  bind(Action::redo, {"y"}, {PadButton::right_trigger});
  bind(Action::hint, {"h"}, {PadButton::west});
  return bindings;
}

}  // namespace tsumeru::app
