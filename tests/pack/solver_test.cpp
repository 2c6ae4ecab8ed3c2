#include <algorithm>

#include "base/json.h"
#include "pack/plain_solver.h"
#include "pack/solver/solver.h"
#include "pack/stage_file.h"
#include "pack/stages.h"

namespace tsumeru::pack {
namespace {

std::string count_of(const Problem& problem, std::size_t memory = 32 << 20) {
  if (find_obstacle(problem)) return "0";
  const auto counter = TilingCounter::make(problem, memory);
  finish(*counter);
  return counter->count();
}

void expect_tiling(const Problem& problem, const Tiling& tiling) {
  ASSERT_EQ(tiling.size(), problem.pieces.size());
  Region covered;
  for (std::size_t piece = 0; piece < tiling.size(); ++piece) {
    const std::vector<Region> poses = plain_poses(problem.pieces[piece], problem.flips);
    EXPECT_EQ(std::count(poses.begin(), poses.end(), plain_poses(tiling[piece], false)[0]), 1);
    covered.insert(covered.end(), tiling[piece].begin(), tiling[piece].end());
  }
  EXPECT_TRUE(
      std::is_permutation(covered.begin(), covered.end(), problem.box.begin(), problem.box.end()));
}

void expect_solved(const Problem& problem, const std::string& count) {
  EXPECT_EQ(count_of(problem), count);
  if (find_obstacle(problem)) return;
  const auto finder = TilingFinder::make(problem);
  finish(*finder);
  const std::optional<Tiling> tiling = finder->tiling();
  ASSERT_EQ(tiling.has_value(), count != "0");
  if (tiling) expect_tiling(problem, *tiling);
}

Region rectangle_of(int width, int height) {
  Region box;
  for (int index = 0; index < width * height; ++index)
    box.push_back({index % width, index / width});
  return box;
}

Problem copies_in(int width, int height, const std::string& picture) {
  const Region piece = drawn(picture);
  return {rectangle_of(width, height), std::vector(width * height / piece.size(), piece), true};
}

/// Takes a connected piece of up to `area` cells out of `cells`.
Region cut_piece(Region& cells, int area, Random& random) {
  random.shuffle(cells);
  Region piece;
  const auto touches = [&piece](Cell cell) {
    return piece.empty() || std::any_of(piece.begin(), piece.end(), [cell](Cell part) {
             return std::abs(part.x - cell.x) + std::abs(part.y - cell.y) == 1;
           });
  };
  while (std::ssize(piece) < area) {
    const auto next = std::find_if(cells.begin(), cells.end(), touches);
    if (next == cells.end()) break;
    piece.push_back(*next);
    cells.erase(next);
  }
  sort_cells(piece);
  return piece;
}

/// A box cut into pieces, some of which may then be mirrored so that they no longer fit. It may
/// have notches, and a room far away that makes its rectangle take several words.
Problem random_problem(Random& random) {
  const int width = random.between(1, 6);
  Problem problem{rectangle_of(width, random.between(3, 5)), {}, random.one_in(2)};
  for (int notches = random.below(3); notches > 0; --notches) cut_piece(problem.box, 1, random);
  if (random.one_in(2)) {
    const Cell far = {random.between(6, 29), random.between(0, 29)};
    for (const Cell cell : rectangle_of(3, 2)) problem.box.push_back(far + cell);
  }
  sort_cells(problem.box);
  for (Region uncut = problem.box; !uncut.empty();) {
    const Region piece = cut_piece(uncut, random.between(4, 7), random);
    problem.pieces.push_back(transformed(piece, {.reverses_x = random.one_in(6)}));
  }
  return problem;
}

TEST(Solver, GivesEveryReferenceCount) {
  const Json file = test::must(parse_json(test::read_test_file("cases/pack.json")));
  ASSERT_GT(file["cases"].size(), 30);
  for (const Json& stage : file["cases"]) {
    SCOPED_TRACE(stage["name"]);
    const Problem problem = test::must(parse_stage_file(to_text(stage))).problem;
    if (test::is_optimised || problem.box.size() < 48) expect_solved(problem, stage["count"]);
  }
}

TEST(Solver, AgreesWithAPlainSolverWithAnyMemory) {
  test::for_seeds(test::rounds(test::is_optimised ? 60 : 20, 5000), [](Random& random) {
    const Problem problem = random_problem(random);
    const std::string count = std::to_string(solve_plainly(problem).solutions);
    expect_solved(problem, count);
    EXPECT_EQ(count_of(problem, random.below(20'000)), count);
  });
}

TEST(Solver, CountsPastSixtyFourBits) {
  // Two rows of dominoes give Fibonacci numbers, and separate rooms multiply: 3524578 to the 4th.
  Problem strips = copies_in(32, 8, "##");
  for (Cell& cell : strips.box) cell.y += cell.y / 2;
  EXPECT_EQ(count_of(strips), "154322234962520411297111056");
}

TEST(Solver, FollowsCorridors) {
  Problem corner = copies_in(32, 32, "##");
  std::erase_if(corner.box, [](Cell cell) { return cell.x >= 2 && cell.y >= 2; });
  corner.pieces.resize(corner.box.size() / 2);
  // The corner square's two ways, or one arm's pair of dominoes reaching into it: with Fibonacci
  // numbers, 2 F(31) F(31) + 2 F(31) F(30).
  EXPECT_EQ(count_of(corner), std::to_string(2LL * 1346269 * (1346269 + 832040)));

  test::for_seeds(test::rounds(test::is_optimised ? 20 : 2, 1000), [](Random& random) {
    Problem problem{rectangle_of(9, 9), {}, random.one_in(2)};
    std::erase_if(problem.box, [](Cell cell) { return cell.x >= 2 && cell.y >= 2; });
    for (Region uncut = problem.box; !uncut.empty();) {
      problem.pieces.push_back(cut_piece(uncut, random.between(3, 6), random));
    }
    EXPECT_EQ(count_of(problem), std::to_string(solve_plainly(problem).solutions));
  });
}

TEST(Solver, SharesAddUpAndTheirProgressOnlyRises) {
  const auto counter = TilingCounter::make(copies_in(6, 8, "###/#"), 6000);
  while (!counter->is_worth_sharing()) ASSERT_FALSE(counter->run(1));
  const auto shares = counter->share(3);
  EXPECT_TRUE(counter->run(1));
  for (const auto& share : shares) {
    for (double before = 0; !share->run(100); before = share->progress()) {
      EXPECT_GE(share->progress() + 1e-9, before);
    }
    EXPECT_NE(share->count(), "0");
  }
  EXPECT_EQ(counter->count(), std::to_string(solve_plainly(copies_in(6, 8, "###/#")).solutions));
}

TEST(Solver, HandlesTheExtremes) {
  expect_solved(copies_in(16, 16, "#"), "1");
  expect_solved(copies_in(32, 8, std::string(32, '#')), "1");
  expect_solved(copies_in(32, 1, "##"), "1");
  expect_solved({rectangle_of(16, 16), {rectangle_of(16, 16)}}, "1");
  expect_solved({rectangle_of(16, 16), {rectangle_of(15, 16), rectangle_of(16, 1)}}, "4");
}

TEST(Obstacles, AreNamedWithoutASearch) {
  const auto obstacle = [](const Problem& problem) {
    return find_obstacle(problem).value_or(Message()).english();
  };
  const Region domino = drawn("##");
  EXPECT_EQ(obstacle({drawn("###"), {domino}}), "the pieces have 2 cells and the box has 3");
  EXPECT_EQ(obstacle({drawn("##"), {drawn("#")}}), "the pieces have 1 cell and the box has 2");
  EXPECT_EQ(obstacle({drawn("###.#"), {domino, domino}}),
            "no pieces add up to the area of 3 that is cut off at row 1, column 1");
  EXPECT_EQ(obstacle({drawn("##/##"), {drawn("####")}}), "piece 1 fits nowhere in the box");
  EXPECT_EQ(obstacle({drawn("######/##...."), {drawn("##/##"), drawn("##/##")}}),
            "no piece can cover row 1, column 3");
  EXPECT_NE(obstacle(copies_in(10, 10, "####")).find("colours"), std::string::npos);
  EXPECT_EQ(obstacle(copies_in(10, 8, "####")), "");
}

}  // namespace
}  // namespace tsumeru::pack
