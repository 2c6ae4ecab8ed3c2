#include "bot/finder/path.h"

#include <gmock/gmock.h>

#include <map>

#include "plain.h"
#include "support/boards.h"

namespace tsumeru::bot::finder {
namespace {

ClearQuestion clear_question(const std::vector<std::string>& rows, std::string_view pattern) {
  return {test::board_of(rows), static_cast<int>(rows.size()),
          test::must(pc::parse_pattern(pattern))};
}

ClearQuestion six_piece_question() {
  return clear_question({"XXXX______", "XXXX______", "XXXX______", "XXXX______"}, "*p7");
}

/// By the name of each way to fill the pit, the orders that play it.
std::map<std::string, std::set<plain::Queue>> plain_fillings(const plain::Pit& pit, int pieces,
                                                             const Handling& handling) {
  std::map<std::string, std::set<plain::Queue>> fillings;
  for (const plain::Play& play : plain::plays_of(pit.board, pit.open, pieces, handling)) {
    if (static_cast<int>(play.size()) < pieces) continue;
    const std::vector<Placed> placed = plain::pieces_of(play);
    fillings[plain::name_of(placed)].insert(plain::types_of(placed));
  }
  return fillings;
}

void expect_saves(const ClearQuestion& question, std::span<const Solution> solutions) {
  std::array<std::set<std::int64_t>, blocks::piece_type_count> expected;
  for (const Solution& solution : solutions) {
    solution.queues.for_each([&](std::int64_t index) {
      plain::Queue left = plain::queue_of(question.pattern, index);
      for (const PieceType type : plain::types_of(solution.pieces))
        left.erase(std::find(left.begin(), left.end(), type));
      if (!left.empty()) expected[static_cast<int>(left[0])].insert(index);
    });
  }
  const auto saves = saves_of(question.pattern, solutions);
  for (int type = 0; type < blocks::piece_type_count; ++type) {
    std::set<std::int64_t> found;
    saves[type].for_each([&](std::int64_t index) { found.insert(index); });
    EXPECT_EQ(found, expected[type]);
  }
}

void expect_minimal(std::span<const Solution> solutions) {
  std::vector<int> expected;
  for (std::size_t index = 0; index < solutions.size(); ++index) {
    bool has_stand_in = false;
    for (std::size_t other = 0; other < solutions.size(); ++other) {
      const bool is_equal = solutions[index].queues == solutions[other].queues;
      has_stand_in |=
          is_equal ? other < index : (solutions[index].queues - solutions[other].queues).empty();
    }
    if (!has_stand_in) expected.push_back(static_cast<int>(index));
  }
  EXPECT_EQ(minimal_solutions(solutions), expected);
}

TEST(FinderPath, AgreesWithPlayingEveryPieceEverywhere) {
  int solution_count = 0;
  test::for_seeds(test::rounds(30, 3000), [&](Random& random) {
    const int pieces = random.between(2, test::rounds(3, 4));
    const plain::Pit pit = plain::random_pit(random, pieces);
    const ClearQuestion question{pit.board, pit.lines,
                                 plain::random_pattern(random, pieces + random.below(2)),
                                 plain::random_handling(random)};
    const bool holds = question.handling.holds;
    auto fillings = plain_fillings(pit, pieces, question.handling);
    const PathAnswer answer = test::must(find_paths(question));
    const std::vector<Orders> orders = orders_of(question, answer.solutions);

    for (std::size_t index = 0; index < answer.solutions.size(); ++index, ++solution_count) {
      const Solution& solution = answer.solutions[index];
      const auto filling = fillings.extract(plain::name_of(solution.pieces));
      ASSERT_TRUE(filling);
      const std::set<plain::Queue>& expected = filling.mapped();
      EXPECT_EQ(solution.queues, plain::queues_for(question.pattern, expected, holds));
      EXPECT_THAT(orders[index].all, testing::UnorderedElementsAreArray(expected));
      for (const plain::Queue& order : expected) {
        EXPECT_EQ(
            std::count(orders[index].in_pattern.begin(), orders[index].in_pattern.end(), order),
            plain::queues_for(question.pattern, {order}, holds).empty() ? 0 : 1);
      }
      EXPECT_TRUE(expected.contains(plain::types_of(solution.pieces)));
    }
    for (const auto& missed : fillings)
      EXPECT_TRUE(plain::queues_for(question.pattern, missed.second, holds).empty());

    expect_saves(question, answer.solutions);
    expect_minimal(answer.solutions);
    const PercentAnswer percent = test::must(find_percent(question));
    EXPECT_EQ(percent.solved, answer.solved);
    EXPECT_EQ((percent.solved | percent.failed).size(), question.pattern.size());
    EXPECT_TRUE((percent.solved & percent.failed).empty());
  });
  EXPECT_GT(solution_count, 20);
}

TEST(FinderPath, CountsAsSolutionFinderDoes) {
  const ClearQuestion question =
      clear_question({"____XXXXXX", "___XXXXXXX", "__XXXXXXXX", "___XXXXXXX"}, "*p4");
  const PathAnswer answer = test::must(find_paths(question));
  EXPECT_EQ(answer.solutions.size(), 18);
  EXPECT_EQ(answer.solved.size(), 514);
}

TEST(FinderPath, FindsMinimalSolutionsAsSolutionFinderDoes) {
  const ClearQuestion question = clear_question(
      {"____XXXXXX", "___XXXXXXX", "___XXXXXXX", "X__XXXXXXX"}, "I,[^O]p3;[TO],[^S]p3");
  const std::vector<Solution> solutions = test::must(find_paths(question)).solutions;
  EXPECT_EQ(solutions.size(), 24);
  EXPECT_EQ(minimal_solutions(solutions).size(), 17);
  EXPECT_EQ(minimal_solutions(test::must(reordered(question, solutions)).solutions).size(), 20);
}

TEST(FinderPath, KeepsReservedCellsForTheirType) {
  const ClearQuestion question = clear_question({"XXXXXX____", "XXXXXX____"}, "*,*");
  EXPECT_EQ(test::must(find_paths(question)).solutions.size(), 4);
  const PathAnswer answer = test::must(find_paths(question, {}, test::board_of({"_________O"})));
  ASSERT_EQ(answer.solutions.size(), 1);
  EXPECT_EQ(letters_of(plain::types_of(answer.solutions[0].pieces)), "OO");
}

TEST(FinderPath, ThreadsGiveTheSameAnswer) {
  const ClearQuestion question = six_piece_question();
  const PathAnswer one = test::must(find_paths(question));
  const PathAnswer many = test::must(find_paths(question, plain::host_with_threads(3)));
  ASSERT_EQ(one.solutions.size(), many.solutions.size());
  for (std::size_t index = 0; index < one.solutions.size(); ++index) {
    EXPECT_EQ(one.solutions[index].pieces, many.solutions[index].pieces);
    EXPECT_EQ(one.solutions[index].queues, many.solutions[index].queues);
  }
  EXPECT_EQ(test::must(find_percent(question, plain::host_with_threads(3))).solved, one.solved);
}

TEST(FinderPath, ReportsProgressAndStopsWhenTold) {
  std::vector<double> shares;
  const Host host{.goes_on = [&](double share) {
    shares.push_back(share);
    return share < 0.5;
  }};
  const PathAnswer part = test::must(find_paths(six_piece_question(), host));
  EXPECT_EQ(part.ending, Ending::stopped);
  EXPECT_TRUE(std::is_sorted(shares.begin(), shares.end()));
  EXPECT_NEAR(shares.back(), 0.5, 0.01);
  EXPECT_LT(part.solutions.size(), test::must(find_paths(six_piece_question())).solutions.size());

  const PercentAnswer percent = test::must(find_percent(six_piece_question(), host));
  EXPECT_EQ(percent.ending, Ending::stopped);
  EXPECT_TRUE(percent.failed.empty());
}

TEST(FinderPath, EndsAtItsMemoryLimit) {
  EXPECT_EQ(test::must(find_paths(six_piece_question(), {.most_bytes = 50'000})).ending,
            Ending::out_of_memory);
}

TEST(FinderPath, SaysWhyAQuestionCannotBeAsked) {
  ClearQuestion question = clear_question({"XXXXXX____", "XXXXXX____"}, "*");
  EXPECT_TRUE(test::fails_with(find_paths(question), "takes 2 pieces"));
  question.lines = 3;
  EXPECT_TRUE(test::fails_with(find_paths(question), "18 empty cells"));
  question.lines = 14;
  EXPECT_TRUE(test::fails_with(find_paths(question), "1 to 12 lines"));
}

}  // namespace
}  // namespace tsumeru::bot::finder
