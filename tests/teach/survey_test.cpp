#include "teach/survey.h"

#include <gmock/gmock.h>

#include <utility>

#include "base/strings.h"
#include "support/boards.h"
#include "support/support.h"
#include "teach/drills.h"

namespace tsumeru::teach {
namespace {

using Stage = SurveyReport::Stage;

const std::vector<std::string> opener_rows{"LLL_____SS", "LOO____SST", "JOO___ZZTT", "JJJ____ZZT"};

SurveyReport report_on(const SurveyQuestion& question,
                       std::vector<SurveyReport>* earlier = nullptr) {
  const auto on_report = [earlier](const std::string& bytes) {
    if (earlier != nullptr) earlier->push_back(test::must(decode_survey_report(bytes)));
  };
  return test::must(
      decode_survey_report(run_survey(encode(question), on_report, [] { return false; })));
}

TEST(Survey, GivesTheOpenersPublishedOddsBeforeItsSolutions) {
  std::vector<SurveyReport> earlier;
  const SurveyReport report = report_on({test::board_of(opener_rows), "I,*p4"}, &earlier);
  EXPECT_EQ(report.stage, Stage::done);
  EXPECT_EQ(report.success, 711);
  EXPECT_EQ(report.total, 840);
  EXPECT_EQ(report.failing.size(), 129U);
  EXPECT_TRUE(report.is_proven);
  EXPECT_EQ(std::ssize(report.smallest_set), report.smallest_size);

  std::pair last{Stage::odds, -1};
  for (const SurveyReport& partial : earlier) {
    EXPECT_LT(std::exchange(last, {partial.stage, partial.percent_done}),
              std::pair(partial.stage, partial.percent_done));
    EXPECT_EQ(partial.success, partial.stage == Stage::odds ? 0 : 711);
  }
  EXPECT_EQ(last.first, Stage::smallest_set);
}

TEST(Survey, CountsWhatIsLeftOver) {
  const SurveyReport report = report_on({test::board_of({"XXXXXXXX__", "XXXXXXXX__"}), "*p7", 2});
  EXPECT_EQ(report.total, 42) << "only two pieces can matter";
  EXPECT_EQ(report.success, 12);
  ASSERT_EQ(report.smallest_set.size(), 1U);
  EXPECT_EQ(report.smallest_set[0].picture, "XXXXXXXXOO\nXXXXXXXXOO");
  for (const blocks::PieceType type : blocks::all_piece_types)
    EXPECT_EQ(report.saves[static_cast<int>(type)], type == blocks::PieceType::O ? 0 : 2);
}

TEST(Survey, SaysWhatIsWrongWithAQuestion) {
  const auto problem_of = [](const std::vector<std::string>& rows, const std::string& pattern) {
    return report_on({test::board_of(rows), pattern}).problem.english();
  };
  EXPECT_THAT(problem_of({"X_________"}, "*p7"), testing::HasSubstr("39 empty cells"));
  EXPECT_THAT(problem_of(opener_rows, "T,I"), testing::HasSubstr("takes 4 pieces"));
  EXPECT_THAT(problem_of(opener_rows, "T,Q,*p4"), testing::HasSubstr("Q"));
  EXPECT_THAT(problem_of(opener_rows, std::string(3000, 'T')), testing::HasSubstr("longer than"));
}

TEST(Survey, EndsSoonAfterItIsToldToStop) {
  int calls = 0;
  const std::string last = run_survey(
      encode(SurveyQuestion{.pattern = "*p7,*p4"}), [](const std::string&) {},
      [&calls] { return ++calls > 2; });
  EXPECT_EQ(test::must(decode_survey_report(last)).stage, Stage::odds);
  EXPECT_LT(calls, 10);
}

/// The drills' planner and the game's own rules share no search with the finder.
TEST(Survey, EachSolutionCanBePlayedFromItsQueues) {
  int played = 0;
  test::for_seeds(test::rounds(3, 200), [&](Random& random) {
    SurveyQuestion question{.pattern = "*p5", .uses_hold = !random.one_in(3)};
    const int left = random.below(7);
    for (int cell = 0; cell < 40; ++cell) {
      if (cell % 10 < left || cell % 10 >= left + 4)
        question.board.set({cell % 10, cell / 10}, blocks::Block::garbage);
    }
    question.board.set({left + random.below(4), 0}, blocks::Block::garbage);
    question.board.set({left == 0 ? 4 : left - 1, 3}, blocks::Block::empty);
    const SurveyReport report = report_on(question);
    ASSERT_EQ(report.stage, Stage::done) << report.problem.english();

    std::int64_t covered = 0;
    for (const SurveyReport::Solution& solution : report.smallest_set) {
      covered += solution.covered;
      const std::vector<std::string_view> queues = split(solution.queues, '-');
      const std::string letters(random.pick(queues));
      Shape shape = shape_of({{.board = question.board}, {}, solution.pieces});
      for (Shape::Part& part : shape.parts) part.spin_lines = 0;
      Dealer dealer(drills().front(), {shape}, random.next(), false,
                    {{test::must(blocks::parse_queue(letters))}, question.uses_hold});
      while (!dealer.run()) {
      }
      blocks::Game game(dealer.task().puzzle.position);
      EXPECT_THAT(blocks::letters_of(dealer.task().puzzle.position.script),
                  testing::StartsWith(letters));
      const Guide guide(dealer.task(), game, {});
      for (const blocks::Piece& piece : guide.plan()) play::play_piece(game, piece);
      EXPECT_TRUE(game.board().empty()) << letters << '\n' << solution.picture;
      ++played;
    }
    EXPECT_GE(covered, report.success);
  });
  EXPECT_GT(played, 20);
}

}  // namespace
}  // namespace tsumeru::teach
