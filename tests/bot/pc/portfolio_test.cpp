#include "bot/pc/portfolio.h"

#include "bot/pc/puzzles.h"

namespace tsumeru::bot::pc {
namespace {

constexpr std::size_t little_memory = 1 << 20;

/// Checks a search with any number of backward turns against the finder.
void expect_as_finder(Random& random, const VariedPuzzle& puzzle, std::array<int, 2>& answers) {
  const auto& [target, queue, hold] = puzzle;
  Finder finder(target, hold);
  finder.start(queue);
  finder.run(INT32_MAX);
  const Deal deal = finder.deal();
  if (static_cast<int>(deal.pieces.size()) < deal.turns || (hold.piece && !deal.uses_hold)) return;
  ++answers[finder.has_solution() ? 1 : 0];

  TwoEndedSearch::Memory memory(random.one_in(4) ? 0 : little_memory);
  for (const int backward_turns : {random.below(deal.turns), deal.turns - 1, 0}) {
    TwoEndedSearch search(deal, backward_turns, memory, random.one_in(2) ? &random : nullptr);
    for (double progress = 0; !search.step(); progress = search.progress())
      ASSERT_GE(search.progress(), progress - 1e-9);
    const std::vector<Step> steps = finder.steps_for(search.solution());
    ASSERT_EQ(!steps.empty(), finder.has_solution()) << backward_turns;
    if (steps.empty()) continue;
    expect_perfect_clear(game_for(target, queue, hold), steps, target.heights[0]);
    EXPECT_FALSE(hold.is_spent && steps[0].holds);
  }
}

TEST(PcTwoEnded, AgreesWithTheFinder) {
  std::array<int, 2> answers{};
  test::for_seeds(test::rounds(120, 20'000), [&](Random& random) {
    const int pieces = random.between(1, 7);
    const int rows = random.between(std::max(pieces, 3), TallTiler::rows);
    expect_as_finder(random, varied_puzzle(random, pieces, rows), answers);
  });
  EXPECT_GT(std::min(answers[0], answers[1]), 15);
}

TEST(PcTwoEnded, RowsThatStartFullGoWithTheFirstPiece) {
  Random random;
  std::array<int, 2> answers{};
  const Target target{test::board_of({"XXXXXX____", "XXXXXXXXXX", "XXXXXX____"}), {3}};
  expect_as_finder(random, {target, {PieceType::O, PieceType::O}}, answers);
  expect_as_finder(random, {target, {PieceType::I, PieceType::I}}, answers);
  EXPECT_EQ(answers, (std::array{1, 1}));
}

TEST(PcTallTiler, KnowsThatRowsCannotEachGoBeforeTheOther) {
  TallTiler tiler(little_memory);
  TallTiler::Bits lane;
  for (int y = 0; y < 4; ++y) add_cells(lane, 0b11, {0, y});
  const auto may_fill = [&](PieceType first, PieceType second, unsigned lasting_rows = 0) {
    return tiler.may_fill(lane, Stock().with(first).with(second), lasting_rows, 1000);
  };
  // An S in rows 0, 2 and 3 and a Z in rows 0, 1 and 3 would cover it.
  EXPECT_FALSE(may_fill(PieceType::S, PieceType::Z));
  EXPECT_TRUE(may_fill(PieceType::L, PieceType::L));

  lane = {};
  for (const int y : {0, 2}) add_cells(lane, 0b11, {0, y});
  EXPECT_TRUE(may_fill(PieceType::O, PieceType::S));
  EXPECT_FALSE(may_fill(PieceType::O, PieceType::S, 0b10));
}

/// Solves an empty board, checks any solution in the game, and returns how many lines it has.
int lines_cleared(const std::vector<int>& heights, std::string_view letters) {
  const std::vector<PieceType> queue = test::must(blocks::parse_queue(letters));
  const Target target{.heights = heights};
  Portfolio portfolio(target, {}, queue, 16 * little_memory, 1000);
  while (!portfolio.run(10'000)) EXPECT_LE(portfolio.progress(), 1);
  if (!portfolio.has_solution()) return 0;
  expect_perfect_clear(game_for(target, queue, {}), portfolio.solution(), portfolio.lines());
  return portfolio.lines();
}

TEST(PcPortfolio, AnswersQueuesThatAreNearlyAllSAndZ) {
  EXPECT_EQ(lines_cleared({8}, "SSTSSZZZTZSZZSZSSTZSZ"), 8);
  EXPECT_EQ(lines_cleared({10, 8, 6, 4, 2}, "SZSZSZSZSZSZSZSZSZSZSZSZSZ"), 0);
  EXPECT_EQ(lines_cleared({8, 2}, "OOOOOSSZZSSZZSSZZSSZZ"), 2);
  if (test::rounds(0, 1) > 0) {
    EXPECT_EQ(lines_cleared({8}, "SSZZSSZZOSSZZSSZZLSZJ"), 8);
  }
}

}  // namespace
}  // namespace tsumeru::bot::pc
