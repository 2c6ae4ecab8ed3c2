#include "ui/format.h"

#include <fmt/core.h>

#include <algorithm>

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

}  // namespace tsumeru::ui
