#include <set>

#include "base/hash.h"
#include "play/setup_bytes.h"
#include "support/boards.h"
#include "teach/generator.h"
#include "teach/ladder.h"

namespace tsumeru::teach {
namespace {

const std::string ladder_text = test::read_test_file("../data/" + std::string(ladder_file));

play::Puzzle generated(Theme theme, int level, std::uint64_t seed) {
  Generator generator(theme, level, seed);
  while (!generator.run()) {
  }
  return generator.puzzle();
}

std::vector<blocks::Piece> solution_of(const play::Puzzle& puzzle,
                                       const SolverOptions& options = {}) {
  Solver solver(puzzle.goal, blocks::Game(puzzle.position), options);
  while (!solver.run(10'000)) {
  }
  return solver.solution();
}

TEST(Ladder, EveryPuzzleIsSolvedThroughTheRealRules) {
  std::set<std::string> ids;
  const Ladder ladder = test::must(parse_ladder(ladder_text));
  for (const std::vector<Rung>& chapter : ladder) {
    for (std::size_t index = 0; index < chapter.size(); ++index) {
      const Rung& rung = chapter[index];
      EXPECT_TRUE(is_solved_by_its_solution(rung.puzzle)) << rung.id;
      EXPECT_TRUE(ids.insert(rung.id).second) << rung.id;
      EXPECT_TRUE(index < 2 || chapter[index - 1].difficulty <= rung.difficulty) << rung.id;
    }
  }
  EXPECT_GE(ids.size(), 150U + theme_count);
  EXPECT_EQ(to_text(ladder), ladder_text);
}

TEST(Ladder, TucksCannotBeSolvedByHardDrops) {
  const Ladder ladder = test::must(parse_ladder(ladder_text));
  for (const Rung& rung : std::span(ladder[static_cast<int>(Theme::tucks)]).first(10))
    EXPECT_TRUE(solution_of(rung.puzzle, {.tucks = false}).empty()) << rung.id;
}

TEST(Ladder, ADamagedOrNewerFileIsRefused) {
  EXPECT_TRUE(test::fails_with(parse_ladder(ladder_text.substr(0, 900)), "damaged"));
  EXPECT_TRUE(parse_ladder("tsumeru-ladder\t2\n").error().is_newer_version);
}

TEST(Generator, MakesSolvablePuzzlesOfEveryThemeFromTheSeedAlone) {
  for (int theme = 0; theme < theme_count; ++theme) {
    test::for_seeds(test::rounds(1, 20), [theme](Random& random) {
      const int level = random.between(1, test::is_optimised ? level_count : 1);
      const std::uint64_t seed = random.next();
      const play::Puzzle puzzle = generated(static_cast<Theme>(theme), level, seed);
      EXPECT_TRUE(is_solved_by_its_solution(puzzle)) << theme;
      EXPECT_EQ(generated(static_cast<Theme>(theme), level, seed), puzzle);
    });
  }
}

// Everyone gets the same daily puzzle only while this holds. See `generator_version`.
TEST(Generator, GivesASeedThePuzzleThatItAlwaysHas) {
  Hash hash;
  for (int theme = 0; theme < theme_count; ++theme)
    hash.add(play::encode(generated(static_cast<Theme>(theme), 1, 1)));
  EXPECT_EQ(hash.value(), 0x1adbea357f4c75df);
}

TEST(Solver, FindsAnyLineToTheGoalOrProvesThatThereIsNone) {
  const auto puzzle_with = [](std::string_view queue, bool hold) {
    return play::Puzzle{
        play::position_of(puzzle_rules(hold), "XXXX______\nXXX___XXXX\nXXXX_XXXXX", queue, false),
        {.lines = 2, .spin = blocks::Spin::full}};
  };
  play::Puzzle puzzle = puzzle_with("T", false);
  puzzle.solution = solution_of(puzzle);
  EXPECT_TRUE(is_solved_by_its_solution(puzzle));
  EXPECT_TRUE(solution_of(puzzle_with("SZ", true)).empty());
  EXPECT_EQ(solution_of(puzzle_with("OT", true), {.measures = true}).size(), 1U);
  EXPECT_EQ(solution_of(puzzle_with("OT", false)).size(), 2U);
}

}  // namespace
}  // namespace tsumeru::teach
