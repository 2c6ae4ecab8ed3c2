#include "app/shell/home/today.h"

#include <algorithm>
#include <utility>

#include "app/modes/cats/boxes.h"
#include "app/parts/list_row.h"
#include "app/parts/mode_entry.h"
#include "app/parts/replay/sharing.h"
#include "app/parts/study/learn_addresses.h"
#include "teach/progress.h"

namespace tsumeru::app {
namespace {

constexpr Text today_title{"Today", "今日の挑戦"};

class TodayScreen : public Screen {
 public:
  using Screen::Screen;

  Address address() const override { return {{"screen", "today"}}; }
  void on_uncovered() override { today_.refresh(); }

  void view(ui::View& view) override {
    today_.follow();
    const gfx::Rect body = ui::page(view, view.say(today_title), [this] { on_back(); });
    view.scroll("challenges", body, [&](gfx::Rect& column) { today_.view_all(view, column); });
  }

 private:
  Today today_{app};
};

}  // namespace

ScreenPtr today_screen(Context& app) { return std::make_unique<TodayScreen>(app); }

void Today::follow() {
  const std::pair<std::int64_t, std::int64_t> days{app_.local_day(app_.unix_ms()),
                                                   play::day_at(app_.unix_ms())};
  if (revision_ == app_.saves.revision() && days_ == days) return;
  revision_ = app_.saves.revision();
  days_ = days;
  read();
}

void Today::read() {
  const auto [today, utc_day] = days_;
  teach::Overview overview = teach::overview_of(app_.settings, today);
  for (const store::Record& record : app_.saves.records())
    overview.days.push_back(app_.local_day(record.finished_at));
  is_newcomer_ = overview.days.empty() && !overview.has_had_first_lesson;
  streak_ = teach::streak_of(std::move(overview.days), today);

  challenges_ = {{"today-puzzle", Text{"Puzzle", "パズル"}, learn::daily_puzzle_address(),
                  overview.is_daily_done}};
  for (const play::Leaderboard& daily : play::daily_boards(static_cast<play::Day>(utc_day))) {
    challenges_.push_back({fmt::format("today-{}", daily.mode->name), daily.mode->title,
                           address_of(*daily.mode).with("daily", "1"),
                           best_on(app_, daily) != nullptr});
  }
  const cats::Box box = cats::Box::daily(cats::today(app_));
  challenges_.push_back({"today-cats", play::modes::cats.title,
                         address_of(play::modes::cats).with("box", box.variant),
                         clears_of(app_, box).count > 0});
  if (overview.mistakes_due == 0) return;
  challenges_.push_back({"today-mistakes",
                         {{"Your mistakes: {}", "ミスの復習: {}問"}, overview.mistakes_due},
                         learn::mistakes_address(),
                         false});
}

std::string Today::streak_text(const ui::View& view) const {
  return streak_ == 0 ? view.say({"Start a streak", "連続記録に挑戦"})
                      : view.say({"{}-day streak", "{}日連続"}, streak_);
}

void Today::view_button(ui::View& view, const gfx::Rect& rect) const {
  const auto left = std::count_if(challenges_.begin(), challenges_.end(),
                                  [](const Challenge& challenge) { return !challenge.is_done; });
  list_row(view, rect,
           {"today", view.say(today_title), [this] { app_.screens.open(today_screen(app_)); },
            left == 0 ? ui::Icon::tick : ui::Icon::chevron_right},
           left == 0 ? streak_text(view)
                     : view.say({"{}, {} to do", "{}、のこり{}つ"}, streak_text(view), left));
}

void Today::view_all(ui::View& view, gfx::Rect& column) const {
  ui::label(view, column.cut_top(ui::title_line, ui::gap), streak_text(view),
            {ui::title_text, view.theme.gold, gfx::Weight::heavy, gfx::Align::centre});
  bool is_first_left = true;
  for (const Challenge& challenge : challenges_) {
    list_row(view, column.cut_top(ui::tall_row, ui::snug_gap),
             {.id = challenge.id,
              .name = view.say_message(challenge.name),
              .on_activate = [this, address = challenge.address] { app_.go(address); },
              .icon = challenge.is_done ? ui::Icon::tick : ui::Icon::play,
              .is_primary = !challenge.is_done && std::exchange(is_first_left, false)},
             challenge.is_done ? view.say({"Done", "クリア"}) : "");
  }
}

}  // namespace tsumeru::app
