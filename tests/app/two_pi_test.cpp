#include "app/playing.h"

namespace tsumeru::app {
namespace {

using test::FakeHost;

Launch first_game() {
  Launch launch = test::desktop_launch("two-pi");
  launch.options.seed.clear();
  return launch;
}

TEST(TwoPi, TheFirstGameTeachesThreeStepsAndAMissIsTriedAgain) {
  FakeHost host(first_game());
  host.press("Space");
  EXPECT_TRUE(host.shows("Try again"));
  host.wait(seconds(2));
  ASSERT_TRUE(host.shows("1/3"));
  for (int column = 0; column < 6; ++column) host.press("ArrowRight");
  host.press("Space");
  host.wait(seconds(5));
  ASSERT_TRUE(host.shows("2/3"));
  host.press("Space");
  host.wait(seconds(5));
  ASSERT_TRUE(host.shows("3/3"));
  for (int quarter = 0; quarter < 4; ++quarter) {
    host.press("Space");
    host.wait(millis(500));
  }
  host.wait(seconds(1));
  EXPECT_TRUE(host.shows("every hole collapses"));
  host.wait(seconds(5));
  EXPECT_FALSE(host.has("skip"));
  EXPECT_EQ(host.value("score"), "0");
}

TEST(TwoPi, LessonsThatWereSkippedStaySkipped) {
  FakeHost host(first_game());
  host.click("skip");
  host.relaunch();
  EXPECT_FALSE(host.has("skip"));
  test::top_out(host);
  EXPECT_TRUE(host.shows("Game over"));
}

}  // namespace
}  // namespace tsumeru::app
