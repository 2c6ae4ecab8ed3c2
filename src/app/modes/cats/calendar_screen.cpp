#include "app/modes/cats/browsing_screen.h"
#include "app/modes/cats/daily.h"
#include "app/modes/cats/tiles.h"
#include "app/parts/question.h"

namespace tsumeru::app::cats {
namespace {

using gfx::Align;
using gfx::Rect;

/// 1 January 2026, the year of the first daily box.
constexpr Day first_calendar_day = 20'454;

/// A month of daily boxes: each day up to today can be played, finished or shared.
class CalendarScreen : public BrowsingScreen {
 public:
  using BrowsingScreen::BrowsingScreen;

  Address address() const override { return cats_address("calendar"); }

 private:
  void read() override {
    const DailyLog log(app);
    streak_ = log.streak(today(app));
    longest_streak_ = log.longest_streak();
    packed_ = log.count();
    marks_.clear();
    for (Day day = month_; day < start_of_month(month_, 1); ++day)
      marks_.push_back({log.clears_on(day), half_packed(app, Box::daily(day)).has_value()});
  }

  void show(ui::View& view) override {
    furnish(view);
    const bool is_low = view.safe_area.h < 480;
    Rect body = ui::page(
        view, view.say({"Daily boxes", "日がわりの箱"}), [this] { on_back(); }, is_low ? 760 : 560);
    Rect side = is_low ? body.cut_left(body.w * 0.36F, ui::wide_gap) : body.cut_top(120);
    const Rect note = (is_low ? side : body).cut_bottom(is_low ? 96 : ui::touch_size);
    view_figures(view, side.cut_top(64, ui::gap));
    view_month_name(view, side.cut_top(ui::touch_size));
    // Seven days across a small phone need its margins, too.
    view_days(view, body.inset(body.w < 340 ? -ui::gap : 0, 0));
    ui::label(view, note,
              view.say({"A box counts for the streak until the end of the next day.",
                        "つぎの日のうちにクリアすれば、連続記録に入ります。"}),
              {ui::caption_text, view.theme.muted, gfx::Weight::regular, Align::centre, true});
  }

  void view_figures(ui::View& view, const Rect& rect) const {
    view.painter.panel(rect, ui::corner, view.theme.panel, view.theme.border);
    const auto figure = [&](int place, const char* id, const Text& name, int value) {
      ui::readout(view, rect.inset(ui::gap).column(place, 3),
                  {id, view.say(name), std::to_string(value), std::to_string(value)},
                  Align::centre);
    };
    figure(0, "daily-streak", {"Streak", "連続日数"}, streak_);
    figure(1, "longest-streak", {"Longest", "最長記録"}, longest_streak_);
    figure(2, "days-packed", {"Packed", "クリア"}, packed_);
  }

  void view_month_name(ui::View& view, Rect row) {
    const Rect later = row.cut_right(ui::touch_size);
    ui::button(view, row.cut_left(ui::touch_size),
               {.id = "earlier",
                .name = view.say({"Month before", "前の月"}),
                .on_activate = [this] { leaf(-1); },
                .icon = ui::Icon::chevron_left,
                .enabled = month_ > first_calendar_day});
    ui::heading(view, row, view.say_message(month_name(month_)), Align::centre, ui::subtitle_text);
    ui::button(view, later,
               {.id = "later",
                .name = view.say({"Month after", "つぎの月"}),
                .on_activate = [this] { leaf(1); },
                .icon = ui::Icon::chevron_right,
                .enabled = start_of_month(month_, 1) <= today(app)});
  }

  void leaf(int months) {
    month_ = start_of_month(month_, months);
    read();
  }

  void view_days(ui::View& view, Rect area) {
    const int days = static_cast<int>(marks_.size());
    const int weeks = (weekday_of(month_) + days + week_length - 1) / week_length;
    const Rect names = area.cut_top(ui::note_line);
    for (int weekday = 0; weekday < week_length; ++weekday) {
      view.painter.text(names.column(weekday, week_length), view.say(weekday_name(weekday)),
                        {ui::small_text, view.theme.muted, gfx::Weight::bold, Align::centre});
    }
    area.h = std::min(area.h, weeks * 76.0F);
    for (int index = 0; index < days; ++index) {
      const int place = weekday_of(month_) + index;
      view_day(view,
               area.row(place / week_length, weeks, ui::hair_gap)
                   .column(place % week_length, week_length, ui::hair_gap),
               index);
    }
  }

  void view_day(ui::View& view, Rect rect, int index) {
    const Day day = month_ + index;
    const BoxMark& mark = marks_[index];
    const bool is_today = day == today(app);
    // A friend further east may have sent tomorrow's already.
    const bool is_out = day <= today(app) || !mark.is_blank();
    if (is_out) {
      box_tile(
          view, rect, "day-" + play::date_of(day), view.say_message(day_name(day)), mark,
          [this, index] { choose(index); }, is_today);
    } else {
      view.painter.panel(rect, ui::corner, view.theme.panel.faded(0.45F));
    }
    if (is_today)
      view.painter.panel(rect, ui::corner, view.theme.accent.faded(0.1F), view.theme.accent, 2.5F);
    rect = rect.inset(ui::hair_gap);
    const Rect number = rect.cut_top(std::min(rect.h * 0.4F, ui::note_line));
    view.painter.text(number.inset(ui::tight_gap, 0), std::to_string(index + 1),
                      {ui::note_text, is_out ? view.theme.text : view.theme.muted.faded(0.5F),
                       gfx::Weight::bold});
    if (mark.is_blank() && !is_today) return;
    // The day's cat waits, and sleeps once its box is packed.
    const float side = std::floor(std::min(rect.w, rect.h));
    const Mood mood = mark.clears.count > 0 ? Mood::asleep : Mood::awake;
    if (admits(view, hash_of(&host_of(day) - all_cats().data(), mood), rect, Cost::head))
      paint_head(view, host_of(day), mood, rect.centred(side, side));
    if (!mark.is_blank())
      paint_stamp(view, {number.right() - number.h, number.y, number.h, number.h}, mark);
  }

  void choose(int index) {
    const Box box = Box::daily(month_ + index);
    const BoxMark& mark = marks_[index];
    if (mark.clears.count == 0 || mark.is_half_packed || !app.can.goes_online) return open(box);
    ask_player(app, box.title, effort_text(*DailyLog(app).on(box.day)),
               {{"share-daily",
                 {"Share the result", "結果を送る"},
                 [this, day = box.day] { share_result(app, day); }},
                {"again", {"Pack it again", "もう一度あそぶ"}, [this, box] { open(box); }},
                cancel_answer()});
  }

  /// Its first day.
  Day month_ = start_of_month(today(app));
  /// Of each of its days.
  std::vector<BoxMark> marks_;
  int streak_ = 0;
  int longest_streak_ = 0;
  int packed_ = 0;
};

}  // namespace

ScreenPtr calendar_screen(Context& app, AlbumPtr album) {
  return std::make_unique<CalendarScreen>(app, std::move(album));
}

}  // namespace tsumeru::app::cats
