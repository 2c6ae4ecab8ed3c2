#include <gmock/gmock.h>

#include "base/overloaded.h"
#include "desktop/event_clock.h"
#include "desktop/keyboard.h"
#include "desktop/pads.h"
#include "desktop/pointers.h"
#include "support/support.h"
#include "virtual_pad.h"

namespace tsumeru::desktop {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

SDL_KeyboardEvent key_event(Uint32 type, SDL_Scancode scancode, Uint32 ticks = 0) {
  return {.type = type, .timestamp = ticks, .keysym = {.scancode = scancode}};
}

class InputTest : public testing::Test {
 protected:
  InputTest() {
    use_dummy_drivers();
    window = test::must(Window::open(false));
    pads.emplace();
    SDL_FlushEvent(SDL_WINDOWEVENT);
  }

  /// What the pads have done since the last call, apart from axes at rest.
  std::vector<std::string> pad_news() {
    const Overloaded describe{
        [](const ui::PadConnected& pad) {
          return fmt::format("{} {}", pad.slot, pad.is_standard ? "standard" : "raw");
        },
        [](const ui::PadDisconnected& pad) { return fmt::format("{} gone", pad.slot); },
        [](const ui::PadButtonInput& input) {
          return fmt::format("{} {} {}", input.slot, input.down ? "press" : "release",
                             input.button);
        },
        [](const ui::PadAxisInput& input) {
          return input.value == 0 ? "" : fmt::format("axis {} at {}", input.axis, input.value);
        },
        [](const auto&) { return std::string("not a pad's"); },
    };
    std::vector<std::string> news;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      for (const auto& input : pads->translate(event)) news.push_back(std::visit(describe, input));
    }
    std::erase(news, "");
    return news;
  }

  std::unique_ptr<Window> window;
  std::optional<Pads> pads;
  Keyboard keyboard;
};

TEST_F(InputTest, KeysHaveTheBrowsersNames) {
  EXPECT_EQ(key_code(SDL_SCANCODE_Z), "KeyZ");
  EXPECT_EQ(key_code(SDL_SCANCODE_9), "Digit9");
  EXPECT_EQ(key_code(SDL_SCANCODE_0), "Digit0");
  EXPECT_EQ(key_code(SDL_SCANCODE_KP_4), "Numpad4");
  EXPECT_EQ(key_code(SDL_SCANCODE_F12), "F12");
  EXPECT_EQ(key_code(SDL_SCANCODE_INTERNATIONAL3), "IntlYen");
}

TEST_F(InputTest, OnAzertyTheCodeIsThePlaceAndTheLetterIsThePrint) {
  SDL_KeyboardEvent event = key_event(SDL_KEYDOWN, SDL_SCANCODE_W);
  event.keysym.sym = SDLK_z;
  event.keysym.mod = KMOD_LCTRL | KMOD_CAPS;
  const ui::KeyInput key = keyboard.translate(event).value();
  EXPECT_EQ(key.code, "KeyW");
  EXPECT_EQ(key.letter, 'z');
  EXPECT_TRUE(key.control);
}

TEST_F(InputTest, AltTabIsNoTapOfAltOnLeavingOrOnReturning) {
  EXPECT_TRUE(keyboard.translate(key_event(SDL_KEYDOWN, SDL_SCANCODE_LALT)));
  SDL_Event lost{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
  SDL_PushEvent(&lost);
  EXPECT_FALSE(keyboard.translate(key_event(SDL_KEYUP, SDL_SCANCODE_LALT)));
  SDL_FlushEvent(SDL_WINDOWEVENT);
  EXPECT_THAT(keyboard.lose_focus(), ElementsAre(testing::Field(&ui::KeyInput::code, "AltLeft")));

  keyboard.gain_focus(5000);
  EXPECT_FALSE(keyboard.translate(key_event(SDL_KEYDOWN, SDL_SCANCODE_LALT, 5000)));
  EXPECT_FALSE(keyboard.translate(key_event(SDL_KEYUP, SDL_SCANCODE_LALT, 5200)));
  EXPECT_TRUE(keyboard.translate(key_event(SDL_KEYDOWN, SDL_SCANCODE_LALT, 5400)));
  EXPECT_TRUE(keyboard.translate(key_event(SDL_KEYUP, SDL_SCANCODE_LALT, 5500)));
}

TEST_F(InputTest, AFingerIsAPointerOfItsOwnInCssPixels) {
  const SDL_Event event{.tfinger = {.type = SDL_FINGERDOWN, .fingerId = 0, .x = 0.5F, .y = 1}};
  const auto pointer = std::get<ui::PointerInput>(translate_pointer(event, *window).value());
  const gfx::Size size = window->viewport().size;
  EXPECT_TRUE(pointer.is_touch);
  EXPECT_NE(pointer.id, 0);
  EXPECT_EQ(pointer.at, (gfx::Point{size.w / 2, size.h}));
}

TEST_F(InputTest, AStandardPadIsNumberedAsInTheBrowser) {
  VirtualPad pad;
  EXPECT_THAT(pad_news(), ElementsAre("0 standard"));
  pad.set_button(SDL_CONTROLLER_BUTTON_START, true);
  pad.set_button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
  EXPECT_THAT(pad_news(), ElementsAre("0 press 9", "0 press 14"));
  pad.set_axis(SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
  pad.set_axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
  EXPECT_THAT(pad_news(), ElementsAre("axis 1 at -1", "0 press 7"));
  pad.set_axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1000);
  EXPECT_THAT(pad_news(), IsEmpty()) << "a trigger near half way must not chatter";
}

TEST_F(InputTest, ARawPadsHatIsFourButtons) {
  VirtualPad pad(false);
  EXPECT_THAT(pad_news(), ElementsAre("0 raw"));
  pad.set_hat(SDL_HAT_LEFTUP);
  EXPECT_THAT(pad_news(), ElementsAre("0 press 32", "0 press 34"));
  pad.set_hat(SDL_HAT_LEFT);
  EXPECT_THAT(pad_news(), ElementsAre("0 release 32"));
}

TEST_F(InputTest, APadKeepsItsSlotAsOthersComeAndGo) {
  std::optional<VirtualPad> first(std::in_place);
  VirtualPad second;
  EXPECT_THAT(pad_news(), ElementsAre("0 standard", "1 standard"));
  first.reset();
  second.set_button(SDL_CONTROLLER_BUTTON_A, true);
  EXPECT_THAT(pad_news(), ElementsAre("0 gone", "1 press 0"));
  first.emplace();
  EXPECT_THAT(pad_news(), ElementsAre("0 standard"));
}

TEST(ForeignClock, GivesATapInsideALongFrameItsOwnLength) {
  ForeignClock clock;
  constexpr std::uint32_t near_wrapping = UINT32_MAX - 100;
  EXPECT_EQ(clock.to_local(near_wrapping, millis(1005)), millis(1005));
  EXPECT_EQ(clock.to_local(near_wrapping + 10, millis(1010)), millis(1010));
  EXPECT_EQ(clock.to_local(near_wrapping + 90, millis(1500)), millis(1090));
  EXPECT_EQ(clock.to_local(near_wrapping + 130, millis(1500)), millis(1130));
}

}  // namespace
}  // namespace tsumeru::desktop
