#include <gmock/gmock.h>

#include "app/practice/practice_host.h"
#include "play/replay_file.h"

namespace tsumeru::app {
namespace {

using test::PracticeHost;
using testing::HasSubstr;

TEST(PracticeRoom, UndoingToTheStartRestoresThePieceTheHoldAndTheQueue) {
  PracticeHost host;
  const interop::FumenPage start = host.page();
  host.press_all({"KeyC", "Space", "Space", "KeyC", "Space"});
  const interop::FumenPage end = host.page();
  EXPECT_EQ(end.board.cell_count(), 12);
  host.press_all({"KeyU", "KeyU", "KeyU"});
  EXPECT_EQ(host.page(), start);
  EXPECT_EQ(host.value("hold"), "");
  EXPECT_FALSE(host.widget("undo").enabled);
  host.press_all({"KeyY", "KeyY", "KeyY", "KeyY"});
  EXPECT_EQ(host.page(), end);
}

TEST(PracticeRoom, AHoldIsUndoneBeforeThePieceBeforeIt) {
  PracticeHost host;
  host.press("Space");
  const interop::FumenPage before = host.page();
  host.press_all({"KeyC", "KeyU"});
  EXPECT_EQ(host.page(), before);
}

TEST(PracticeRoom, ControlZOnlyUndoesOnAzerty) {
  PracticeHost host;
  host.press("Space");
  const interop::FumenPage first = host.page();
  const auto chord = [&host](const char* code, char letter) {
    host.send(ui::KeyInput{.code = code, .letter = letter, .control = true});
    host.send(ui::KeyInput{.code = code, .letter = letter, .down = false});
  };
  chord("KeyZ", 'w');
  EXPECT_EQ(host.page(), first) << "the key in Z's place is W";
  chord("KeyW", 'z');
  EXPECT_TRUE(host.page().board.empty());
  host.press("Space");
  EXPECT_EQ(host.page(), first) << "the piece wasn't turned";
}

TEST(PracticeRoom, ToppingOutCanBeUndoneAndLeavesNoRecord) {
  PracticeHost host;
  while (host.value("coach") != "over") host.press("Space");
  host.press_all({"KeyH", "KeyF", "KeyG", "KeyG", "KeyU"});
  EXPECT_EQ(host.value("coach"), "advice");
  EXPECT_TRUE(host.keys_under("records/").empty());
}

TEST(PracticeRoom, AToolsLetterWorksInItsMenuToo) {
  PracticeHost host;
  host.click("tools");
  host.press("KeyE");
  EXPECT_TRUE(host.has("canvas"));
  host.press("Escape");
  EXPECT_TRUE(host.has("board"));
}

TEST(PracticeRoom, PiecesFallOnlyWithGravity) {
  PracticeHost host;
  host.wait(seconds(25));
  EXPECT_TRUE(host.page().board.empty());
  host.press("KeyG");
  host.wait(seconds(25));
  EXPECT_EQ(host.page().board.cell_count(), 4);
}

TEST(PracticeRoom, RestartReturnsToALoadedBoardButDealsFreePlayAnew) {
  Launch launch = test::desktop_launch("practice");
  launch.options.seed.clear();
  PracticeHost host(launch);
  const interop::FumenPage start = host.page();
  host.press("Space");
  const interop::FumenPage played = host.page();
  host.press("KeyR");
  EXPECT_TRUE(host.page().board.empty());
  EXPECT_NE(host.page().comment, start.comment);
  host.press("KeyU");
  EXPECT_EQ(host.page(), played);

  host.send(Pasted{test::fumen_of({"XXXX__XXXX"}, "")});
  const interop::FumenPage loaded = host.page();
  host.press_all({"Space", "Space", "KeyR"});
  EXPECT_EQ(host.page(), loaded);
}

TEST(PracticeRoom, TheSpinsWorkAsTheirAdviceSays) {
  PracticeHost host;
  const auto hold_down = [&host](const char* code) {
    host.key(code, true);
    host.wait(seconds(2));
    host.key(code, false);
  };
  host.use("set-ups");
  host.click("double");
  host.press("KeyX");
  hold_down("ArrowDown");
  host.press_all({"KeyX", "Space"});
  EXPECT_EQ(host.value("lines"), "2");
  EXPECT_GE(std::stoi(host.value("score")), 1200);

  host.use("set-ups");
  host.click("triple");
  hold_down("ArrowDown");
  hold_down("ArrowLeft");
  host.press_all({"KeyX", "Space"});
  EXPECT_EQ(host.value("lines"), "3");
  host.press_all({"KeyU", "KeyU"});
  EXPECT_THAT(host.advice(), HasSubstr("T-spin double"));
}

TEST(PracticeRoom, AHintNamesItsKeysAndPlaysItselfOnRequest) {
  PracticeHost host;
  host.use("set-ups");
  host.click("triple");
  host.press("KeyH");
  EXPECT_EQ(host.advice(),
            "Hint\nA 3-line T-spin is ready. Soft drop all the way, Left all the way, Turn right, "
            "Hard drop");
  host.press_all({"ArrowRight", "KeyH"});
  EXPECT_EQ(host.value("lines"), "3");
  EXPECT_EQ(host.value("finesse"), "0");

  host.use("set-ups");
  host.click("double");
  host.press_all({"KeyH", "KeyH"});
  EXPECT_EQ(host.value("lines"), "2");
}

TEST(PracticeRoom, APerfectClearIsSteppedThroughByPad) {
  PracticeHost host;
  host.send(ui::PadConnected{0, "Pad"});
  for (const PadButton button :
       {PadButton::left_stick, PadButton::down, PadButton::down, PadButton::south, PadButton::down,
        PadButton::down, PadButton::down, PadButton::south, PadButton::right_stick}) {
    host.press(button);
  }
  for (int step = 1; step <= 4; ++step) {
    EXPECT_THAT(host.advice(), HasSubstr(std::to_string(step) + " of 4"));
    host.press(PadButton::west);
  }
  EXPECT_EQ(host.value("lines"), "4");
  host.press(PadButton::left_trigger);
  EXPECT_FALSE(host.page().board.empty());
}

TEST(PracticeRoom, GivesTheOddsWhenThePiecesInViewHaveNoPerfectClear) {
  PracticeHost host;
  host.send(Pasted{test::fumen_of(std::vector<std::string>(4, "_______XXX"), "#Q=[](O)OOOOO")});
  host.press("KeyF");
  EXPECT_THAT(host.advice(), HasSubstr("Best odds: 33.33%\nAfter this move, 14 of the 42"))
      << "the next two must hold an I, or be L and J";
  host.send(Pasted{test::fumen_of({"X_________"}, "")});
  host.press("KeyF");
  EXPECT_THAT(host.advice(), HasSubstr("none within 10 pieces"));
}

TEST(PracticeRoom, ASearchShowsThatItWorksAndCanBeCancelled) {
  PracticeHost host;
  host.finishes_searches = false;
  host.slices_a_frame = 1;
  host.press("KeyF");
  EXPECT_EQ(host.value("coach"), "working");
  host.press("Space");
  EXPECT_NE(host.value("score"), "0") << "the game goes on meanwhile";
  host.click("cancel");
  EXPECT_EQ(host.value("coach"), "advice");
  EXPECT_FALSE(host.app().work());
}

TEST(PracticeRoom, WastedPressesAreCountedAndMayBringThePieceBack) {
  PracticeHost host;
  host.send(Pasted{test::fumen_of({}, "#Q=[](O)OO")});
  host.press_all({"ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Space"});
  EXPECT_EQ(host.value("finesse"), "3");
  EXPECT_EQ(host.advice(), "3 wasted presses\nThe shortest way: Left all the way, Hard drop");
  const interop::FumenPage before = host.page();
  host.press_all({"KeyT", "KeyX"});
  host.key("Space", true);
  host.key("Space", false);
  host.press("Space");  // The switch bounces.
  EXPECT_EQ(host.value("finesse"), "4");
  EXPECT_EQ(host.page(), before);
  host.press("Space");
  EXPECT_EQ(host.page().board.cell_count(), 8);
  EXPECT_EQ(host.value("finesse"), "4");
}

TEST(PracticeRoom, TheBoardOutlivesAKilledTabEvenJustAfterAnUndo) {
  PracticeHost host(test::desktop_launch());
  host.click("mode-practice");
  host.press_all({"KeyC", "Space", "Space", "KeyU"});
  const interop::FumenPage before = host.page();
  host.relaunch();
  host.click("continue");
  host.click("resume");
  EXPECT_EQ(host.page(), before);
}

TEST(PracticeRoom, AHistoryThatCannotBeReadIsToldOfAndTheBoardIsKept) {
  PracticeHost host(test::desktop_launch());
  host.click("mode-practice");
  host.press_all({"Space", "Space", "KeyU"});
  const interop::FumenPage before = host.page();
  std::string& stored = host.store.at(host.keys_under("unfinished/").at(0));
  play::Replay replay = test::must(play::decode_replay(stored));
  replay.extra = "\x63 from a later release";
  stored = play::encode(replay);
  host.relaunch();
  host.click("continue");
  EXPECT_THAT(host.announcements, testing::Contains(HasSubstr("can't be undone")));
  host.click("resume");
  EXPECT_EQ(host.page(), before);
}

/// A key, a paste, or a click on any button that stays within the room.
void use_at_random(PracticeHost& host, Random& random) {
  constexpr std::array keys{"Space", "Space", "ArrowLeft", "ArrowRight", "KeyX", "KeyC",
                            "KeyU",  "KeyY",  "KeyH",      "KeyF",       "KeyR", "KeyT"};
  std::vector<std::string> ids;
  for (const ui::Widget& widget : host.shown().widgets) {
    const bool leaves = widget.id == "quit" || widget.id == "settings";
    if (widget.role >= ui::Role::button && !leaves) ids.push_back(widget.id);
  }
  if (random.one_in(30)) {
    host.send(Pasted{host.clipboard});
  } else if (host.has("board") && !random.one_in(4)) {
    host.press(keys[random.below(keys.size())]);
  } else {
    const std::string& id = ids[random.below(static_cast<int>(ids.size()))];
    host.point(id, ui::PointerInput::Phase::down);
    // Cancel goes away when its search ends.
    if (host.has(id)) host.point(id, ui::PointerInput::Phase::up);
  }
}

TEST(PracticeRoom, WhateverIsDoneUndoLeadsBackToTheStart) {
  test::for_seeds(test::rounds(1, 60), [](Random& random) {
    PracticeHost host;
    host.finishes_searches = false;
    host.slices_a_frame = 20;
    const interop::FumenPage start = host.page();
    for (int step = 0; step < 150; ++step) use_at_random(host, random);
    while (!host.has("board")) host.press("Escape");
    while (host.widget("undo").enabled) host.click("undo");
    EXPECT_EQ(host.page(), start);
  });
}

TEST(PracticeRoom, EveryToolIsOnScreenAndBigEnoughToTouch) {
  for (const gfx::Size size :
       {gfx::Size{360, 640}, {640, 360}, {844, 390}, {820, 1180}, {1180, 820}}) {
    Launch launch = test::phone_launch("practice");
    launch.viewport = {size, 1, {0, 0, size.w, size.h}};
    PracticeHost host(launch);
    host.use("hint");
    const std::vector<ui::Widget> widgets = host.shown().widgets;
    for (const ui::Widget& button : widgets) {
      if (button.role != ui::Role::button) continue;
      SCOPED_TRACE(button.id + " at " + std::to_string(size.w));
      const gfx::Rect shown = button.rect.intersection(launch.viewport.safe_area);
      EXPECT_GE(std::min(shown.w, shown.h), 43.9F);
      for (const ui::Widget& other : widgets) {
        const bool is_other_control = other.role >= ui::Role::button && other.id != button.id;
        EXPECT_FALSE(is_other_control && !shown.inset(1).intersection(other.rect).empty())
            << other.id;
      }
    }
    host.use("fumen");
    EXPECT_TRUE(host.has("paste"));
  }
}

}  // namespace
}  // namespace tsumeru::app
