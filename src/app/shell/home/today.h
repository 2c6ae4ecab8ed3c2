#pragma once

#include <vector>

#include "app/core/context.h"

namespace tsumeru::app {

/// The day's challenges and the streak.
class Today {
 public:
  explicit Today(Context& app) : app_(app) {}

  /// Reads the saves again at the next `follow`.
  void refresh() { revision_ = -1; }
  /// Call before each view. It reads the saves when they or the day have changed.
  void follow();
  /// They have neither played nor had the lesson.
  bool is_newcomer() const { return is_newcomer_; }

  /// Sums the day up, and opens its screen.
  void view_button(ui::View& view, const gfx::Rect& rect) const;
  /// Cuts the streak and a row for each challenge off the top of `column`.
  void view_all(ui::View& view, gfx::Rect& column) const;

 private:
  struct Challenge {
    std::string id;
    Message name;
    Address address;
    bool is_done;
  };

  void read();
  std::string streak_text(const ui::View& view) const;

  Context& app_;
  int revision_ = -1;
  /// The local day and the day in UTC, since the dailies go by one or the other.
  std::pair<std::int64_t, std::int64_t> days_;
  bool is_newcomer_ = false;
  int streak_ = 0;
  std::vector<Challenge> challenges_;
};

ScreenPtr today_screen(Context& app);

}  // namespace tsumeru::app
