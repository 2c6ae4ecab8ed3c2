#include "blocks/board_text.h"
#include "bot/pc/target.h"
#include "play/setup_bytes.h"
#include "teach/survey.h"

// Both ends are of one release, and nothing here is stored, so the format has no version.

namespace tsumeru::teach {
namespace {

constexpr std::size_t longest_survey_text = 4096;

Error damaged_survey() { return fail({"the survey is damaged", "解析のデータが壊れています"}); }

}  // namespace

std::string encode(const SurveyQuestion& question) {
  std::string rows;
  for (const std::string& row : rows_of(question.board)) rows += row + '\n';
  play::ByteWriter out;
  out.text(rows);
  out.text(question.pattern);
  out.number(question.lines);
  out.number(question.uses_hold);
  out.number(question.half_turns);
  return out.bytes();
}

Result<SurveyQuestion> decode_survey_question(std::string_view bytes) {
  play::ByteReader in(bytes);
  const Result<blocks::Board> board = blocks::parse_board(in.text(longest_survey_text));
  if (!board) return board.error();
  SurveyQuestion question{*board, std::string(in.text(bytes.size())),
                          in.number(1, bot::pc::most_lines), in.up_to(true), in.up_to(true)};
  if (!in.require(in.bytes_left() == 0)) return damaged_survey();
  if (question.pattern.size() <= longest_survey_pattern) return question;
  return fail({"the pattern is longer than {} characters", "パターンが{}文字を超えています"},
              longest_survey_pattern);
}

std::string encode(const SurveyReport& report) {
  play::ByteWriter out;
  out.number(report.stage);
  out.number(report.percent_done);
  out.text(report.problem.in(Language::english));
  out.text(report.problem.in(Language::japanese));
  out.number(report.total);
  out.number(report.success);
  out.number(report.failing.size());
  for (const std::string& queue : report.failing) out.text(queue);
  out.number(report.solution_count);
  for (const std::int64_t count : report.saves) out.number(count);
  out.number(report.smallest_set.size());
  for (const SurveyReport::Solution& solution : report.smallest_set) {
    out.text(solution.picture);
    out.number(solution.pieces.size());
    for (const blocks::Piece& piece : solution.pieces) play::write_piece(out, piece);
    out.number(solution.covered);
    out.text(solution.queues);
  }
  out.number(report.smallest_size);
  out.number(report.is_proven);
  return out.bytes();
}

Result<SurveyReport> decode_survey_report(std::string_view bytes) {
  play::ByteReader in(bytes);
  SurveyReport report{in.up_to(SurveyReport::Stage::done), in.up_to(100)};
  const std::string_view english = in.text(longest_survey_text);
  report.problem = {{"{0}", "{1}"}, english, in.text(longest_survey_text)};
  report.total = in.up_to(INT64_MAX);
  report.success = in.up_to(report.total);
  report.failing.resize(in.up_to(most_listed_queues));
  for (std::string& queue : report.failing) queue = in.text(longest_survey_text);
  report.solution_count = in.up_to(INT64_MAX);
  for (std::int64_t& count : report.saves) count = in.up_to(report.total);
  report.smallest_set.resize(in.up_to(most_listed_solutions));
  for (SurveyReport::Solution& solution : report.smallest_set) {
    solution.picture = in.text(longest_survey_text);
    solution.pieces.resize(in.up_to(play::longest_solution));
    for (blocks::Piece& piece : solution.pieces) piece = play::read_piece(in);
    solution.covered = in.up_to(report.total);
    solution.queues = in.text(longest_survey_text);
  }
  report.smallest_size = in.up_to(report.solution_count);
  report.is_proven = in.up_to(true);
  if (in.require(in.bytes_left() == 0)) return report;
  return damaged_survey();
}

}  // namespace tsumeru::teach
