#include "app/fake_host.h"
#include "play/generated_games.h"
#include "store/record.h"
#include "support/support.h"

namespace tsumeru::app {
namespace {

using test::FakeHost;

/// From the ready-go to the results. The game is longer for each piece that is put to the side.
void play_short_game(FakeHost& host, int pieces_aside = 0) {
  host.wait(seconds(1));
  for (int piece = 0; host.has("board"); ++piece) {
    for (int step = 0; step < 4 && piece < pieces_aside; ++step) host.press("ArrowLeft");
    host.press("Space");
  }
  host.wait(seconds(1));
}

std::string position_of(const FakeHost& host) {
  return host.value("score") + " " + host.value("next") + " " + host.value("time");
}

TEST(Viewer, GivesTheSameGameHoweverItIsWatchedAndChangesNoFile) {
  FakeHost host(test::desktop_launch("marathon"));
  play_short_game(host, 3);
  const std::string score = host.value("score");
  const test::Store stored = host.store;
  host.click("watch");
  EXPECT_EQ(host.value("score"), "0");
  host.wait(seconds(4));
  EXPECT_EQ(host.value("score"), score);
  const std::string end = position_of(host);
  EXPECT_EQ(host.app().next_wake(), never) << "it rests at the end";

  host.click("seek");
  EXPECT_NE(host.value("score"), score);
  for (const char* key : {"ArrowLeft", "Home", "ArrowRight", "Equal", "Space"}) host.press(key);
  host.wait(seconds(2));
  EXPECT_EQ(position_of(host), end);
  EXPECT_EQ(host.store, stored);
  host.press("Escape");
  EXPECT_TRUE(host.has("again"));
}

TEST(Viewer, StepsByPieceWithKeysAPadOrTaps) {
  FakeHost host(test::phone_launch());
  host.send(ui::PadConnected{0, "Pad"});
  host.send(FileDropped{"long.tsr", play::encode(play::generated::long_game(play::fast_handling))});
  host.press("ArrowRight");
  EXPECT_EQ(host.value("lamp-hard"), "1");
  host.press(PadButton::right);
  host.click("step");
  host.wait(seconds(5));
  EXPECT_EQ(host.value("seek"), "3");
  host.click("step-back");
  EXPECT_EQ(host.value("seek"), "2");

  const int before_ms = std::stoi(host.value("time"));
  host.press(PadButton::right_shoulder);
  host.click("play");
  host.wait(seconds(1));
  EXPECT_NEAR(std::stoi(host.value("time")) - before_ms, 2000, 200);
}

TEST(Viewer, ShowsBothWellsAndTheWordsOfTheMoment) {
  play::Round round({});
  round.advance_to(seconds(1));
  round.apply(blocks::Command::hard);
  round.advance_to(seconds(3));
  play::Replay replay{.tracks = {play::track_of(round), play::track_of(round)}};
  replay.tracks[0].words = {{0, play::Key::hard, "ねこ"}, {seconds(1), play::Key::hard, "いぬ"}};
  FakeHost host;
  host.send(FileDropped{"match.tsr", play::encode(replay)});
  host.wait(millis(1100));
  EXPECT_TRUE(host.shows("ねこ")) << "the word just typed";
  EXPECT_EQ(host.value("opponent-score"), host.value("score"));
  host.wait(seconds(1));
  EXPECT_TRUE(host.shows("いぬ"));
}

TEST(Viewer, AnExportedFileImportsElsewhereAndADamagedOneIsNamed) {
  FakeHost desktop(test::desktop_launch("sprint"));
  play_short_game(desktop);
  const std::string score = desktop.value("score");
  desktop.click("watch");
  for (const char* id : {"more", "export"}) desktop.click(id);
  const std::string file = desktop.files.at("tsumeru-sprint-2027-01-15.tsr");
  EXPECT_EQ(file, desktop.store.at(desktop.keys_under("replays/").at(0)));

  FakeHost phone(test::phone_launch());
  phone.files = {{"cut.tsr", file.substr(0, 30)}, {"whole.tsr", file}};
  phone.click("records");
  phone.picked_file = "cut.tsr";
  phone.click("import");
  EXPECT_TRUE(phone.shows("cut.tsr can't be played: the replay is cut off"));
  phone.picked_file = "whole.tsr";
  phone.click("import");
  phone.press("End");
  EXPECT_EQ(phone.value("score"), score);
}

TEST(Records, ListBestsAndRecentGamesWithTheirReplays) {
  FakeHost host(test::desktop_launch("ultra"));
  play_short_game(host, 4);
  const std::string best = host.value("score");
  host.click("again");
  play_short_game(host);
  const std::string latest = host.value("score");
  ASSERT_GT(std::stoi(best), std::stoi(latest));
  host.click("home");
  host.click("records");
  EXPECT_EQ(host.value("best"), best);
  EXPECT_TRUE(host.has("chart"));
  for (const auto& [tab, score] : {std::pair{"tab-best", best}, {"tab-recent", latest}}) {
    host.click(tab);
    host.click("game-1");
    host.press("End");
    EXPECT_EQ(host.value("score"), score);
    host.click("back");
  }
}

TEST(Records, TenThousandShowAsOneScreenful) {
  test::Store stored;
  for (int game = 0; game < 10'000; ++game) {
    const store::Entry entry = store::to_entry({.id = store::make_id(game, 0),
                                                .mode = "sprint",
                                                .time_ms = 90'000 - game,
                                                .completed = game % 2 == 0});
    stored[entry.key] = entry.bytes;
  }
  FakeHost host(test::desktop_launch(), stored);
  host.click("records");
  host.click("tab-recent");
  EXPECT_EQ(host.value("count"), "10000");
  EXPECT_EQ(host.value("best"), "80002") << "the last game was faster, but unfinished";
  EXPECT_LT(host.shown().widgets.size(), 70U);
}

TEST(FullStore, LosesOldReplaysFirstAndNeverABests) {
  FakeHost host(test::desktop_launch("marathon"));
  play_short_game(host, 4);
  for (int game = 0; game < 5; ++game) {
    host.click("again");
    play_short_game(host);
  }
  const std::vector<std::string> replays = host.keys_under("replays/");
  host.store["replays/0-of-another-tab"] = "its record isn't known here";
  host.capacity = 0;
  for (const auto& entry : host.store) host.capacity += entry.second.size();
  host.click("home");
  host.click("language");
  EXPECT_EQ(host.keys_under("settings/").size(), 1U) << "the save was tried again";
  EXPECT_TRUE(host.shows("古いリプレイを削除しました"));
  EXPECT_EQ(host.store.count(replays[1]), 0U);
  EXPECT_EQ(host.store.count(replays.back()), 1U);

  // A new best that can't be stored doesn't displace the one that is.
  host.capacity = 0;
  host.click("mode-marathon");
  host.press("Enter");
  play_short_game(host, 7);
  ASSERT_NE(host.widget("best").value_text.find("ベスト更新"), std::string::npos);
  EXPECT_EQ(host.keys_under("replays/"),
            (std::vector<std::string>{"replays/0-of-another-tab", replays.front()}));
  EXPECT_EQ(host.keys_under("records/").size(), 6U);
}

}  // namespace
}  // namespace tsumeru::app
