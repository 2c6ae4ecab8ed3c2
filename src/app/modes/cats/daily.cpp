#include "app/modes/cats/daily.h"

#include "app/modes/cats/screens.h"
#include "app/parts/files.h"
#include "play/modes.h"
#include "teach/progress.h"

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

}  // namespace tsumeru::app::cats
