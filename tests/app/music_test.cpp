#include <gmock/gmock.h>

#include <set>

#include "app/fake_host.h"
#include "app/parts/game/soundtrack.h"

namespace tsumeru::app {
namespace {

/// A host that has the scores, and notes what it is given to play.
class ListeningHost : public test::FakeHost {
 public:
  explicit ListeningHost(const Launch& launch, const test::Store& stored = {})
      : FakeHost(launch, stored) {
    has_music = true;
    assets_asked.clear();
    on_audio = [this](const audio::Output& output) {
      for (const audio::Cue& cue : output.cues) ++(cue.bus == audio::Bus::music ? notes : effects);
      stops += output.stops_music ? 1 : 0;
      if (output.music_until != 0) music_until = output.music_until;
      gains = {output.music_gain, output.effects_gain};
    };
    relaunch();
  }

  bool plays_music() {
    notes = 0;
    wait(millis(1500));
    return notes > 0;
  }

  int notes = 0;
  int effects = 0;
  int stops = 0;
  Micros music_until = 0;
  std::pair<float, float> gains;
};

TEST(Music, EveryGameAsksForAScoreAndAllOfThemAreUsed) {
  std::set<std::string> used;
  for (const play::Mode* mode : play::all_modes()) {
    test::FakeHost host(test::desktop_launch(std::string(mode->name)));
    for (const char* id : {"start", "skip"}) {
      if (host.assets_asked.empty() && host.has(id)) host.click(id);
    }
    ASSERT_EQ(host.assets_asked.size(), 1) << mode->name;
    used.insert(host.assets_asked.front());
  }
  EXPECT_EQ(used.size(), 9);
}

TEST(Music, MenusAreSilentAndLoadNothing) {
  ListeningHost host(test::desktop_launch());
  EXPECT_FALSE(host.plays_music());
  host.click("settings");
  EXPECT_FALSE(host.plays_music());
  EXPECT_THAT(host.assets_asked, testing::IsEmpty());
}

TEST(Music, PausesWithTheGameAndEndsWithIt) {
  ListeningHost host(test::desktop_launch("classic"));
  EXPECT_TRUE(host.plays_music());
  host.press("Escape");
  EXPECT_EQ(host.stops, 1);
  EXPECT_FALSE(host.plays_music());
  EXPECT_EQ(host.app().next_wake(), never);
  host.click("resume");
  EXPECT_TRUE(host.plays_music());
  while (host.has("board")) host.press("Space");
  EXPECT_EQ(host.stops, 2);
  EXPECT_FALSE(host.plays_music());
  host.click("again");
  EXPECT_TRUE(host.plays_music());
  EXPECT_THAT(host.assets_asked, testing::ElementsAre("music/classic.score"));
}

TEST(Music, KeepsASecondAheadOnAStillScreenAndWaitsWhileTheWindowIsLeft) {
  ListeningHost host(test::desktop_launch("cats"));
  host.wait(seconds(1));
  for (int wake = 0; wake < 30; ++wake) {
    host.stall(std::max(millis(16), host.app().next_wake() - host.now()));
    ASSERT_GT(host.music_until, host.now() + seconds(1));
    host.frame();
  }
  host.send(FocusChanged{false});
  EXPECT_FALSE(host.plays_music());
  host.send(FocusChanged{true});
  EXPECT_TRUE(host.plays_music());
}

TEST(Music, TheBoothHasItFromTitleToChoice) {
  Launch launch = test::desktop_launch();
  launch.options.booth = true;
  ListeningHost host(launch);
  EXPECT_TRUE(host.plays_music());
  host.click("start");
  EXPECT_TRUE(host.plays_music());
  EXPECT_EQ(host.stops, 0);
  host.click("mode-ultra");
  EXPECT_EQ(host.assets_asked.size(), 1U) << "the title has the piece of the game that it shows";
}

TEST(Music, AScoreThatFailedToLoadIsAskedForAgain) {
  test::FakeHost host(test::desktop_launch("zen"));
  host.wait(seconds(9));
  EXPECT_EQ(host.assets_asked.size(), 1);
  host.has_music = true;
  host.wait(seconds(4));
  EXPECT_EQ(host.assets_asked.size(), 2);
  EXPECT_GT(host.sounds_played, 10);
}

TEST(Music, WhoeverMutedTheGameStaysMuted) {
  ListeningHost host(test::desktop_launch("classic"),
                     {{"settings/general", R"({"version":1,"volume":0})"}});
  EXPECT_FALSE(host.plays_music());
  host.press("Space");
  EXPECT_EQ(host.effects, 0);
}

TEST(Music, EachSliderSetsItsShareOfTheVolumeAndGivesASample) {
  ListeningHost host(test::desktop_launch());
  host.click("settings");
  host.send(ui::WidgetEdited{"volume", "100"});
  host.send(ui::WidgetEdited{"effects-volume", "0"});
  host.send(ui::WidgetEdited{"music-volume", "50"});
  EXPECT_EQ(host.gains, std::pair(0.25F, 0.0F));
  EXPECT_TRUE(host.plays_music());
  host.wait(seconds(2));
  EXPECT_FALSE(host.plays_music());
  host.relaunch();
  EXPECT_EQ(host.gains, std::pair(0.25F, 0.0F));
}

TEST(Music, DangerGrowsWithTheStackAndTheGarbageOnItsWay) {
  blocks::Snapshot game;
  game.board.set({0, 11}, blocks::Block::garbage);
  EXPECT_EQ(danger_of(game), 0);
  game.incoming_rows = 3;
  EXPECT_EQ(danger_of(game), 0.5F);
  game.board.set({0, 19}, blocks::Block::garbage);
  EXPECT_EQ(danger_of(game), 1);
  game.rules.forgives_top_out = true;
  EXPECT_EQ(danger_of(game), 0);
}

TEST(Music, ComingIntoDangerGivesOneWarningAndTightensTheMood) {
  blocks::Setup setup;
  setup.board = blocks::Board();
  setup.board->set({0, 17}, blocks::Block::garbage);
  std::vector<play::Seat> seats;
  seats.push_back({play::Round(setup)});
  const play::Session session({&play::modes::marathon}, std::move(seats), 0);
  EXPECT_EQ(music_of(session).mood.danger, 1);

  audio::Speaker speaker;
  Alerts alerts;
  alerts.follow(session, speaker);
  EXPECT_FALSE(speaker.hand_over().cues.empty());
  alerts.follow(session, speaker);
  EXPECT_TRUE(speaker.hand_over().cues.empty());
}

}  // namespace
}  // namespace tsumeru::app
