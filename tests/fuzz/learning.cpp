#include "fuzz/targets.h"
#include "play/practice.h"
#include "teach/ladder.h"
#include "teach/progress.h"
#include "teach/survey.h"

namespace tsumeru::fuzz {

/// The ladder's file, a stored mistake, or a practice's history.
void learning(std::string_view input) {
  if (const auto ladder = teach::parse_ladder(input); is_accepted(ladder)) {
    require(to_text(*teach::parse_ladder(to_text(*ladder))) == to_text(*ladder),
            "a ladder reads back");
    is_solved_by_its_solution(ladder->front().front().puzzle);
  }
  if (const auto card = teach::parse_card(input); is_accepted(card)) {
    require(to_text(*teach::parse_card(to_text(*card))) == to_text(*card), "a mistake reads back");
    teach::shape_of(card->task.puzzle);
  }
  if (auto history = play::History::decode(input); is_accepted(history)) {
    require(play::History::decode(history->encode())->encode() == history->encode(),
            "a history reads back");
    history->rewind();
    blocks::Game(history->current().position).apply(blocks::Command::hard);
  }
}

/// A question for the finder, or its report.
void survey(std::string_view input) {
  if (const auto question = teach::decode_survey_question(input); is_accepted(question)) {
    require(encode(*teach::decode_survey_question(encode(*question))) == encode(*question),
            "a question reads back");
    const std::string last = teach::run_survey(
        input, [](const std::string&) {}, [] { return true; });
    require(static_cast<bool>(teach::decode_survey_report(last)), "a survey's report can be read");
  }
  if (const auto report = teach::decode_survey_report(input); is_accepted(report)) {
    require(encode(*teach::decode_survey_report(encode(*report))) == encode(*report),
            "a report reads back");
  }
}

}  // namespace tsumeru::fuzz
