#include "app/modes/cats/days.h"

#include <array>
#include <chrono>

namespace tsumeru::app::cats {
namespace {

constexpr std::array<Text, 12> month_names{{{"January", "1月"},
                                            {"February", "2月"},
                                            {"March", "3月"},
                                            {"April", "4月"},
                                            {"May", "5月"},
                                            {"June", "6月"},
                                            {"July", "7月"},
                                            {"August", "8月"},
                                            {"September", "9月"},
                                            {"October", "10月"},
                                            {"November", "11月"},
                                            {"December", "12月"}}};

std::chrono::year_month_day civil_date(Day day) {
  return std::chrono::sys_days{std::chrono::days{day}};
}

}  // namespace

Day today(const Context& app) { return static_cast<Day>(app.local_day(app.unix_ms())); }

bool has_box(const Context& app, Day day) {
  constexpr std::int64_t furthest_offset_ms = 14 * 3'600'000;
  return day >= 0 && day <= play::day_at(app.unix_ms() + furthest_offset_ms);
}

pack::Date calendar_date(Day day) {
  const std::chrono::year_month_day date = civil_date(day);
  return {static_cast<int>(date.year()), static_cast<int>(static_cast<unsigned>(date.month())),
          static_cast<int>(static_cast<unsigned>(date.day()))};
}

Day start_of_month(Day day, int months) {
  const std::chrono::year_month_day date = civil_date(day);
  const std::chrono::sys_days start{date.year() / date.month() / 1 + std::chrono::months{months}};
  return static_cast<Day>(start.time_since_epoch().count());
}

int weekday_of(Day day) {
  const std::chrono::weekday weekday{std::chrono::sys_days{std::chrono::days{day}}};
  return static_cast<int>(weekday.iso_encoding()) - 1;
}

Text weekday_name(int weekday) {
  constexpr std::array<Text, week_length> names{{{"Mon", "月"},
                                                 {"Tue", "火"},
                                                 {"Wed", "水"},
                                                 {"Thu", "木"},
                                                 {"Fri", "金"},
                                                 {"Sat", "土"},
                                                 {"Sun", "日"}}};
  return names[weekday];
}

Message day_name(Day day) {
  return {{"{1} {0}", "{0}{1}日"}, month_name(day), calendar_date(day).day};
}

Message month_name(Day day) {
  const pack::Date date = calendar_date(day);
  return {{"{1} {0}", "{0}年{1}"}, date.year, month_names[date.month - 1]};
}

}  // namespace tsumeru::app::cats
