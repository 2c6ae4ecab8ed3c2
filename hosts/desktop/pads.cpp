#include "desktop/pads.h"

#include <algorithm>
#include <array>
#include <utility>

namespace tsumeru::desktop {
namespace {

/// The Gamepad API's number for each SDL_GameControllerButton.
constexpr std::array standard_buttons{0, 1, 2, 3, 8, 16, 9, 10, 11, 4, 5, 12, 13, 14, 15};
constexpr int left_trigger_button = 6;
constexpr int stick_axes = 4;
// The gap keeps a trigger that rests half way from chattering.
constexpr int trigger_press = SDL_JOYSTICK_AXIS_MAX / 2;
constexpr int trigger_release = SDL_JOYSTICK_AXIS_MAX / 4;

constexpr int first_hat_button = 32;
constexpr std::array hat_directions{SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};

}  // namespace

Pads::Pads() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

std::vector<app::HostEvent> Pads::translate(const SDL_Event& event) {
  if (event.type < SDL_JOYAXISMOTION || event.type > SDL_CONTROLLERBUTTONUP) return {};
  // All of these events start with the same fields.
  const int which = event.jdevice.which;
  if (event.type == SDL_JOYDEVICEADDED) {
    connect(which);
  } else if (event.type == SDL_JOYDEVICEREMOVED) {
    disconnect(which);
  } else if (const auto found = pads_.find(which); found != pads_.end()) {
    Pad& pad = found->second;
    pad.controller ? translate_standard(event, pad) : translate_raw(event, pad);
  }
  return std::exchange(translated_, {});
}

void Pads::connect(int device) {
  Pad pad{free_slot()};
  pad.joystick.reset(SDL_JoystickOpen(device));
  SDL_Joystick* joystick = pad.joystick.get();
  if (joystick == nullptr || pads_.contains(SDL_JoystickInstanceID(joystick))) return;
  if (SDL_IsGameController(device)) pad.controller.reset(SDL_GameControllerOpen(device));

  const char* name = SDL_JoystickName(joystick);
  translated_.emplace_back(
      ui::PadConnected{pad.slot, name == nullptr ? "" : name, pad.controller != nullptr});
  const int axes = pad.controller ? stick_axes : SDL_JoystickNumAxes(joystick);
  for (int axis = 0; axis < axes; ++axis) {
    const auto stick_axis = static_cast<SDL_GameControllerAxis>(axis);
    set_axis(pad, axis,
             pad.controller ? SDL_GameControllerGetAxis(pad.controller.get(), stick_axis)
                            : SDL_JoystickGetAxis(joystick, axis));
  }
  pads_.emplace(SDL_JoystickInstanceID(joystick), std::move(pad));
}

void Pads::disconnect(SDL_JoystickID id) {
  const auto gone = pads_.extract(id);
  if (gone) translated_.emplace_back(ui::PadDisconnected{gone.mapped().slot});
}

int Pads::free_slot() const {
  int slot = 0;
  const auto has_slot = [&slot](const auto& entry) { return entry.second.slot == slot; };
  while (std::ranges::any_of(pads_, has_slot)) ++slot;
  return slot;
}

void Pads::translate_standard(const SDL_Event& event, Pad& pad) {
  if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
    if (event.cbutton.button >= standard_buttons.size()) return;
    set_button(pad, standard_buttons[event.cbutton.button], event.cbutton.state == SDL_PRESSED);
  } else if (event.type == SDL_CONTROLLERAXISMOTION) {
    const SDL_ControllerAxisEvent& motion = event.caxis;
    if (motion.axis < stick_axes) return set_axis(pad, motion.axis, motion.value);
    const int button = left_trigger_button + motion.axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    set_button(pad, button, motion.value > (pad.down[button] ? trigger_release : trigger_press));
  }
}

void Pads::translate_raw(const SDL_Event& event, Pad& pad) {
  if (event.type == SDL_JOYBUTTONDOWN || event.type == SDL_JOYBUTTONUP) {
    int button = event.jbutton.button;
    if (button >= first_hat_button) button += hat_directions.size();
    set_button(pad, button, event.jbutton.state == SDL_PRESSED);
  } else if (event.type == SDL_JOYAXISMOTION) {
    set_axis(pad, event.jaxis.axis, event.jaxis.value);
  } else if (event.type == SDL_JOYHATMOTION && event.jhat.hat == 0) {
    int button = first_hat_button;
    for (const int direction : hat_directions) {
      set_button(pad, button++, (event.jhat.value & direction) != 0);
    }
  }
}

void Pads::set_button(Pad& pad, int button, bool down) {
  if (button >= most_buttons || pad.down[button] == down) return;
  pad.down[button] = down;
  translated_.emplace_back(ui::PadButtonInput{pad.slot, button, down});
}

void Pads::set_axis(const Pad& pad, int axis, int value) {
  const float share = std::max(-1.0F, static_cast<float>(value) / SDL_JOYSTICK_AXIS_MAX);
  translated_.emplace_back(ui::PadAxisInput{pad.slot, axis, share});
}

}  // namespace tsumeru::desktop
