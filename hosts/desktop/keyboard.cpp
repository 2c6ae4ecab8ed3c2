#include "desktop/keyboard.h"

#include <array>
#include <utility>

namespace tsumeru::desktop {
namespace {

struct NamedKey {
  SDL_Scancode scancode;
  const char* code;
};

constexpr auto named_keys = std::to_array<NamedKey>({
    {SDL_SCANCODE_RETURN, "Enter"},
    {SDL_SCANCODE_ESCAPE, "Escape"},
    {SDL_SCANCODE_BACKSPACE, "Backspace"},
    {SDL_SCANCODE_TAB, "Tab"},
    {SDL_SCANCODE_SPACE, "Space"},
    {SDL_SCANCODE_0, "Digit0"},
    {SDL_SCANCODE_MINUS, "Minus"},
    {SDL_SCANCODE_EQUALS, "Equal"},
    {SDL_SCANCODE_LEFTBRACKET, "BracketLeft"},
    {SDL_SCANCODE_RIGHTBRACKET, "BracketRight"},
    {SDL_SCANCODE_BACKSLASH, "Backslash"},
    {SDL_SCANCODE_NONUSHASH, "Backslash"},
    {SDL_SCANCODE_SEMICOLON, "Semicolon"},
    {SDL_SCANCODE_APOSTROPHE, "Quote"},
    {SDL_SCANCODE_GRAVE, "Backquote"},
    {SDL_SCANCODE_COMMA, "Comma"},
    {SDL_SCANCODE_PERIOD, "Period"},
    {SDL_SCANCODE_SLASH, "Slash"},
    {SDL_SCANCODE_CAPSLOCK, "CapsLock"},
    {SDL_SCANCODE_PRINTSCREEN, "PrintScreen"},
    {SDL_SCANCODE_SCROLLLOCK, "ScrollLock"},
    {SDL_SCANCODE_PAUSE, "Pause"},
    {SDL_SCANCODE_INSERT, "Insert"},
    {SDL_SCANCODE_HOME, "Home"},
    {SDL_SCANCODE_PAGEUP, "PageUp"},
    {SDL_SCANCODE_DELETE, "Delete"},
    {SDL_SCANCODE_END, "End"},
    {SDL_SCANCODE_PAGEDOWN, "PageDown"},
    {SDL_SCANCODE_RIGHT, "ArrowRight"},
    {SDL_SCANCODE_LEFT, "ArrowLeft"},
    {SDL_SCANCODE_DOWN, "ArrowDown"},
    {SDL_SCANCODE_UP, "ArrowUp"},
    {SDL_SCANCODE_NUMLOCKCLEAR, "NumLock"},
    {SDL_SCANCODE_KP_0, "Numpad0"},
    {SDL_SCANCODE_KP_DIVIDE, "NumpadDivide"},
    {SDL_SCANCODE_KP_MULTIPLY, "NumpadMultiply"},
    {SDL_SCANCODE_KP_MINUS, "NumpadSubtract"},
    {SDL_SCANCODE_KP_PLUS, "NumpadAdd"},
    {SDL_SCANCODE_KP_ENTER, "NumpadEnter"},
    {SDL_SCANCODE_KP_PERIOD, "NumpadDecimal"},
    {SDL_SCANCODE_KP_EQUALS, "NumpadEqual"},
    {SDL_SCANCODE_KP_COMMA, "NumpadComma"},
    {SDL_SCANCODE_NONUSBACKSLASH, "IntlBackslash"},
    {SDL_SCANCODE_APPLICATION, "ContextMenu"},
    {SDL_SCANCODE_INTERNATIONAL1, "IntlRo"},
    {SDL_SCANCODE_INTERNATIONAL2, "KanaMode"},
    {SDL_SCANCODE_INTERNATIONAL3, "IntlYen"},
    {SDL_SCANCODE_INTERNATIONAL4, "Convert"},
    {SDL_SCANCODE_INTERNATIONAL5, "NonConvert"},
    {SDL_SCANCODE_LANG1, "Lang1"},
    {SDL_SCANCODE_LANG2, "Lang2"},
    {SDL_SCANCODE_LCTRL, "ControlLeft"},
    {SDL_SCANCODE_LSHIFT, "ShiftLeft"},
    {SDL_SCANCODE_LALT, "AltLeft"},
    {SDL_SCANCODE_LGUI, "MetaLeft"},
    {SDL_SCANCODE_RCTRL, "ControlRight"},
    {SDL_SCANCODE_RSHIFT, "ShiftRight"},
    {SDL_SCANCODE_RALT, "AltRight"},
    {SDL_SCANCODE_RGUI, "MetaRight"},
});

/// Keys whose names count from 1.
struct NumberedKeys {
  SDL_Scancode first;
  SDL_Scancode last;
  const char* stem;
};

constexpr auto numbered_keys = std::to_array<NumberedKeys>({
    {SDL_SCANCODE_1, SDL_SCANCODE_9, "Digit"},
    {SDL_SCANCODE_KP_1, SDL_SCANCODE_KP_9, "Numpad"},
    {SDL_SCANCODE_F1, SDL_SCANCODE_F12, "F"},
});

/// SDL makes up releases just before it reports a loss of focus. They must come after it, or an
/// Alt that was held for Alt+Tab would look like a tap.
bool is_about_to_lose_focus() {
  std::array<SDL_Event, 16> events{};
  const int count =
      SDL_PeepEvents(events.data(), events.size(), SDL_PEEKEVENT, SDL_WINDOWEVENT, SDL_WINDOWEVENT);
  for (int index = 0; index < count; ++index) {
    if (events[index].window.event == SDL_WINDOWEVENT_FOCUS_LOST) return true;
  }
  return false;
}

}  // namespace

std::string key_code(SDL_Scancode scancode) {
  if (scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_Z) {
    return std::string("Key") + static_cast<char>('A' + scancode - SDL_SCANCODE_A);
  }
  for (const auto& [first, last, stem] : numbered_keys) {
    if (scancode >= first && scancode <= last) return stem + std::to_string(scancode - first + 1);
  }
  for (const NamedKey& key : named_keys) {
    if (key.scancode == scancode) return key.code;
  }
  return "";
}

std::optional<ui::KeyInput> Keyboard::translate(const SDL_KeyboardEvent& event) {
  const SDL_Keysym& key = event.keysym;
  const bool is_printed = key.sym >= ' ' && key.sym <= '~';
  ui::KeyInput input{.code = key_code(key.scancode),
                     .letter = static_cast<char>(is_printed ? SDL_tolower(key.sym) : 0),
                     .down = event.type == SDL_KEYDOWN,
                     .repeat = event.repeat != 0,
                     .shift = (key.mod & KMOD_SHIFT) != 0,
                     .control = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
                     .alt = (key.mod & KMOD_ALT) != 0};
  if (input.code.empty()) return std::nullopt;
  if (!input.down) {
    if (is_about_to_lose_focus() || held_.erase(key.scancode) == 0) return std::nullopt;
  } else if (input.repeat) {
    if (!held_.contains(key.scancode)) return std::nullopt;
  } else {
    if (is_left_from_switching(event)) return std::nullopt;
    held_.insert(key.scancode);
  }
  return input;
}

std::vector<ui::KeyInput> Keyboard::lose_focus() {
  std::vector<ui::KeyInput> releases;
  for (const SDL_Scancode scancode : std::exchange(held_, {})) {
    releases.push_back({.code = key_code(scancode), .down = false});
  }
  return releases;
}

/// SDL reports the keys that are still down as the window gains the focus as new presses.
bool Keyboard::is_left_from_switching(const SDL_KeyboardEvent& event) const {
  constexpr Uint32 settling_ms = 50;
  const SDL_Scancode key = event.keysym.scancode;
  const bool is_modifier = key >= SDL_SCANCODE_LCTRL && key <= SDL_SCANCODE_RGUI;
  return (is_modifier || key == SDL_SCANCODE_TAB) && focus_gained_at_ &&
         event.timestamp - *focus_gained_at_ < settling_ms;
}

}  // namespace tsumeru::desktop
