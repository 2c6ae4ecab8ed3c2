#include "teach/survey.h"

#include "bot/pc/counter.h"

namespace tsumeru::teach {

std::string run_survey(std::string_view question,
                       const std::function<void(const std::string&)>& on_report,
                       const std::function<bool()>& should_stop) {
  const Result<SurveyQuestion> asked = decode_survey_question(question);
  if (!asked) return encode(SurveyReport{.problem = asked.error().cause});
  const Result<int> pieces = bot::pc::pieces_to_clear(asked->board, asked->lines);
  if (!pieces) return encode(SurveyReport{.problem = pieces.error().cause});
  const Result<bot::pc::Pattern> pattern = bot::pc::parse_pattern(asked->pattern);
  if (!pattern) return encode(SurveyReport{.problem = pattern.error().cause});

  SurveyReport report{.total = pattern->size()};
  bot::pc::Counter counter({asked->board, {asked->lines}, {.half_turns = asked->half_turns}},
                           *pattern, {asked->uses_hold});
  while (!counter.run(20'000) && !should_stop()) {
    const auto percent = static_cast<int>(counter.odds().total * 100 / report.total);
    if (std::exchange(report.percent_done, percent) != percent) on_report(encode(report));
  }
  report.success = counter.odds().success;
  report.stage = SurveyReport::Stage::done;
  return encode(report);
}

}  // namespace tsumeru::teach
