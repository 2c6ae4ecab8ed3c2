#include "app/modes/cats/daily.h"

#include "app/modes/cats/screens.h"
#include "app/modes/cats/tiles.h"
#include "app/parts/files.h"
#include "play/modes.h"
#include "teach/progress.h"
#include "ui/controls.h"

namespace tsumeru::app::cats {

Message effort_text(const DailyLog::Clear& clear) {
  Message hints = !clear.was_hinted  ? Text{"No hints", "ヒントなし"}
                  : clear.hints == 0 ? Text{"With hints", "ヒントあり"}
                  : clear.hints == 1 ? Text{"1 hint", "ヒント1回"}
                                     : Message({"{} hints", "ヒント{}回"}, clear.hints);
  if (clear.moves == 0) return hints;
  return {{"{}, {} moves", "{}・{}手"}, hints, clear.moves};
}

DailyLog::DailyLog(const Context& app) {
  for (const store::Record& record : app.saves.records()) {
    const std::optional<Day> day =
        record.mode == play::modes::cats.name ? day_in(record.variant) : std::nullopt;
    if (!day) continue;
    const auto counted = [&record](std::string_view name) {
      return static_cast<int>(record.details.get<std::int64_t>(name).value_or(0));
    };
    clears_.try_emplace(
        *day,
        Clear{.cats = static_cast<int>(std::clamp<std::int64_t>(record.pieces, 0, pack::most_cats)),
              .was_hinted = record.details.get<bool>("hinted").value_or(true),
              .moves = counted("moves"),
              .hints = counted("hints"),
              .is_in_time = app.local_day(record.finished_at) <= *day + 1});
  }
}

const DailyLog::Clear* DailyLog::on(Day day) const {
  const auto found = clears_.find(day);
  return found == clears_.end() ? nullptr : &found->second;
}

Clears DailyLog::clears_on(Day day) const {
  const Clear* clear = on(day);
  return clear == nullptr ? Clears{} : Clears{1, !clear->was_hinted};
}

std::vector<std::int64_t> DailyLog::days_in_time() const {
  std::vector<std::int64_t> days;
  for (const auto& [day, clear] : clears_) {
    if (clear.is_in_time) days.push_back(day);
  }
  return days;
}

int DailyLog::streak(Day today) const { return teach::streak_of(days_in_time(), today); }

int DailyLog::longest_streak() const {
  const std::vector<std::int64_t> days = days_in_time();
  int longest = 0;
  int run = 0;
  for (std::size_t index = 0; index < days.size(); ++index) {
    run = index > 0 && days[index - 1] + 1 == days[index] ? run + 1 : 1;
    longest = std::max(longest, run);
  }
  return longest;
}

std::vector<Day> DailyLog::days_with_no_counts() const {
  std::vector<Day> days;
  for (const auto& [day, clear] : clears_) {
    if (clear.moves == 0) days.push_back(day);
  }
  return days;
}

Message streak_text(int days) {
  if (days == 0) return Text{"Start a streak", "連続記録に挑戦"};
  return {{"{}-day streak", "{}日連続"}, days};
}

std::string result_text(const Context& app, const DailyLog& log, Day day) {
  const DailyLog::Clear& clear = *log.on(day);
  const Language language = app.language();
  std::string text =
      fmt::format("Tsumeru: {} {}\n📦", play::modes::cats.title.in(language), play::date_of(day));
  for (int cat = 0; cat < clear.cats; ++cat) text += "🐈";
  text += (clear.was_hinted ? "\n💡 " : "\n⭐ ") + effort_text(clear).in(language);
  if (const int streak = log.streak(day); clear.is_in_time && streak > 1)
    text += "\n🐾 " + streak_text(streak).in(language);
  // With no page to link to, the question mark tells the home screen where the address begins.
  const std::string link = link_to(app, address_of(Box::daily(day)));
  return text + (link.find('?') == std::string::npos ? "\n?" : "\n") + link;
}

void share_result(Context& app, Day day) {
  copy_to_clipboard(app, result_text(app, DailyLog(app), day),
                    {"Copied. Paste it to a friend: it gives nothing away.",
                     "結果をコピーしました。答えは入っていないので、そのまま送れます。"});
}

void DailyCard::view(ui::View& view, gfx::Rect rect) const {
  const DailyLog::Clear* clear = log_.on(day_);
  if (clear == nullptr) return;
  rect = rect.centred(340, 140);
  gfx::Rect foot = rect.cut_bottom(ui::touch_size, ui::snug_gap);
  ui::label(view, rect.cut_top(ui::note_line), view.say_message(effort_text(*clear)),
            {ui::body_text, view.theme.text, gfx::Weight::bold, gfx::Align::centre});

  for (int place = 0; place < week_length; ++place) {
    const Day day = day_ - (week_length - 1) + place;
    gfx::Rect column = rect.column(place, week_length).centred(40, ui::small_line + 30);
    view.painter.text(column.cut_top(ui::small_line), view.say(weekday_name(weekday_of(day))),
                      {ui::small_text, view.theme.muted, gfx::Weight::bold, gfx::Align::centre});
    paint_stamp(view, column.centred(column.h, column.h), {log_.clears_on(day)});
  }

  if (app_.can.goes_online) {
    ui::button(view, foot.cut_right(foot.w / 2),
               {"share-daily", view.say({"Share", "結果を送る"}),
                [&app = app_, day = day_] { share_result(app, day); }, ui::Icon::copy});
  }
  const int streak = log_.streak(today(app_));
  const std::string words = view.say_message(streak_text(streak));
  view.add({{"daily-streak", ui::Role::readout, view.say({"Streak", "連続記録"}),
             std::to_string(streak), words, 0, 0, foot}});
  view.painter.text(foot, words,
                    {ui::body_text, view.theme.accent, gfx::Weight::heavy, gfx::Align::centre});
}

}  // namespace tsumeru::app::cats
