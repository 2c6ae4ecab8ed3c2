#pragma once

#include <cstdint>
#include <string>

#include "base/time.h"

namespace tsumeru::ui {

/// "12,340".
std::string grouped(std::int64_t number);
/// "2:05", or with hundredths "2:05.37".
std::string clock_time(Micros time, bool with_hundredths);
/// `count` / `per`, rounded to two decimals: "1.25". It is "0.00" if `per` is 0.
std::string rate(std::int64_t count, std::int64_t per);
/// "2027-01-15", from milliseconds since 1970 by the local clock.
std::string date(std::int64_t local_ms);
/// "2027-01-15 08:05".
std::string date_and_time(std::int64_t local_ms);

}  // namespace tsumeru::ui
