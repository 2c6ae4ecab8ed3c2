#include "app/playing.h"

namespace tsumeru::app {

// Addresses, the browser's history, and input that crosses from one screen to the next.
namespace {

using test::FakeHost;

TEST(History, EachScreenHasAnAddressThatReloadsItAndBackLeavesIt) {
  const std::vector<std::vector<std::string>> ways{{"settings"},
                                                   {"settings", "controls"},
                                                   {"settings", "handling"},
                                                   {"settings", "figures"},
                                                   {"more-sprint"},
                                                   {"more-dig"},
                                                   {"mode-versus", "rules"},
                                                   {"records"},
                                                   {"mode-marathon"},
                                                   {"mode-cats"},
                                                   {"mode-cats", "editor"},
                                                   {"mode-cats", "album"},
                                                   {"mode-cats", "calendar"},
                                                   {"mode-cats", "endless"},
                                                   {"mode-cats", "chapter-sink"},
                                                   {"mode-typing", "own-lists"},
                                                   {"mode-versus"}};
  for (const std::vector<std::string>& way : ways) {
    SCOPED_TRACE(way.back());
    FakeHost host;
    for (const std::string& id : way) host.click(id);
    const std::vector<std::string> trail = host.shown().trail;
    const std::string title = host.shown().widgets.front().name;
    EXPECT_EQ(trail.size(), way.size() + 1);
    host.reload();
    EXPECT_EQ(host.shown().trail, trail);
    host.go_back();
    EXPECT_TRUE(host.has(way.back()));
    host.send(Navigated{1, trail.back()});
    EXPECT_EQ(host.shown().widgets.front().name, title);
  }
}

TEST(History, BackPausesAGameAndThenLeavesItAndForwardContinuesIt) {
  FakeHost host(test::desktop_launch("sprint"));
  host.wait(seconds(1));
  host.press("Space");
  const std::string address = host.address();
  host.go_back();
  EXPECT_TRUE(host.has("resume"));
  EXPECT_EQ(host.address(), address);
  host.go_back();
  EXPECT_TRUE(host.has("continue"));
  host.send(Navigated{1, address});
  EXPECT_TRUE(host.has("resume"));
  host.reload();
  EXPECT_TRUE(host.has("resume"));
  EXPECT_EQ(test::pieces_dropped(host), 1);
}

TEST(History, AStoredReplayReloadsAndAnEmbeddedGameHasNoTrail) {
  FakeHost host(test::desktop_launch("ultra"));
  test::top_out(host);
  host.click("watch");
  host.reload();
  EXPECT_TRUE(host.has("seek"));

  Launch launch = test::phone_launch("versus");
  launch.options.embed = true;
  FakeHost embedded(launch);
  embedded.click("start");
  EXPECT_TRUE(embedded.has("level") && embedded.has("two-players"));
  EXPECT_TRUE(embedded.shown().trail.empty());
}

TEST(Links, AFullStopIsIgnoredAndACutLinkGetsAPlainMessage) {
  Launch launch = test::phone_launch();
  launch.options.stage = "cat1-000m451k20hay5.";
  EXPECT_TRUE(FakeHost(launch).has("cats-left"));
  launch.options.stage = "cat1-000m451k2";
  EXPECT_TRUE(FakeHost(launch).shows("This link is cut short"));
}

TEST(Links, StrokesInThePracticeEditorSurviveAReload) {
  FakeHost host(test::desktop_launch("practice"));
  for (const char* id : {"tools", "edit", "canvas"}) host.click(id);
  host.reload();
  for (const char* id : {"resume", "tools", "fumen", "copy-board"}) host.click(id);
  EXPECT_FALSE(host.clipboard.starts_with("v115@vhA")) << "that is an empty board";
}

TEST(CrossingInput, ResultsStayForAsLongAsHardDropIsPressed) {
  FakeHost host(test::desktop_launch("marathon"));
  for (int press = 0; press < 60; ++press) {
    host.press("Space");
    host.wait(millis(150));
  }
  EXPECT_TRUE(host.has("again"));
  EXPECT_EQ(host.keys_under("records/").size(), 1U);
}

TEST(CrossingInput, AKeyHeldInAGameDoesNotRepeatInItsMenu) {
  FakeHost host(test::desktop_launch("zen"));
  host.key("ArrowDown", true);
  host.press("Escape");
  host.send(ui::KeyInput{.code = "ArrowDown", .repeat = true});
  EXPECT_EQ(host.shown().focus, "resume");
}

TEST(CrossingInput, EnterResumesEvenIfItIsBoundToRestart) {
  FakeHost host(
      test::desktop_launch("zen"),
      {{"settings/bindings", R"({"version":1,"keys_restart":"Enter","keys_cw":"KeyX"})"}});
  host.wait(seconds(1));
  host.press("Space");
  host.press("Escape");
  host.press("Enter");
  EXPECT_EQ(test::pieces_dropped(host), 1);
}

TEST(CrossingInput, AFlickAfterARestIsAHardDrop) {
  FakeHost host(test::phone_launch("zen"), {{"settings/general", R"({"version":1,"swipes":1})"}});
  host.wait(seconds(1));
  using Phase = ui::PointerInput::Phase;
  const std::string next = host.value("next");
  host.send(ui::PointerInput{Phase::down, 1, {180, 200}, true});
  host.wait(millis(600));
  for (const float y : {230.0F, 280.0F, 330.0F}) {
    host.wait(millis(16));
    host.send(ui::PointerInput{Phase::move, 1, {180, y}, true});
  }
  host.send(ui::PointerInput{Phase::up, 1, {180, 330}, true});
  EXPECT_NE(host.value("next"), next);
}

TEST(CrossingInput, APasteInPracticesPauseMenuLoadsAndEndsEarlierErrors) {
  FakeHost host(test::desktop_launch("practice"));
  host.send(Pasted{"v115@HhD8Fe"});
  host.send(Pasted{"v999@"});
  EXPECT_TRUE(host.has("notice"));
  host.press("Escape");
  host.send(Pasted{"v115@HhD8FeC8CeH8AeE8JeAgH"});
  EXPECT_TRUE(host.widget("undo").enabled);
  EXPECT_FALSE(host.has("notice"));
}

Launch in_the_booth() {
  Launch launch = test::desktop_launch();
  launch.options.booth = true;
  return launch;
}

TEST(Visitors, InheritNothingFromAClickOnTheLanguage) {
  FakeHost host(in_the_booth());
  host.click("language");
  host.wait(seconds(61));
  EXPECT_TRUE(host.shows("Press any button"));
  host.click("language");
  host.press("Space");
  EXPECT_TRUE(host.has("mode-ultra"));
}

TEST(Visitors, KeepANameThatTheyCorrectedAndWalkedAwayFrom) {
  FakeHost host(in_the_booth());
  host.click("start");
  host.click("mode-ultra");
  test::top_out(host);
  for (const char* key : {"KeyK", "KeyX", "Backspace", "KeyE", "KeyN"}) host.press(key);
  host.wait(seconds(61));
  EXPECT_NE(host.widget("rank-1").name.find("KEN"), std::string::npos);
}

TEST(Visitors, ChooseTheirOpponentAndGetOneNamedRowForASeries) {
  FakeHost host(in_the_booth());
  host.click("start");
  host.click("mode-versus");
  EXPECT_TRUE(host.has("level"));
  host.click("start");
  for (int press = 0; press < 200 && !host.has("done"); ++press) {
    host.press("Space");
    host.wait(millis(100));
  }
  EXPECT_NE(host.widget("rank-1").name.find("AAA"), std::string::npos);
  EXPECT_FALSE(host.has("rank-2"));
}

}  // namespace
}  // namespace tsumeru::app
