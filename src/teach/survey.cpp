#include "teach/survey.h"

#include <algorithm>

#include "base/random.h"
#include "blocks/board_text.h"
#include "bot/finder/smallest_set.h"
#include "bot/pc/target.h"

namespace tsumeru::teach {
namespace {

namespace finder = bot::finder;

/// What a phone's browser can be expected to give.
constexpr std::size_t survey_memory = 400 << 20;
constexpr std::int64_t sampled_queues = 40;

/// The pattern is cut to the pieces that can matter, as solution-finder cuts it.
Result<finder::ClearQuestion> clear_question_of(std::string_view bytes) {
  const Result<SurveyQuestion> asked = decode_survey_question(bytes);
  if (!asked) return asked.error();
  const Result<int> pieces = bot::pc::pieces_to_clear(asked->board, asked->lines);
  if (!pieces) return pieces.error();
  const Result<std::vector<bot::pc::PatternLine>> lines =
      bot::pc::parse_pattern_lines(asked->pattern);
  if (!lines) return lines.error();
  Result<bot::pc::Pattern> pattern = bot::pc::Pattern::of(*lines, *pieces + int{asked->uses_hold});
  if (!pattern) return pattern.error();
  const finder::Drop drop = asked->half_turns ? finder::Drop::half_turns : finder::Drop::soft;
  return finder::ClearQuestion{
      asked->board, asked->lines, *std::move(pattern), {asked->uses_hold, drop}};
}

Status status_of(finder::Ending ending) {
  if (ending == finder::Ending::finished) return Done{};
  if (ending == finder::Ending::stopped) return fail({"it was stopped", "中止されました"});
  return fail({"there are too many solutions to keep; try fewer queues or lines",
               "解が多すぎます。ツモかライン数を減らしてください"});
}

/// One survey, stage by stage.
struct Survey {
  const finder::ClearQuestion& question;
  const std::function<void(const std::string&)>& on_report;
  const std::function<bool()>& should_stop;
  SurveyReport& report;
  std::vector<finder::Solution> solutions;

  Status run() {
    if (Status status = count_odds(); !status) return status;
    if (report.success > 0) {
      enter(SurveyReport::Stage::solutions);
      if (Status status = find_solutions(); !status) return status;
      enter(SurveyReport::Stage::smallest_set);
      choose_smallest_set();
    }
    report.stage = SurveyReport::Stage::done;
    return Done{};
  }

  void enter(SurveyReport::Stage stage) {
    report.stage = stage;
    report.percent_done = 0;
    on_report(encode(report));
  }

  bool goes_on(double share) {
    const int percent = std::min(99, static_cast<int>(100 * share));
    if (percent > report.percent_done) {
      report.percent_done = percent;
      on_report(encode(report));
    }
    return !should_stop();
  }

  finder::Host host() {
    return {.goes_on = [this](double share) { return goes_on(share); },
            .most_bytes = survey_memory};
  }

  std::string letters_of(std::int64_t queue) const {
    std::vector<blocks::PieceType> pieces(question.pattern.length());
    question.pattern.write_queue(queue, pieces);
    return blocks::letters_of(pieces);
  }

  Status count_odds() {
    const Result<finder::PercentAnswer> answer = find_percent(question, host());
    if (!answer) return answer.error();
    report.total = question.pattern.size();
    report.success = answer->solved.size();
    answer->failed.for_each([this](std::int64_t queue) {
      if (report.failing.size() < most_listed_queues) report.failing.push_back(letters_of(queue));
    });
    return status_of(answer->ending);
  }

  Status find_solutions() {
    Result<finder::PathAnswer> answer = find_paths(question, host());
    if (!answer) return answer.error();
    if (answer->ending != finder::Ending::finished) return status_of(answer->ending);
    solutions = std::move(answer->solutions);
    report.solution_count = std::ssize(solutions);
    const auto saves = saves_of(question.pattern, solutions);
    for (std::size_t type = 0; type < saves.size(); ++type) report.saves[type] = saves[type].size();
    return Done{};
  }

  void choose_smallest_set() {
    finder::SmallestSet smallest = find_smallest_set(solutions, host(), finder::Effort::brief);
    std::vector<int>& chosen = smallest.chosen;
    report.smallest_size = std::ssize(chosen);
    report.is_proven = smallest.is_proved();
    std::stable_sort(chosen.begin(), chosen.end(), [this](int a, int b) {
      return solutions[a].queues.size() > solutions[b].queues.size();
    });
    chosen.resize(std::min(chosen.size(), most_listed_solutions));
    for (const int index : chosen) report.smallest_set.push_back(shown(solutions[index]));
  }

  SurveyReport::Solution shown(const finder::Solution& solution) const {
    SurveyReport::Solution result{.covered = solution.queues.size()};
    // The question's board came as plain blocks, so only the solution has colours.
    const blocks::Board picture = picture_of(question.board, solution.pieces);
    for (const std::string& row : rows_of(picture, blocks::Lettering::pieces))
      result.picture += (result.picture.empty() ? "" : "\n") + row;
    for (const finder::Placed& placed : solution.pieces) result.pieces.push_back(placed.piece);

    Random random(result.covered);
    auto left = static_cast<int>(result.covered);
    std::int64_t wanted = sampled_queues;
    solution.queues.for_each([&](std::int64_t queue) {
      if (random.below(left--) >= wanted) return;
      --wanted;
      result.queues += (result.queues.empty() ? "" : "-") + letters_of(queue);
    });
    return result;
  }
};

}  // namespace

std::string run_survey(std::string_view question,
                       const std::function<void(const std::string&)>& on_report,
                       const std::function<bool()>& should_stop) {
  SurveyReport report;
  const Result<finder::ClearQuestion> asked = clear_question_of(question);
  const Status status =
      asked ? Survey{*asked, on_report, should_stop, report}.run() : asked.error();
  if (!status) report.problem = status.error().cause;
  return encode(report);
}

}  // namespace tsumeru::teach
