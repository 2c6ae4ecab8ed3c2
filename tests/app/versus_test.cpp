#include "app/modes/versus/series.h"
#include "app/playing.h"
#include "play/replay_file.h"
#include "play/session.h"

namespace tsumeru::app {
namespace {

using test::FakeHost;
using test::pieces_dropped;

void open_two_players(FakeHost& host) {
  host.click("mode-versus");
  host.click("two-players");
}

TEST(Versus, TheBotWinsTwoGamesThatEachHaveAReplay) {
  FakeHost host(test::desktop_launch("versus"));
  test::top_out(host);
  EXPECT_EQ(host.value("opponent-wins"), "1");
  host.wait(seconds(2));
  test::top_out(host);
  EXPECT_TRUE(host.shows("Daifuku wins, 0–2"));
  const std::vector<std::string> replays = host.keys_under("replays/");
  ASSERT_EQ(replays.size(), 2U);
  const play::Replay replay = test::must(play::decode_replay(host.store[replays[0]]));
  EXPECT_EQ(replay.tracks.size(), 2U);
}

TEST(Versus, TwoPeopleShareAKeyboard) {
  FakeHost host;
  open_two_players(host);
  for (const char* key : {"ArrowUp", "KeyW", "Enter"}) host.press(key);
  host.wait(seconds(1));
  host.press("KeyW");
  EXPECT_EQ(pieces_dropped(host), 1);
  EXPECT_EQ(host.value("opponent-score"), "0");
  test::top_out(host, "ArrowUp");
  EXPECT_EQ(host.value("wins"), "1");
}

TEST(Versus, EachPadSteersItsOwnWell) {
  FakeHost host;
  for (const int slot : {0, 2}) host.send(ui::PadConnected{slot, "Pad"});
  open_two_players(host);
  host.press(PadButton::south, 2);
  host.press(PadButton::south, 2);
  EXPECT_FALSE(host.has("start")) << "one pad takes one seat";
  host.press(PadButton::south, 0);
  host.press(PadButton::south, 0);
  host.wait(seconds(1));
  host.press(PadButton::up, 0);
  host.press("Space");
  EXPECT_EQ(host.value("score"), "0");
  EXPECT_EQ(host.value("opponent-score"), "38");
}

TEST(Versus, AnInterruptedSeriesResumesWithItsWins) {
  FakeHost player(test::desktop_launch("versus"));
  test::top_out(player);
  player.wait(seconds(3));
  player.press("Space");
  player.send(Closing{});

  FakeHost host(test::desktop_launch(), player.store);
  host.click("continue");
  host.click("resume");
  EXPECT_EQ(host.value("opponent-wins"), "1");
  EXPECT_EQ(pieces_dropped(host), 1);
}

test::Store with_versus_rules(const std::string& changes) {
  const std::string code = test::rules_code("Ours", changes, play::modes::versus.rules);
  return test::with_settings("modes", R"("versus_rules":")" + code + "\"");
}

play::Replay latest_replay(FakeHost& host, const std::string& prefix = "replays/") {
  return test::must(play::decode_replay(host.store[host.keys_under(prefix).back()]));
}

TEST(Versus, TheBotKeepsTheSpeedThatIsSetWhateverItsLevel) {
  FakeHost host(test::desktop_launch(), test::with_settings("figures", R"("pps":1,"kpp":1)"));
  host.click("mode-versus");
  test::set(host, "speed", "60");
  host.click("start");
  host.wait(play::lead_in + millis(2010));
  EXPECT_NEAR(std::stod(host.value("opponent-pps")), 6, 0.05);
  EXPECT_TRUE(host.has("kpp"));
  EXPECT_FALSE(host.has("opponent-kpp"));
}

TEST(Versus, ASeriesOnOtherTermsResumesOnThemAndIsRankedApart) {
  FakeHost player(test::desktop_launch(), with_versus_rules("width=6 half_turns=true"));
  player.click("mode-versus");
  test::set(player, "series", "3");
  test::set(player, "speed", "5");
  player.click("start");
  for (int game = 0; game < 2; ++game) {
    test::top_out(player);
    player.wait(seconds(2));
  }
  player.send(Closing{});

  player.store.erase("settings/modes");
  FakeHost host(test::desktop_launch(), player.store);
  host.click("continue");
  host.click("resume");
  EXPECT_EQ(host.value("opponent-wins"), "2");
  test::top_out(host);
  EXPECT_TRUE(host.shows("Daifuku wins, 0–3"));
  EXPECT_EQ(latest_replay(host).tracks[1].setup.rules.width, 6);
  host.click("home");
  host.click("records");
  EXPECT_TRUE(host.shows("0.5 pieces/s, Ours)"));
  EXPECT_EQ(host.value("count"), "3");
}

TEST(Versus, BothHalvesOfAKeyboardHaveAHalfTurn) {
  FakeHost host(test::desktop_launch(), with_versus_rules("half_turns=true"));
  open_two_players(host);
  for (const char* key : {"ArrowUp", "KeyW", "Enter"}) host.press(key);
  host.wait(seconds(1));
  for (const char* key : {"KeyX", "KeyM", "KeyW", "Escape"}) host.press(key);
  for (const play::Track& track : latest_replay(host, "unfinished/").tracks) {
    EXPECT_TRUE(std::any_of(track.log.begin(), track.log.end(), [](const play::Input& input) {
      return input == play::Input{input.time, blocks::Command::half};
    }));
  }
}

TEST(Versus, AtATimeLimitTheHigherScoreWins) {
  FakeHost host(test::desktop_launch("versus"), with_versus_rules("time_limit_ms=1000"));
  host.wait(seconds(1));
  host.press("Space");
  host.wait(seconds(1));
  EXPECT_EQ(host.value("wins"), "1");
}

TEST(Versus, EitherPlayersGameCanBeReviewed) {
  FakeHost host(test::desktop_launch(),
                test::with_settings("modes", R"("wins_needed":1,"bot_speed":40)"));
  open_two_players(host);
  for (const char* key : {"ArrowUp", "KeyW", "Enter"}) host.press(key);
  host.wait(seconds(1));
  host.press("KeyW");
  test::top_out(host, "ArrowUp");
  host.click("review");
  host.click("player-2");
  host.reload();
  host.click("point-1");
  EXPECT_TRUE(host.shows("2P played"));
}

TEST(Versus, TheReviewOfOneAmongManyPlayersSurvivesAReload) {
  FakeHost solo(test::desktop_launch("marathon"));
  test::top_out(solo);
  play::Replay replay = *play::decode_replay(solo.store.at(solo.keys_under("replays/").at(0)));
  replay.tracks.resize(8, play::Track(replay.tracks.front()));
  Launch launch = test::desktop_launch();
  launch.viewport = {{640, 360}, 1, {0, 0, 640, 360}};
  launch.options.query = "screen=replay&replay=room";
  FakeHost host(launch, {{"replays/room", play::encode(replay)}});
  host.finishes_searches = false;
  host.slices_a_frame = 0;
  host.click("review");
  EXPECT_LE(host.widget("cancel").rect.bottom(), 360);
  host.click("player-3");
  host.reload();
  EXPECT_EQ(Address::parse(host.address())["player"], "3");
}

TEST(Series, OneOnTheUsualTermsIsWrittenAsTheReleaseWroteIt) {
  for (const char* text : {"1 3 1 0", "2 0 0 1 0 0 1 0 0 2"})
    EXPECT_EQ(encode(decode_series(text).value()), text);
  const std::string code = to_code(Series{}.rules);
  EXPECT_EQ(decode_series("3 5 98 0 0 0 0 0 0 0 99 60 " + code).value().bot().piece_time, 166'666);
  for (const std::string& text :
       {std::string("1 3 2 0"), std::string("4 1 0 0"), "3 5 0 0 0 0 0 0 0 0 100 60 " + code,
        "3 5 0 0 0 0 0 0 0 0 2 61 " + code, "3 5 0 0 0 0 0 0 0 0 0 0 " + code})
    EXPECT_FALSE(decode_series(text)) << text;
}

}  // namespace
}  // namespace tsumeru::app
