#include "ui/interaction.h"

#include "support/support.h"

namespace tsumeru::ui {
namespace {

using Phase = PointerInput::Phase;

/// Buttons of 100x50 in two rows: a b / c d. The first is the default, and b is disabled.
class InteractionTest : public ::testing::Test {
 protected:
  InteractionTest() {
    std::vector<Control> controls;
    for (int index = 0; index < 4; ++index) {
      const std::string id(1, static_cast<char>('a' + index));
      const gfx::Rect rect = gfx::Rect{0, 0, 200, 100}.row(index / 2, 2).column(index % 2, 2);
      controls.push_back(
          {.widget = {.id = id, .role = Role::button, .rect = rect, .enabled = id != "b"},
           .on_activate = [this, id] { activated += id; },
           .is_default = index == 0,
           .whole_rect = rect});
    }
    interaction.set_controls(std::move(controls));
  }

  Interaction interaction;
  std::string activated;
};

TEST_F(InteractionTest, TabSkipsWhatIsDisabledAndArrowsGoByPlace) {
  for (const Nav nav : {Nav::next, Nav::right, Nav::left, Nav::up}) {
    interaction.navigate(nav);
    interaction.navigate(Nav::confirm);
  }
  EXPECT_EQ(activated, "cdca");
}

TEST_F(InteractionTest, AClickCountsOnlyIfItEndsWhereItBegan) {
  const auto click = [this](gfx::Point from, gfx::Point to) {
    interaction.point({Phase::down, 0, from});
    interaction.point({Phase::up, 0, to});
  };
  click({10, 60}, {110, 60});
  click({110, 10}, {110, 10});
  click({110, 60}, {120, 70});
  EXPECT_EQ(activated, "d");
}

}  // namespace
}  // namespace tsumeru::ui
