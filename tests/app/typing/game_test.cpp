#include <set>

#include "app/typing/typing_host.h"
#include "store/record.h"
#include "support/support.h"

namespace tsumeru::app {
namespace {

using test::TypingHost;
using test::word_ids;

/// With seed 1.
constexpr std::string_view actions_to_a_line =
    "left left left drop right right right right drop drop";

/// A list of five words has them all on screen.
void start_with_list(TypingHost& host, const std::string& list, const std::string& option = "") {
  host.open_menu();
  host.save_list(list);
  host.click("more");
  if (option == "recall") {
    host.send(ui::WidgetEdited{"guides", "1"});
  } else if (!option.empty()) {
    host.click(option);
  }
  host.click("back");
  host.click("start");
}

const std::string kana_list = "こんな\nさんか\nふね\nしお\nまっちゃ\n";
const std::string fruit_list =
    "apple,りんご\npear,なし\nraisin,干しぶどう\nlemon,レモン\nby the way,ところで\n";

TEST(TypingGame, WordsClearALineInBothLanguages) {
  for (const char* mode : {"typing", "typing-ja"}) {
    TypingHost host(test::desktop_launch(mode));
    host.steer(actions_to_a_line);
    EXPECT_EQ(host.value("lines"), "1") << mode;
    EXPECT_EQ(host.value("score"), "1000");
    EXPECT_EQ(host.value("accuracy"), "100");
  }
}

TEST(TypingGame, FinishingAWordDealsIntoItsSlotAlone) {
  TypingHost host(test::desktop_launch("typing"));
  const std::string hold = host.word("word-hold");
  const std::string drop = host.word("word-drop");
  host.steer("hold");
  EXPECT_NE(host.value("hold"), "");
  EXPECT_NE(host.word("word-hold"), hold);
  EXPECT_EQ(host.word("word-drop"), drop);
}

TEST(TypingGame, LettersAndPlayKeysAreNeverShortcutsEvenUnderTheMenus) {
  TypingHost host(test::desktop_launch("typing"));
  host.steer("hold");
  const std::string next = host.value("next");
  for (const char* key : {"KeyR", "KeyP", "KeyC", "Space", "ArrowLeft", "Enter"}) host.press(key);
  ASSERT_TRUE(host.has("board"));
  EXPECT_EQ(host.value("next"), next);

  host.send(FocusChanged{false});
  host.type("rp ");
  EXPECT_TRUE(host.has("resume"));
  host.click("finish");
  host.wait(seconds(1));
  host.type("rp ");
  EXPECT_TRUE(host.has("again"));
}

TEST(TypingGame, OnAzertyWordsFollowThePrintedLetter) {
  TypingHost host;
  start_with_list(host, "quiz\nbee\ncow\ndog\nelk\n");
  host.type_key("KeyA", 'q');
  host.type("ui");
  host.type_key("KeyW", 'z');
  host.finish_game();
  EXPECT_EQ(host.value("words"), "1");
  EXPECT_EQ(host.value("accuracy"), "100");
}

TEST(TypingGame, SpacesCountCaseDoesNotAndBackspaceBacksOutOfAWord) {
  TypingHost host;
  start_with_list(host, fruit_list);
  host.type("ap");
  host.press("Backspace");
  host.press("Backspace");
  host.type("By the WAY");
  host.finish_game();
  EXPECT_EQ(host.value("words"), "1");
  EXPECT_EQ(host.value("accuracy"), "100");
}

TEST(TypingGame, AMissFlashesAndIsDropped) {
  TypingHost host;
  start_with_list(host, fruit_list);
  host.type("pe");
  host.wait(seconds(4));
  const int frames = host.frames_drawn;
  host.type("x");
  host.wait(millis(250));
  EXPECT_GT(host.frames_drawn, frames + 10);
  host.type("ar");
  host.finish_game();
  EXPECT_EQ(host.value("words"), "1");
  EXPECT_EQ(host.value("accuracy"), "80");
}

TEST(TypingGame, AStickyMissStaysUntilBackspace) {
  TypingHost host;
  start_with_list(host, fruit_list, "sticky-misses");
  host.type("pexa");
  EXPECT_EQ(host.value("stuck-keys"), "xa");
  host.press("Backspace");
  host.press("Backspace");
  EXPECT_FALSE(host.has("stuck-keys"));
  host.type("ar");
  host.finish_game();
  EXPECT_EQ(host.value("words"), "1");
}

TEST(TypingGame, RecallShowsTheMeaningAndFirstLetterUntilTwoMisses) {
  TypingHost host;
  start_with_list(host, fruit_list, "recall");
  const std::string card = host.card_of("レモン");
  EXPECT_EQ(host.value(card), "l");
  host.type("lxx");
  EXPECT_EQ(host.value(card), "lemon");
}

TEST(TypingGame, RomajiIsJudgedAsAnImeWouldJudgeIt) {
  const std::pair<std::string_view, bool> cases[]{
      {"konna", false}, {"konnna", true}, {"koxnna", true}, {"sanka", true},
      {"fhune", false}, {"hune", true},   {"matcha", true}};
  for (const auto& [keys, is_clean] : cases) {
    TypingHost host;
    start_with_list(host, kana_list);
    host.type(keys);
    EXPECT_EQ(host.value("accuracy") == "100", is_clean) << keys;
  }
}

TEST(TypingGame, TheGuideFollowsThePlayersSpelling) {
  TypingHost host;
  start_with_list(host, kana_list);
  const std::string card = host.card_of("しお");
  EXPECT_EQ(host.value(card), "shio");
  host.type("si");
  EXPECT_EQ(host.value(card), "sio");
}

TEST(TypingGame, AnImesCommitIsAWordOrOneMiss) {
  TypingHost host;
  start_with_list(host, kana_list);
  for (const char* text : {"さんか", "ぬ", "マッチャ"}) host.send(ui::TextInput{text});
  host.finish_game();
  EXPECT_EQ(host.value("words"), "2");
  EXPECT_EQ(host.value("accuracy"), "91");
}

TEST(TypingGame, EveryGuideOfAWholeDeckIsAccepted) {
  TypingHost host(test::desktop_launch("typing-ja"));
  for (int word = 0; word < 230; ++word) {
    host.send(ui::TextInput{host.word(word_ids[1 + word % 3])});
  }
  host.finish_game();
  EXPECT_EQ(host.value("words"), "230");
  EXPECT_EQ(host.value("accuracy"), "100");
}

TEST(TypingGame, NoWordOnScreenRepeatsOrBeginsAnother) {
  TypingHost host;
  start_with_list(host, "real\nrealize\nbee\ncow\ndog\nelk\nfox\n");
  for (int word = 0; word < 40; ++word) {
    std::set<std::string> starts;
    for (const std::string& id : word_ids) starts.insert(host.value(id).substr(0, 4));
    ASSERT_EQ(starts.size(), word_ids.size());
    host.send(ui::TextInput{host.word(word_ids[word % 4])});
  }
}

TEST(TypingGame, TheBeginnersSpeedHasNoGravityAndOthersStartHigher) {
  for (const int speed : {0, 11}) {
    TypingHost host;
    host.open_menu();
    host.click("more");
    host.send(ui::WidgetEdited{"speed", std::to_string(speed)});
    host.click("back");
    host.click("start");
    const std::string next = host.value("next");
    host.wait(seconds(6));
    EXPECT_EQ(host.value("next") == next, speed == 0);
    EXPECT_EQ(host.value("level"), speed == 0 ? "0" : "10");
  }
}

TEST(TypingGame, TheResultsListMissedWordsAndOfferARoundOfThem) {
  TypingHost host(test::desktop_launch("typing"));
  host.clear_a_line();
  std::set<std::string> missed;
  while (missed.size() < 6) {
    const std::string word = host.word("word-turn");
    host.type(word.substr(0, 1) + "#" + word.substr(1));
    missed.insert(word);
  }
  host.wait(seconds(6));
  host.finish_game();
  EXPECT_GT(std::stoi(host.value("wpm")), 20);
  EXPECT_EQ(missed.count(host.value("missed-5")), 1U);
  EXPECT_NE(host.widget("missed-0").name.find(": "), std::string::npos) << "it has its meaning";
  const std::string key = host.keys_under("records/").at(0);
  EXPECT_EQ(
      test::must(store::decode_record({key, host.store[key]})).details.get<std::int64_t>("words"),
      15);

  host.click("review");
  for (const std::string& id : word_ids) EXPECT_EQ(missed.count(host.value(id)), 1U);
  host.finish_game();
  EXPECT_FALSE(host.has("review"));
  host.click("whole-list");
  EXPECT_EQ(missed.count(host.value("word-drop")), 0U);
}

TEST(TypingGame, WithOnlyAPadItAsksForAKeyboard) {
  TypingHost host;
  host.open_menu();
  host.send(ui::PadConnected{0, "Pad"});
  host.press(PadButton::west);
  EXPECT_TRUE(host.shows("needs a keyboard"));
  host.press(PadButton::south);
  ASSERT_TRUE(host.has("board"));
  EXPECT_TRUE(host.shows("needs a keyboard"));
  host.type("a");
  EXPECT_FALSE(host.shows("needs a keyboard"));
  host.press(PadButton::start);
  EXPECT_TRUE(host.has("quit"));
}

void expect_game_in_view(const TypingHost& host, const gfx::Rect& safe_area) {
  std::vector<std::string> ids{"board", "pause", "score", "lines", "hold", "next"};
  ids.insert(ids.end(), word_ids.begin(), word_ids.end());
  for (const std::string& id : ids) {
    const gfx::Rect rect = host.widget(id).rect;
    EXPECT_TRUE(safe_area.contains(rect.origin()) && rect.right() <= safe_area.right() &&
                rect.bottom() <= safe_area.bottom())
        << id;
    for (const std::string& other : ids) {
      EXPECT_TRUE(other == id || rect.inset(0.5F).intersection(host.widget(other).rect).empty())
          << id << " overlaps " << other;
    }
  }
  const auto centre = [&host](const char* id) { return host.widget(id).rect.centre(); };
  EXPECT_LT(centre("word-left").x, centre("board").x);
  EXPECT_GT(centre("word-right").x, centre("board").x);
  EXPECT_GT(centre("word-drop").y, centre("board").y);
}

TEST(TypingGame, BoardAndWordsStayInViewAboveAnOnScreenKeyboard) {
  const std::pair<gfx::Size, float> screens[]{
      {{320, 568}, 290},   {{360, 640}, 640},  {{360, 640}, 340},  {{360, 640}, 280},
      {{390, 844}, 480},   {{640, 360}, 360},  {{640, 360}, 200},  {{844, 390}, 200},
      {{768, 1024}, 1024}, {{768, 1024}, 700}, {{1280, 720}, 720}, {{3840, 2160}, 2160}};
  TypingHost host(test::phone_launch("typing-ja"));
  EXPECT_EQ(host.widget(host.shown().focus).role, ui::Role::typing_surface);
  for (const auto& [size, uncovered] : screens) {
    SCOPED_TRACE(std::to_string(size.w) + " by " + std::to_string(uncovered));
    const gfx::Rect safe_area{0, 0, size.w, uncovered};
    host.send(ui::Viewport{size, 2, safe_area});
    expect_game_in_view(host, safe_area);
  }
}

}  // namespace
}  // namespace tsumeru::app
