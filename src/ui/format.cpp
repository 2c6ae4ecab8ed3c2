#include "ui/format.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

namespace tsumeru::ui {

std::string grouped(std::int64_t number) {
  std::string digits = std::to_string(number);
  const int first_digit = number < 0 ? 1 : 0;
  for (int at = static_cast<int>(digits.size()) - 3; at > first_digit; at -= 3)
    digits.insert(at, ",");
  return digits;
}

std::string clock_time(Micros time, bool with_hundredths) {
  const std::int64_t hundredths = to_millis(std::max<Micros>(0, time)) / 10;
  const std::string whole = fmt::format("{}:{:02}", hundredths / 6000, hundredths / 100 % 60);
  return with_hundredths ? fmt::format("{}.{:02}", whole, hundredths % 100) : whole;
}

std::string rate(std::int64_t count, std::int64_t per) {
  return fmt::format("{:.2f}",
                     per == 0 ? 0 : static_cast<double>(count) / static_cast<double>(per));
}

std::string date(std::int64_t local_ms) {
  namespace chrono = std::chrono;
  const chrono::year_month_day day{
      chrono::sys_days(chrono::floor<chrono::days>(chrono::milliseconds(local_ms)))};
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(day.year()),
                     static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
}

std::string date_and_time(std::int64_t local_ms) {
  local_ms = std::max<std::int64_t>(0, local_ms);
  const std::int64_t minutes = local_ms / 60'000;
  return fmt::format("{} {:02}:{:02}", date(local_ms), minutes / 60 % 24, minutes % 60);
}

}  // namespace tsumeru::ui
