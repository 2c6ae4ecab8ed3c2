#pragma once

#include "app/core/context.h"
#include "pack/generator.h"
#include "play/leaderboards.h"

// The daily box goes by the player's own calendar, not by UTC.

namespace tsumeru::app::cats {

using play::Day;

Day today(const Context& app);
/// Whether that day has begun anywhere on Earth: a friend's link may be a day ahead of us.
bool has_box(const Context& app, Day day);

pack::Date calendar_date(Day day);
/// The first day of the month that is `months` after the one that `day` is in.
Day start_of_month(Day day, int months = 0);

inline constexpr int week_length = 7;
/// From 0 for Monday.
int weekday_of(Day day);
/// "Mon".
Text weekday_name(int weekday);

/// "22 February 2027".
Message day_name(Day day);
/// "February 2027".
Message month_name(Day day);

}  // namespace tsumeru::app::cats
