#include <gmock/gmock.h>

#include "app/modes/practice/finder_screen.h"
#include "app/playing.h"
#include "app/practice/practice_host.h"
#include "base/strings.h"

namespace tsumeru::app::practice {
namespace {

/// In the finder on the perfect-clear opener, with the I held and its survey still to run.
class FinderHost : public test::PracticeHost {
 public:
  explicit FinderHost(Launch launch = test::desktop_launch("practice"))
      : PracticeHost(std::move(launch)) {
    use("set-ups");
    click("opener");
    use("finder");
  }

  const std::string& status() const { return widget("odds").value_text; }
};

TEST(Finder, OpensOnTheOddsForWhatIsLeftOfTheBag) {
  FinderHost host;
  EXPECT_EQ(host.value("pattern"), "I,*p4");
  EXPECT_EQ(host.value("this-bag"), "selected");
  EXPECT_THAT(host.status(), testing::HasSubstr("Working out the odds"));
  host.run_survey();
  EXPECT_EQ(host.value("odds"), "84.64%");
  EXPECT_EQ(host.announcements.back(), "711 of the 840 queues have a perfect clear.");

  host.click("copy-solutions");
  const std::vector<interop::FumenPage> pages = host.copied();
  EXPECT_TRUE(host.has(fmt::format("solution-{}", pages.size())));
  EXPECT_FALSE(host.has(fmt::format("solution-{}", pages.size() + 1)));
  EXPECT_EQ(pages[0].board.cell_count(), 40);
  EXPECT_EQ(pages[0].comment, host.value("solution-1"));

  host.click("failing");
  host.click("copy-failing");
  const std::vector<std::string_view> queues = split(trim(host.clipboard), '\n');
  ASSERT_EQ(queues.size(), 129U);
  EXPECT_FALSE(host.shows(std::string(queues.back())));
  while (host.has("more")) host.send(ui::WidgetActivated{"more"});
  EXPECT_TRUE(host.shows(std::string(queues.back())));

  host.click("saves");
  EXPECT_THAT(host.value("save-T"), testing::MatchesRegex("[0-9.]+%"));
}

TEST(Finder, OffersPatternsThatFollowTheBag) {
  const auto patterns_of = [](const blocks::Setup& setup, int pieces, bool uses_hold) {
    const Presets presets = presets_for(blocks::Game(setup), pieces, uses_hold);
    return fmt::format("{} {} {} {}", presets[0].pattern, presets[1].pattern, presets[2].pattern,
                       usual_preset(presets));
  };
  using enum blocks::PieceType;
  EXPECT_THAT(patterns_of({}, 10, true),
              testing::MatchesRegex(R"(\*p7,\*p4 \*p7,\*p4 ([A-Z],){7}\*p4 2)"));
  EXPECT_THAT(patterns_of({.held = T, .skipped = 4}, 5, true),
              testing::MatchesRegex(R"(T,\[[A-Z]{3}\]p3,\*p2 T,\*p5 T(,[A-Z]){5} 0)"));
  EXPECT_EQ(patterns_of({.script = {S, S, Z, O}, .held = T}, 3, false), "S,S,Z *p3 S,S,Z 1");
}

TEST(Finder, CanBeStoppedAndKeepsWhatItHasFound) {
  FinderHost host;
  host.run_survey([&host] {
    if (!host.value("odds").empty() && host.widget("find").name == "Stop") host.click("find");
    return true;
  });
  EXPECT_THAT(host.status(), testing::StartsWith("84.64% Stopped"));
  EXPECT_FALSE(host.has("solution-1")) << "a late answer is dropped";

  host.click("find");
  EXPECT_TRUE(host.waiting_survey());
  host.press("Escape");
  EXPECT_FALSE(host.waiting_survey()) << "leaving stops it";
  EXPECT_TRUE(host.has("board"));
}

TEST(Finder, TakesATypedPatternAndRemembersIt) {
  FinderHost host(test::phone_launch("practice"));
  test::set(host, "pattern", "I,[TQ]");
  host.click("find");
  host.run_survey();
  EXPECT_THAT(host.status(), testing::HasSubstr("can't go on"));
  test::set(host, "pattern", "I,I,[JT]p2,*");
  host.click("back");
  host.use("finder");
  host.run_survey();
  EXPECT_THAT(host.status(), testing::HasSubstr("of the 14 queues"));
  host.click("uses-hold");
  host.run_survey();
  EXPECT_THAT(host.status(), testing::HasSubstr("of the 2 queues"));
  host.click("new-bag");
  EXPECT_EQ(host.value("pattern"), "*p4");
  host.click("height");
  EXPECT_EQ(host.widget("height").name, "6 lines");
  EXPECT_EQ(host.value("pattern"), "*p7,*p2");
}

TEST(Finder, APadReachesADrillAndComesBack) {
  FinderHost host;
  host.send(ui::PadConnected{0, "Pad"});
  host.run_survey();
  host.press(PadButton::right);
  for (int step = 0; step < 4 && !host.shown().focus.starts_with("solution-"); ++step)
    host.press(PadButton::down);
  host.press(PadButton::south);
  host.wait(millis(50));
  EXPECT_EQ(host.widget("task").name, "Perfect clear, level 1");
  for (const char* id : {"pause", "quit"}) host.click(id);
  EXPECT_EQ(host.value("odds"), "84.64%");
}

TEST(Finder, NeverRoundsToNoneOrAll) {
  EXPECT_EQ(share_text(0, 0), "0%");
  EXPECT_EQ(share_text(1, 1'000'000), "0.01%");
  EXPECT_EQ(share_text(2, 3), "66.67%");
  EXPECT_EQ(share_text(999'999, 1'000'000), "99.99%");
  EXPECT_EQ(share_text(7, 7), "100%");
}

}  // namespace
}  // namespace tsumeru::app::practice
