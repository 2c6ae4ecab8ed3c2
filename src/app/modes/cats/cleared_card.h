#pragma once

#include <optional>

#include "app/modes/cats/arrangement.h"
#include "app/modes/cats/daily.h"
#include "app/modes/cats/scenery.h"
#include "ui/controls.h"

namespace tsumeru::app::cats {

/// "Meet Tama!", and its line in the album.
Message introduction_of(const Cat& cat);

/// What takes the tray's place once the box is full.
class ClearedCard {
 public:
  /// After the clear is recorded. With no `box`, it was a trial over the editor. `newcomer`, which
  /// may be null, is still to be introduced.
  ClearedCard(Context& app, std::optional<Box> box, const Attempt& attempt, Nook nook,
              const Cat* newcomer);

  void view(ui::View& view, const gfx::Rect& room, const ui::Handler& on_leave,
            const std::function<void(const Box&)>& on_next) const;

  /// Its heading.
  Message title() const;

 private:
  void view_lines(ui::View& view, const gfx::Rect& rect) const;
  /// How the day's box went, the week so far and the streak.
  void view_day(ui::View& view, gfx::Rect rect) const;
  std::vector<ui::Button> buttons(const ui::View& view, const ui::Handler& on_leave,
                                  const std::function<void(const Box&)>& on_next) const;
  /// The chapter that comes next, if this box ended one.
  std::optional<int> next_chapter() const;

  Context& app_;
  std::optional<Box> box_;
  std::optional<Box> next_;
  Nook nook_;
  bool is_unaided_;
  const Cat* newcomer_;
  /// Null unless there was one too many.
  const Cat* left_out_ = nullptr;
  /// Only for a daily box.
  std::optional<DailyLog> log_;
};

}  // namespace tsumeru::app::cats
