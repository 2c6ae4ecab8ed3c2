#include "app/fake_host.h"
#include "support/support.h"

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

TEST(Notices, KeepClearOfBackOnAPhone) {
  test::FakeHost host(test::phone_launch());
  host.click("records");
  host.send(FileDropped{"file", "", true});
  EXPECT_GE(host.widget("notice").rect.x, host.widget("back").rect.right() + 12);
}

}  // namespace
}  // namespace tsumeru::app
