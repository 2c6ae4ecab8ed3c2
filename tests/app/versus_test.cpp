#include "app/playing.h"
#include "play/replay_file.h"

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
  EXPECT_TRUE(host.shows("The bot wins, 0–2"));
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

}  // namespace
}  // namespace tsumeru::app
