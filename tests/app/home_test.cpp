#include <algorithm>

#include "app/playing.h"

namespace tsumeru::app {
namespace {

TEST(Home, InABrowserItsPicturesArriveWithinATenthOfASecondAndThenItSleeps) {
  test::FakeHost host(test::phone_launch());
  const std::size_t widgets_at_first = host.shown().widgets.size();
  const std::size_t ops_at_first = host.shown().frame.ops.size();
  host.wait(millis(100));
  EXPECT_EQ(host.shown().widgets.size(), widgets_at_first);
  const std::size_t ops = host.shown().frame.ops.size();
  EXPECT_GT(ops, ops_at_first);

  const int frames = host.frames_drawn;
  host.wait(seconds(5));
  EXPECT_EQ(host.frames_drawn, frames);
  host.send(Exposed{});
  EXPECT_EQ(host.shown().frame.ops.size(), ops) << "nothing was left to draw";
}

TEST(Notices, KeepClearOfBackAndOfAGamesWordsOnAPhone) {
  const auto covers_a_control = [](test::FakeHost& host) {
    host.send(FileDropped{"file", "", true});
    const gfx::Rect notice = host.widget("notice").rect;
    const std::vector<ui::Widget>& widgets = host.shown().widgets;
    return std::any_of(widgets.begin(), widgets.end(), [&notice](const ui::Widget& widget) {
      return (widget.id == "back" || widget.id.starts_with("word-")) &&
             !widget.rect.intersection(notice).empty();
    });
  };
  test::FakeHost menu(test::phone_launch());
  menu.click("records");
  EXPECT_FALSE(covers_a_control(menu));
  test::FakeHost typing(test::phone_launch("typing"));
  ASSERT_TRUE(typing.has("word-drop"));
  EXPECT_FALSE(covers_a_control(typing));
}

}  // namespace
}  // namespace tsumeru::app
