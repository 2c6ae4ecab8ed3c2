#include "desktop/pointers.h"

namespace tsumeru::desktop {
namespace {

using Phase = ui::PointerInput::Phase;

std::optional<app::HostEvent> from_button(const SDL_MouseButtonEvent& event, const Window& window) {
  if (event.button != SDL_BUTTON_LEFT && event.button != SDL_BUTTON_RIGHT) return std::nullopt;
  return ui::PointerInput{.phase = event.state == SDL_PRESSED ? Phase::down : Phase::up,
                          .at = window.to_css(event.x, event.y),
                          .is_secondary = event.button == SDL_BUTTON_RIGHT};
}

std::optional<app::HostEvent> from_finger(const SDL_TouchFingerEvent& event, Phase phase,
                                          const Window& window) {
  // A laptop's touchpad reports fingers too, but it is there to move the mouse.
  if (SDL_GetTouchDeviceType(event.touchId) > SDL_TOUCH_DEVICE_DIRECT) return std::nullopt;
  const gfx::Size size = window.viewport().size;
  // The mouse is pointer 0.
  return ui::PointerInput{.phase = phase,
                          .id = 1 + static_cast<int>(event.fingerId & 0xffffff),
                          .at = {event.x * size.w, event.y * size.h},
                          .is_touch = true};
}

}  // namespace

std::optional<app::HostEvent> translate_pointer(const SDL_Event& event, const Window& window) {
  constexpr float wheel_notch = 100;
  switch (event.type) {
    case SDL_MOUSEMOTION:
      return ui::PointerInput{.phase = Phase::move,
                              .at = window.to_css(event.motion.x, event.motion.y)};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return from_button(event.button, window);
    case SDL_MOUSEWHEEL:
      return ui::WheelInput{window.to_css(event.wheel.mouseX, event.wheel.mouseY),
                            -event.wheel.preciseY * wheel_notch};
    case SDL_FINGERDOWN: return from_finger(event.tfinger, Phase::down, window);
    case SDL_FINGERMOTION: return from_finger(event.tfinger, Phase::move, window);
    case SDL_FINGERUP: return from_finger(event.tfinger, Phase::up, window);
    default: return std::nullopt;
  }
}

}  // namespace tsumeru::desktop
