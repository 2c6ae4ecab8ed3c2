#include <gmock/gmock.h>

#include <algorithm>
#include <climits>
#include <functional>
#include <map>
#include <set>

#include "app/cats/cats_host.h"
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

/// A visitor who presses every button and tries every back door, and fails the test if one opens.
class Explorer {
 public:
  explicit Explorer(FakeHost& host) : host_(host) {
    host.finishes_searches = false;
    host.slices_a_frame = 1;
    host.on_request = [this](const Request& request) {
      EXPECT_TRUE(stays_in_the_booth(request))
          << "a request of kind " << request.what.index() << " after" << path_;
    };
  }

  /// Until it has pressed each kind of button that it has seen, and finished each game.
  void explore() {
    for (int step = 0; step < 2000 && !testing::Test::HasFailure(); ++step) {
      const auto buttons = buttons_by_kind();
      ASSERT_FALSE(buttons.empty()) << "a dead end after" << path_;
      const std::string here = screen_of(buttons);
      if (!distances_.contains(here)) try_the_back_doors();
      for (const auto& button : buttons) {
        if (!pressed.contains(button.first)) unpressed.insert(button.first);
      }
      if (unpressed.empty()) return;
      const std::string kind = choose(here, buttons);
      unpressed.erase(kind);
      pressed.insert(kind);
      path_ += " " + buttons.at(kind);
      host_.stall(seconds(1));
      kind.starts_with(finish) ? finish_game() : host_.send(ui::WidgetActivated{buttons.at(kind)});
      // A box may still be being dealt.
      if (buttons_by_kind().empty()) with_searches([this] { host_.frame(); });
      leads_to_[here + kind] = screen_of(buttons_by_kind());
    }
  }

  std::set<std::string> pressed;
  std::set<std::string> unpressed;

 private:
  using Buttons = std::map<std::string, std::string>;
  static constexpr const char* finish = "finish:";

  /// One cell, day, box or cat stands for all.
  static std::string kind_of(const std::string& id) {
    for (const char* crowd : {"box-", "chapter-", "portrait-"}) {
      if (id.starts_with(crowd) && id != "box-daily") return crowd;
    }
    return id.substr(0, id.find_first_of("0123456789"));
  }

  /// Playing a game to its end counts as one.
  Buttons buttons_by_kind() const {
    Buttons buttons;
    std::string readouts;
    for (const ui::Widget& widget : host_.shown().widgets) {
      if (widget.role == ui::Role::button && widget.enabled)
        buttons.emplace(kind_of(widget.id), widget.id);
      if (widget.role == ui::Role::readout) readouts += widget.id;
    }
    if (host_.has("board") || host_.has("hint")) buttons[finish + readouts] = finish;
    return buttons;
  }

  static std::string screen_of(const Buttons& buttons) {
    std::string screen;
    for (const auto& button : buttons) screen += button.first;
    return screen;
  }

  /// A new button, or else the one that seems nearest to a new one, by learning real-time A*.
  std::string choose(const std::string& here, const Buttons& buttons) {
    std::pair<int, std::string> best{INT_MAX, ""};
    for (const auto& button : buttons) {
      const std::string& kind = button.first;
      const auto known = leads_to_.find(here + kind);
      const int distance = known != leads_to_.end() ? 1 + distances_[known->second]
                           : pressed.contains(kind) ? 1
                                                    : 0;
      best = std::min(best, {distance, kind});
    }
    distances_[here] = best.first;
    return best.second;
  }

  void finish_game() {
    for (int piece = 0; piece < 100 && host_.has("board"); ++piece) {
      host_.stall(millis(200));
      press({.code = "Space"});
      host_.frame();
    }
    with_searches([this] { test::pack_by_hints(host_); });
    host_.stall(seconds(2));
    host_.frame();
  }

  void with_searches(const std::function<void()>& act) {
    host_.finishes_searches = true;
    host_.slices_a_frame = 1000;
    act();
    host_.finishes_searches = false;
    host_.slices_a_frame = 1;
  }

  void try_the_back_doors() {
    send(Pasted{"https://example.com/?screen=settings"});
    send(FileDropped{"file", "text"});
    send(Navigated{1, "screen=settings"});
    for (const char letter : {'c', 'o', 'q', 's', 'v'})
      press({.code = fmt::format("Key{}", to_upper(letter)), .letter = letter, .control = true});
  }

  void send(const HostEvent& event) { host_.app().handle(event, host_.now()); }
  void press(ui::KeyInput key) {
    send(key);
    key.down = false;
    send(key);
  }

  FakeHost& host_;
  /// By screen and kind of button.
  std::map<std::string, std::string> leads_to_;
  /// From each screen to a new button, at least.
  std::map<std::string, int> distances_;
  std::string path_;
};

TEST_F(BoothTest, NoScreenHasAWayOut) {
  Explorer explorer(host);
  explorer.explore();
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
