#include "play/match.h"

#include "play/bot_controller.h"
#include "play/key_controller.h"
#include "play/replay.h"
#include "support/boards.h"

namespace tsumeru::play {
namespace {

/// Plays until one side tops out, or for `longest`.
Match bot_match(int first_level, int second_level, std::uint64_t seed, Micros longest) {
  Match match({.rules = blocks::versus_rules(), .seed = seed});
  std::array bots{BotController(first_level, seed), BotController(second_level, seed + 1)};
  for (Micros now = 0; now < longest && !match.is_over(); now += millis(50)) {
    for (int side = 0; side < 2; ++side) {
      while (bots[side].think(match.side(side))) {
      }
    }
    match.run_to(now, {&bots[0], &bots[1]});
  }
  return match;
}

TEST(Match, BothGetTheSamePiecesAndAQuadSendsFourRows) {
  std::vector<std::string> rows(5, "XXXXXXXXX_");
  Match match(test::setup_of(blocks::versus_rules(), "I", rows));
  EXPECT_EQ(match.side(0).game().hash(), match.side(1).game().hash());
  for (const auto command :
       {blocks::Command::cw, blocks::Command::das_right, blocks::Command::hard})
    match.side(0).apply(command);
  KeyController first;
  KeyController second;
  match.run_to(0, {&first, &second});
  EXPECT_EQ(match.side(1).game().snapshot().incoming_rows, 4);
  EXPECT_EQ(match.side(0).game().snapshot().incoming_rows, 0);
}

TEST(Match, TwoIdlePlayersDraw) {
  Match match({.rules = blocks::versus_rules()});
  KeyController first;
  KeyController second;
  match.run_to(seconds(600), {&first, &second});
  EXPECT_TRUE(match.is_over());
  EXPECT_FALSE(match.winner());
}

TEST(Match, AStrongerBotWinsAndEachSideReplaysWithoutABot) {
  const Match match = bot_match(1, 4, 1, seconds(300));
  EXPECT_EQ(match.winner(), 1);
  for (int side = 0; side < 2; ++side) {
    EXPECT_EQ(round_of(track_of(match.side(side))).game().hash(), match.side(side).game().hash());
  }
}

TEST(Match, TheBotsPaceRisesWithItsLevelAndItPressesOneKeyAtATime) {
  int slower_pieces = 0;
  for (int level = 1; level <= bot::level_count; ++level) {
    const Match match = bot_match(level, 1, 1, seconds(8));
    const Round& round = match.side(0);
    EXPECT_GT(round.game().stats().pieces, slower_pieces);
    slower_pieces = round.game().stats().pieces;
    Micros last = -1;
    for (const Input& input : round.log()) {
      if (!std::holds_alternative<blocks::Command>(input.what)) continue;
      EXPECT_GT(input.time, last);
      last = input.time;
    }
  }
}

}  // namespace
}  // namespace tsumeru::play
