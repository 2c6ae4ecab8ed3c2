#include <gmock/gmock.h>

#include <algorithm>

#include "app/explorer.h"
#include "support/support.h"

// What must hold on every screen that a visitor can find.

namespace tsumeru::app {
namespace {

std::vector<ui::Widget> controls_on(const test::FakeHost& host) {
  std::vector<ui::Widget> controls = host.shown().widgets;
  std::erase_if(controls, [](const ui::Widget& widget) {
    return !ui::takes_focus(widget.role) || !widget.enabled;
  });
  return controls;
}

/// There the arrows steer a piece or a cat.
bool is_a_game(const test::FakeHost& host) {
  return std::ranges::any_of(controls_on(host), [](const ui::Widget& widget) {
    return widget.role == ui::Role::surface || widget.role == ui::Role::typing_surface;
  });
}

/// The controls that no presses of the d-pad lead to.
std::set<std::string> out_of_reach(test::FakeHost& host) {
  std::set<std::string> left;
  for (const ui::Widget& control : controls_on(host)) left.insert(control.id);
  const std::string first = host.shown().focus;
  left.erase(first);
  std::set<std::string> seen{first};
  for (std::vector<std::string> reached{first}; !reached.empty() && !left.empty();) {
    const std::string from = reached.back();
    reached.pop_back();
    for (const PadButton way :
         {PadButton::down, PadButton::up, PadButton::right, PadButton::left}) {
      const bool is_sideways = way == PadButton::right || way == PadButton::left;
      if (!host.has(from) || (is_sideways && host.widget(from).role == ui::Role::slider)) break;
      host.send(ui::WidgetFocused{from});
      // A press may only scroll through text.
      for (int press = 0; press < (is_sideways ? 1 : 4) && host.shown().focus == from; ++press) {
        for (const bool is_down : {true, false}) host.pad(way, is_down);
      }
      left.erase(host.shown().focus);
      if (seen.insert(host.shown().focus).second) reached.push_back(host.shown().focus);
    }
  }
  host.send(ui::WidgetFocused{first});
  return left;
}

void expect_room_for_each(const std::vector<ui::Widget>& controls, const gfx::Rect& window) {
  for (auto one = controls.begin(); one != controls.end(); ++one) {
    if (one->rect.empty() || one->role != ui::Role::button) continue;
    const gfx::Rect inside = one->rect.inset(1);
    EXPECT_GE(inside.intersection(window).w, inside.w - 1) << one->id << " is off the screen";
    EXPECT_GE(inside.intersection(window).h, inside.h - 1) << one->id << " is off the screen";
    for (auto other = controls.begin(); other != one; ++other) {
      EXPECT_TRUE(other->role != ui::Role::button || inside.intersection(other->rect).empty())
          << one->id << " lies on " << other->id;
    }
  }
}

void walk(Launch launch, Language language) {
  launch.system_language = language;
  test::FakeHost host(launch);
  host.send(ui::PadConnected{0, "Pad"});
  test::Explorer explorer(host);
  int screens = 0;
  explorer.explore(test::rounds(700, 3000), [&] {
    ++screens;
    SCOPED_TRACE(host.address() + " after" + explorer.path);
    if (is_a_game(host)) return;
    expect_room_for_each(controls_on(host), launch.viewport.safe_area);
    EXPECT_THAT(out_of_reach(host), testing::IsEmpty());
  });
  EXPECT_GT(screens, 100);
}

TEST(Walk, OnAPhoneEveryButtonHasRoomAndAPadReachesIt) {
  walk(test::phone_launch(), Language::japanese);
}

TEST(Walk, OnALargeScreenEveryButtonHasRoomAndAPadReachesIt) {
  Launch launch = test::desktop_launch();
  launch.viewport = {{1920, 1080}, 1, {0, 0, 1920, 1080}};
  walk(launch, Language::english);
}

}  // namespace
}  // namespace tsumeru::app
