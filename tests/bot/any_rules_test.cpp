#include "support/any_rules.h"
#include "bot/route.h"
#include "bot/solo.h"
#include "play/bot_round.h"
#include "play/modes.h"
#include "play/replay.h"
#include "support/support.h"

namespace tsumeru::bot {
namespace {

/// A few hundred nodes are enough for a short game, but top out now and then in a long one.
SearchOptions enough_to_survive() {
  return {.nodes = test::rounds(200, 1500), .previews = test::rounds(2, 5)};
}

TEST(AnyRules, TheWalkFindsWhatTheBitboardsFind) {
  Solo solo({.rules = Solo::usual_rules, .seed = 1}, 2);
  for (int piece = 0; piece < 40; ++piece) {
    solo.play({.nodes = 1, .misjudgement = 2 * line_value, .seed = 1});
    const blocks::Game& game = solo.game();
    std::vector<Placement> walked;
    walk_placements(game.board(), *game.active(), game.rules(), walked);
    const std::vector<Placement> listed = placements_of(game.board(), *game.active());
    EXPECT_TRUE(std::is_permutation(walked.begin(), walked.end(), listed.begin(), listed.end()));
  }
}

TEST(AnyRules, TheBotLocksEachPieceWhereItSaidAndSurvives) {
  test::for_seeds(test::rounds(12, 100), [](Random& random) {
    const blocks::Rules any = test::any_rules(random);
    blocks::Rules rules = Solo::usual_rules;
    std::tie(rules.width, rules.drum, rules.rotation, rules.spins, rules.half_turns, rules.kicks) =
        std::tie(any.width, any.drum, any.rotation, any.spins, any.half_turns, any.kicks);
    SCOPED_TRACE(to_text(rules));
    Solo solo({.rules = rules, .seed = random.next()});
    for (int piece = 0; piece < test::rounds(30, 200); ++piece) {
      blocks::Game game = solo.game();
      const Move move = solo.play(enough_to_survive());
      blocks::Events events;
      for (const blocks::Command command : move.commands) ASSERT_TRUE(game.apply(command, &events));
      for (const blocks::Event& event : events) {
        const auto* lock = std::get_if<blocks::Locked>(&event.what);
        if (lock == nullptr) continue;
        ASSERT_EQ((Placement{lock->piece, lock->clear.spin}), move.placement);
      }
      ASSERT_FALSE(solo.game().is_over());
    }
  });
}

const bot::Level quick_bot{{.nodes = 300, .previews = 2}, millis(250)};

TEST(AnyRules, TheBotKeepsItsPaceAndLeavesASoundReplay) {
  for (const Micros piece_time : {millis(1000), seconds(1) / 6, millis(2)}) {
    play::BotRound bot({.rules = play::modes::sprint.rules_of("20")},
                       {quick_bot.options, piece_time});
    const blocks::Game& game = bot.round().game();
    while (!game.is_over()) bot.play_piece();
    EXPECT_EQ(game.outcome(), blocks::Outcome::goal_reached);
    EXPECT_EQ(game.now(), ceil_to_milli(game.stats().pieces * piece_time));
    EXPECT_TRUE(play::verify({.tracks = {track_of(bot.round())}}).ok);
  }
}

TEST(AnyRules, TheBotLivesThroughFastAndInstantGravityAndRisingGarbage) {
  for (const char* rules : {"start_level=16", "start_level=20",
                            "start_level=20 rotation=ars lock=fall", "start_level=20 lock_moves=1",
                            "speed=classic start_level=15 lock=step lock_delay_ms=0 rotation=nes",
                            "rise_ms=1500 levelling=fixed"}) {
    SCOPED_TRACE(rules);
    play::BotRound bot({.rules = test::must(blocks::parse_rules(rules)), .seed = 1},
                       {enough_to_survive(), quick_bot.piece_time});
    const int pieces = test::rounds(40, 400);
    for (int piece = 0; piece < pieces; ++piece) bot.play_piece();
    EXPECT_FALSE(bot.round().game().is_over());
    EXPECT_GT(bot.round().game().stats().lines, pieces / 5);
  }
}

}  // namespace
}  // namespace tsumeru::bot
