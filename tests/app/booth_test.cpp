#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "app/explorer.h"
#include "app/playing.h"
#include "base/overloaded.h"
#include "base/strings.h"

namespace tsumeru::app {
namespace {

using test::FakeHost;

class BoothTest : public ::testing::Test {
 protected:
  static Launch booth_launch() {
    Launch launch = test::desktop_launch();
    launch.options.booth = true;
    return launch;
  }

  BoothTest() { host.send(ui::PadConnected{0, "Pad"}); }

  void start_first_game() {
    host.press(PadButton::north);
    host.press(PadButton::south);
  }
  void leave_alone() {
    host.stall(seconds(61));
    host.frame();
  }
  bool is_at_title() const { return host.shows("Press any button"); }

  FakeHost host{booth_launch()};
};

TEST_F(BoothTest, AnyButtonStartsAndTheTwoMinuteGameIsFirst) {
  ASSERT_TRUE(is_at_title());
  host.press("KeyQ");
  EXPECT_EQ(host.shown().focus, "mode-ultra");
  EXPECT_FALSE(host.has("settings"));
}

TEST_F(BoothTest, ANameIsEnteredByPadAndShownOnTheTitleUntilTomorrow) {
  start_first_game();
  test::top_out(host);
  for (const PadButton button : {PadButton::up, PadButton::south, PadButton::down, PadButton::south,
                                 PadButton::south, PadButton::south})
    host.press(button);
  ASSERT_TRUE(is_at_title());
  EXPECT_TRUE(host.shows("1. B9A"));
  host.stall(seconds(24 * 60 * 60));
  host.relaunch();
  EXPECT_FALSE(host.shows("B9A"));
}

TEST_F(BoothTest, AVisitorCanNeitherQuitNorChangeSettings) {
  start_first_game();
  host.press("Escape");
  EXPECT_FALSE(host.has("settings"));
  for (int press = 0; press < 5; ++press) {
    if (host.has("quit")) host.click("quit");
    host.press("Escape");
  }
  EXPECT_FALSE(host.has_quit);
  EXPECT_TRUE(host.keys_under("settings/").empty());
}

/// A new kind of request is a way out until it is listed here.
bool stays_in_the_booth(const Request& request) {
  const auto is_a_score = [](const store::Entry& entry) {
    return entry.key.starts_with(store::records_prefix) ||
           entry.key.starts_with(store::replays_prefix);
  };
  return std::visit(Overloaded{[](const Load& /*load*/) { return true; },
                               [](const LoadAll& /*load*/) { return true; },
                               [](const LoadAsset& /*load*/) { return true; },
                               [](const SetFullScreen& full_screen) { return full_screen.on; },
                               [&](const Save& save) {
                                 return save.removals.empty() &&
                                        std::all_of(save.entries.begin(), save.entries.end(),
                                                    is_a_score);
                               },
                               [](const auto& /*other*/) { return false; }},
                    request.what);
}

void try_the_back_doors(FakeHost& host) {
  host.send(Pasted{"https://example.com/?screen=settings"});
  host.send(FileDropped{"file", "text"});
  host.send(Navigated{1, "screen=settings"});
  for (const char letter : {'c', 'o', 'q', 's', 'v'}) {
    const std::string code = fmt::format("Key{}", to_upper(letter));
    for (const bool is_down : {true, false})
      host.send(ui::KeyInput{.code = code, .letter = letter, .down = is_down, .control = true});
  }
}

TEST_F(BoothTest, NoScreenHasAWayOut) {
  test::Explorer explorer(host);
  host.on_request = [&explorer](const Request& request) {
    EXPECT_TRUE(stays_in_the_booth(request))
        << "a request of kind " << request.what.index() << " after" << explorer.path;
  };
  explorer.explore(2000, [this] { try_the_back_doors(host); });
  EXPECT_THAT(explorer.unpressed, testing::IsEmpty());
  EXPECT_THAT(explorer.pressed,
              testing::IsSupersetOf({"resume", "done", "calendar", "album", "editor"}));
  for (const char* id : {"settings", "looks", "online"})
    EXPECT_EQ(explorer.pressed.count(id), 0U) << id;
}

TEST_F(BoothTest, ItHasTheLooksThatItsOwnerChose) {
  const auto operations = [](const test::Store& stored) {
    return FakeHost(booth_launch(), stored).shown().frame.ops.size();
  };
  EXPECT_LT(operations(test::with_settings("looks", R"("plain":1)")), operations({}));
}

TEST_F(BoothTest, AMinuteIdleForgetsTheVisitorsGameAndLanguage) {
  host.press(PadButton::north);
  host.click("language");
  host.click("mode-ultra");
  host.wait(seconds(1));
  host.press("Space");
  host.press("Escape");
  leave_alone();
  ASSERT_TRUE(is_at_title());
  start_first_game();
  EXPECT_EQ(host.value("score"), "0");
  EXPECT_TRUE(host.store.empty());
}

TEST_F(BoothTest, AVisitorsPicturesAreReleasedWhenTheyLeave) {
  std::set<gfx::SpriteId> held;
  host.on_frame = [&held](const gfx::Frame& frame) {
    for (const gfx::SpriteDefinition& sprite : frame.new_sprites) held.insert(sprite.id);
    for (const gfx::SpriteId id : frame.released_sprites) held.erase(id);
  };
  host.press(PadButton::north);
  host.click("mode-cats");
  ASSERT_GT(held.size(), 10U);
  leave_alone();
  for (const gfx::DrawOp& op : host.shown().frame.ops) {
    if (const auto* drawn = std::get_if<gfx::SpriteOp>(&op)) held.erase(drawn->id);
  }
  EXPECT_THAT(held, testing::IsEmpty());
}

TEST(Booth, ShowsAVisitorOnATouchScreenAPictureOfItsButtons) {
  Launch launch = test::phone_launch();
  launch.options.booth = true;
  for (const gfx::Size size : {gfx::Size{360, 640}, {640, 360}, {1024, 768}}) {
    launch.viewport = {size, 2, {0, 0, size.w, size.h}};
    const FakeHost host(launch);
    std::vector<std::string> words;
    for (const gfx::DrawOp& op : host.shown().frame.ops) {
      if (const auto* text = std::get_if<gfx::TextOp>(&op)) words.emplace_back(text->text);
    }
    EXPECT_THAT(words, testing::IsSupersetOf({"Move", "Turn", "Hold", "Drop"}));
    EXPECT_FALSE(host.has("pad-left")) << "a tap on the picture starts, as one anywhere does";
  }
}

TEST_F(BoothTest, StaffClearTheScoresAndQuitByChords) {
  start_first_game();
  test::top_out(host);
  host.send(ui::KeyInput{.code = "KeyQ", .letter = 'q', .control = true, .alt = true});
  host.click("clear-scores");
  EXPECT_TRUE(is_at_title());
  EXPECT_FALSE(host.has("rank-1"));
  EXPECT_TRUE(host.keys_under("records/").empty());

  for (const PadButton button :
       {PadButton::left_shoulder, PadButton::right_shoulder, PadButton::select, PadButton::start})
    host.pad(button, true);
  host.click("quit");
  EXPECT_TRUE(host.has_quit);
}

}  // namespace
}  // namespace tsumeru::app
