#include "play/puzzle.h"
#include "play/generated_games.h"
#include "play/setup_bytes.h"
#include "support/any_rules.h"
#include "support/support.h"

namespace tsumeru::play {
namespace {

using blocks::Command;

Standing after(const Puzzle& puzzle, const std::vector<Command>& commands) {
  blocks::Game game(puzzle.position);
  for (const Command command : commands) game.apply(command);
  return standing_of(puzzle, game);
}

TEST(Puzzle, OneOfNewerRulesIsRefusedByName) {
  const Result<Puzzle> read = decode_puzzle(encode(Puzzle{{.rules = {.revision = 9}}}));
  EXPECT_TRUE(test::fails_with(read, "newer Tsumeru (rules revision 9"));
  EXPECT_TRUE(read.error().is_newer_version);
}

TEST(Puzzle, IsSolvedByAnyWayToItsGoalAndFailedWhenNoneIsLeft) {
  const blocks::Rules& rules = modes::practice.rules;
  const Puzzle spin{position_of(rules, "XXXX______\nXXX___XXXX\nXXXX_XXXXX", "T", false),
                    {.lines = 2, .spin = blocks::Spin::full}};
  EXPECT_EQ(after(spin, {}), Standing::open);
  EXPECT_EQ(after(spin, {Command::cw, Command::sonic, Command::cw, Command::hard}),
            Standing::solved);
  EXPECT_EQ(after(spin, {Command::cw, Command::hard}), Standing::failed);

  const Puzzle combo{position_of(rules, "XXX____XXX\nXXX____XXX", "II", false), {.combo = 2}};
  EXPECT_EQ(after(combo, {Command::hard}), Standing::open);
  EXPECT_EQ(after(combo, {Command::hard, Command::hard}), Standing::solved);
  EXPECT_EQ(after(combo, {Command::left, Command::hard}), Standing::failed);
}

TEST(Puzzle, AnyMomentOfAnyGameReadsBackAndReplays) {
  test::for_seeds(test::rounds(60, 3000), [](Random& random) {
    Round round({.rules = test::any_rules(random), .seed = random.next()});
    generated::Hands hands(round, fast_handling, random.next());
    for (int left = random.below(9); left > 0; --left) hands.place_piece();
    const Puzzle puzzle{round.game().position(), {.lines = random.below(5), .dig = 1}};
    EXPECT_EQ(test::must(decode_puzzle(encode(puzzle))), puzzle);

    Round from_there(puzzle.position);
    generated::Hands(from_there, fast_handling, 1).place_piece();
    const Replay replay =
        test::must(decode_replay(encode({.tracks = {track_of(round), track_of(from_there)}})));
    EXPECT_EQ(replay.tracks[1].setup, puzzle.position);
    EXPECT_TRUE(verify(replay).ok);
  });
}

}  // namespace
}  // namespace tsumeru::play
