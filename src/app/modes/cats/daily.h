#pragma once

#include <map>

#include "app/modes/cats/boxes.h"

namespace tsumeru::app::cats {

/// The first clear of each day's box. Making it reads every record.
class DailyLog {
 public:
  struct Clear {
    int cats = 0;
    bool was_hinted = false;
    /// Release 1.0 counted neither, and left them at 0.
    int moves = 0;
    int hints = 0;
    /// By the end of the next day, which allows for a late night and for a change of time zone.
    bool is_in_time = false;
  };

  explicit DailyLog(const Context& app);

  /// Null if that day's box is still to be cleared.
  const Clear* on(Day day) const;
  Clears clears_on(Day day) const;
  int count() const { return static_cast<int>(clears_.size()); }
  /// Days in a row whose boxes were cleared in time. Today's may still be to come.
  int streak(Day today) const;
  int longest_streak() const;
  /// Those that were cleared in release 1.0.
  std::vector<Day> days_with_no_counts() const;

 private:
  std::vector<std::int64_t> days_in_time() const;

  std::map<Day, Clear> clears_;
};

inline constexpr Text todays_box{"Today's box", "きょうの箱"};

Message streak_text(int days);
/// "No hints, 14 moves".
Message effort_text(const DailyLog::Clear& clear);

/// A few lines and a link to that day's box, which has been cleared. They show nothing of the box.
std::string result_text(const Context& app, const DailyLog& log, Day day);
/// Straight from a button's handler.
void share_result(Context& app, Day day);

}  // namespace tsumeru::app::cats
