#include "app/modes/practice/finder_screen.h"

#include <algorithm>

#include "app/parts/files.h"
#include "app/parts/study/fumen_pages.h"
#include "app/parts/study/learn_addresses.h"
#include "blocks/board_text.h"
#include "bot/pc/target.h"
#include "ui/format.h"

namespace tsumeru::app::practice {
namespace {

constexpr int usual_lines = 4;
/// Six lines of an empty board.
constexpr int most_finder_pieces = 15;

/// If there are none, it has one about which the survey will say what is wrong.
std::vector<int> finder_heights(const blocks::Board& board) {
  for (int pieces = most_finder_pieces; pieces <= 4 * most_finder_pieces; ++pieces) {
    std::vector<int> heights = bot::pc::heights_within(board, pieces);
    if (!heights.empty()) return heights;
  }
  return {std::clamp(board.height(), usual_lines, bot::pc::most_lines)};
}

}  // namespace

std::string share_text(std::int64_t count, std::int64_t total) {
  if (count == 0 || count == total) return count == 0 ? "0%" : "100%";
  const std::int64_t hundredths = (count * 20'000 + total) / (2 * total);
  return ui::rate(std::clamp<std::int64_t>(hundredths, 1, 9999), 100) + '%';
}

FinderScreen::FinderScreen(Context& context, const blocks::Game& game, FinderChoices& choices)
    : Screen(context),
      game_(game),
      choices_(choices),
      heights_(finder_heights(game.board())),
      lines_(heights_.front()),
      pattern_(choices.typed) {
  for (const int height : heights_) lines_ = height <= usual_lines ? height : lines_;
  renew_presets();
  interaction().set_focus("find");
  pattern_.empty() ? choose_preset(usual_preset(presets_)) : start();
}

void FinderScreen::renew_presets() {
  const int cells = lines_ * blocks::flat_width - game_.board().cell_count();
  presets_ = presets_for(game_, std::max(1, cells / 4), choices_.uses_hold);
  if (preset_) pattern_ = presets_[*preset_].pattern;
}

void FinderScreen::choose_preset(int index) {
  preset_ = index;
  choices_.typed.clear();
  start();
}

void FinderScreen::next_height() {
  const auto next = std::upper_bound(heights_.begin(), heights_.end(), lines_);
  lines_ = next == heights_.end() ? heights_.front() : *next;
  start();
}

void FinderScreen::start() {
  renew_presets();
  asked_ = {game_.board(), pattern_, lines_, choices_.uses_hold, choices_.half_turns};
  report_ = {};
  shown_ = batch;
  is_running_ = true;
  ask(RunSurvey{encode(asked_)}, [this, number = ++survey_number_](const Reply& reply) {
    if (number == survey_number_) hear(reply);
  });
}

void FinderScreen::stop() {
  ++survey_number_;
  if (std::exchange(is_running_, false)) app.requests.send(RunSurvey{});
}

void FinderScreen::hear(const Reply& reply) {
  is_running_ = reply.is_partial;
  if (reply.failure != Failure::none) {
    report_.problem = reply.cause.empty() ? cause_of(reply) : reply.cause;
  } else if (Result<Report> report = teach::decode_survey_report(reply.entries.front().bytes)) {
    report_ = *std::move(report);
  } else {
    report_.problem = report.error().cause;
  }
  if (!is_running_) app.notices.announce(status());
}

Message FinderScreen::status() const {
  constexpr std::array<Text, 3> jobs{{{"Working out the odds…", "確率を計算中…"},
                                      {"Finding every solution…", "すべての解を探索中…"},
                                      {"Choosing the fewest to learn…", "最小セットを選択中…"}}};
  if (!report_.problem.empty())
    return {{"The finder can't go on: {}.", "解析できません: {}。"}, report_.problem};
  if (report_.stage == Report::Stage::done) {
    return {{"{} of the {} queues have a perfect clear.", "{} / {} 通りのツモでパフェが取れます。"},
            ui::grouped(report_.success),
            ui::grouped(report_.total)};
  }
  if (!is_running_)
    return Text{"Stopped. Find starts again.", "中止しました。「解析」でやり直せます。"};
  const Text& job = jobs[static_cast<int>(report_.stage)];
  if (report_.percent_done == 0) return job;
  return {{"{} {}%", "{} {}%"}, job, report_.percent_done};
}

void FinderScreen::open_drill(const Report::Solution& solution) {
  const Address drill = learn::solution_drill_address(asked_.board, solution.pieces,
                                                      asked_.uses_hold, solution.queues);
  if (ScreenPtr screen = app.screen_at(drill)) app.screens.open(std::move(screen));
}

void FinderScreen::copy_solutions() {
  Pages pages;
  for (const Report::Solution& solution : report_.smallest_set) {
    if (const Result<blocks::Board> picture = blocks::parse_board(solution.picture))
      pages.push_back({.board = *picture, .comment = share_text(solution.covered, report_.total)});
  }
  copy_fumen(app, pages);
}

void FinderScreen::copy_failing() {
  std::string lines;
  for (const std::string& queue : report_.failing) lines += queue + '\n';
  copy_to_clipboard(app, std::move(lines), {"Copied the queues.", "ツモ順をコピーしました。"});
}

}  // namespace tsumeru::app::practice
