#include "bot/pc/puzzles.h"

#include "base/strings.h"

namespace tsumeru::bot::pc {
namespace {

using test::must;

constexpr std::size_t hardly_any_memory = 8 << 10;

/// Solves, checks any solution in the game, and returns whether there was one.
bool solves(const Target& target, const std::vector<PieceType>& queue, const Hold& hold = {},
            std::size_t most_bytes = default_memory) {
  Finder finder(target, hold, most_bytes);
  finder.start(queue);
  while (!finder.run(50)) EXPECT_LE(finder.progress(), 1);
  if (!finder.has_solution()) return false;
  expect_perfect_clear(game_for(target, queue, hold), finder.solution(), finder.lines());
  EXPECT_FALSE(hold.is_spent && finder.solution()[0].holds);
  return true;
}

TEST(PcFinder, AgreesWithBruteForce) {
  std::array<int, 2> answers{};
  test::for_seeds(test::rounds(600, 20'000), [&](Random& random) {
    const auto [target, queue, hold] =
        varied_puzzle(random, random.between(1, 4), random.between(3, 9));
    const bool expected =
        brute_force(target.board, target.heights[0], queue, hold, target.movement);
    EXPECT_EQ(solves(target, queue, hold), expected);
    ++answers[expected ? 1 : 0];
  });
  EXPECT_GT(std::min(answers[0], answers[1]), 100);
}

TEST(PcFinder, FindsClearsThatWereBuiltBackwards) {
  test::for_seeds(test::rounds(100, 3000), [](Random& random) {
    const auto [target, queue] = random_puzzle(random, random.between(5, 8), random.between(6, 16));
    EXPECT_TRUE(solves(target, queue, {.is_allowed = false}));
    EXPECT_TRUE(solves(target, queue, {}, hardly_any_memory));
  });
}

TEST(PcFinder, SolvesTheFirstClearOfEachSampleGame) {
  const std::string file = test::read_test_file("cases/first_pc_queues.txt");
  for (const std::string_view line : split(trim(file), '\n'))
    EXPECT_TRUE(solves({.heights = {4}}, must(blocks::parse_queue(line)))) << line;
}

TEST(PcFinder, FillsTheWholeWell) {
  EXPECT_TRUE(solves({.heights = {most_lines}}, std::vector(50, PieceType::O)));
}

TEST(PcFinder, TriesTheHeightsInOrder) {
  for (const std::vector<int>& heights : {std::vector{2, 4}, std::vector{4, 2}}) {
    Finder finder({.heights = heights});
    finder.start(std::vector(10, PieceType::O));
    ASSERT_TRUE(finder.run(1'000'000));
    EXPECT_EQ(finder.lines(), heights[0]);
  }
}

TEST(PcFinder, RowsThatStartFullGoWithTheFirstPiece) {
  EXPECT_TRUE(solves({test::board_of({"XXXXXX____", "XXXXXXXXXX"}), {2}}, {PieceType::I}));
}

TEST(PcFinder, TakesItsLandingsFromTheMovement) {
  const auto solves_with = [](Orientation only) {
    Target target{test::board_of({"XXXXXX____"}), {1}};
    target.movement.landings = [only](const TallBits&, PieceType) {
      std::array<TallBits, 4> spots{};
      add_cells(spots[static_cast<int>(only)], 1, {6, 0});
      return spots;
    };
    return solves(target, {PieceType::I});
  };
  EXPECT_TRUE(solves_with(Orientation::north));
  EXPECT_FALSE(solves_with(Orientation::east));
}

TEST(PcFinder, TheSliceSizeChangesNothing) {
  const auto answer = [](int slice) {
    Finder finder({.heights = {4}});
    finder.start(must(blocks::parse_queue("SZOLJITSZOT")));
    while (!finder.run(slice)) continue;
    return std::pair(finder.nodes_searched(), finder.solution().back().piece);
  };
  EXPECT_EQ(answer(1), answer(1'000'000));
}

TEST(PcGoal, SaysWhyAHeightIsImpossible) {
  const blocks::Board board = test::board_of({"X_________", "X_________"});
  EXPECT_TRUE(test::fails_with(pieces_to_clear(board, 1), "2 rows high"));
  EXPECT_TRUE(test::fails_with(pieces_to_clear(board, 4), "38 empty cells"));
  EXPECT_EQ(heights_within(board, 12), (std::vector{3, 5}));
}

}  // namespace
}  // namespace tsumeru::bot::pc
