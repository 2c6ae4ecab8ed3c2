#pragma once

#include <SDL.h>

namespace tsumeru::desktop {

/// A pad made by SDL, plugged in for as long as this lives.
class VirtualPad {
 public:
  /// A standard one numbers its buttons and axes as SDL's game controllers do.
  explicit VirtualPad(bool is_standard = true) {
    const SDL_VirtualJoystickDesc description{
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = static_cast<Uint16>(is_standard ? SDL_JOYSTICK_TYPE_GAMECONTROLLER : 0),
        .naxes = static_cast<Uint16>(is_standard ? SDL_CONTROLLER_AXIS_MAX : 2),
        .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
        .nhats = static_cast<Uint16>(is_standard ? 0 : 1)};
    joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
  }
  VirtualPad(const VirtualPad&) = delete;
  VirtualPad& operator=(const VirtualPad&) = delete;

  ~VirtualPad() {
    const SDL_JoystickID id = SDL_JoystickInstanceID(joystick_);
    SDL_JoystickClose(joystick_);
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
      if (SDL_JoystickGetDeviceInstanceID(device) == id) SDL_JoystickDetachVirtual(device);
    }
  }

  void set_button(int button, bool down) { SDL_JoystickSetVirtualButton(joystick_, button, down); }
  void set_axis(int axis, Sint16 value) { SDL_JoystickSetVirtualAxis(joystick_, axis, value); }
  void set_hat(Uint8 directions) { SDL_JoystickSetVirtualHat(joystick_, 0, directions); }

 private:
  SDL_Joystick* joystick_;
};

/// Makes SDL run with no screen or speakers, and take pads without the keyboard's focus.
inline void use_dummy_drivers() {
  SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
  SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
}

}  // namespace tsumeru::desktop
