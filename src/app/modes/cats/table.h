#pragma once

#include <functional>
#include <optional>

#include "app/modes/cats/arrangement.h"
#include "app/modes/cats/gestures.h"
#include "app/modes/cats/table_layout.h"
#include "ui/input.h"

namespace tsumeru::app::cats {

/// Something that the player did, for the screen to sound, say and animate.
struct TableEvent {
  enum class Kind : std::uint8_t { picked, turned, led, placed, returned, refused, stroked };

  Kind kind;
  /// Nothing if it is about no cat.
  std::optional<int> cat;
  Message words;
};

/// The player's hands: picking, turning, dragging, placing and stroking. It has no clock and draws
/// nothing.
class Table {
 public:
  /// A press becomes a drag after this many CSS pixels.
  static constexpr float drag_threshold = 7;

  struct Drag {
    int cat;
    int turn;
    /// The cat's own cell that stays under the pointer.
    pack::Cell grabbed;
    gfx::Point pointer;
  };

  Table(Arrangement& cats, std::function<void(const TableEvent&)> listener)
      : cats_(cats), tell_(std::move(listener)) {}

  const Arrangement& cats() const { return cats_; }
  TableLayout layout;
  /// While this is set nothing moves, and it hears what is chosen: a cat in the tray, or a cell and
  /// any cat on it.
  std::function<void(std::optional<int> cat, std::optional<pack::Cell> cell)> on_choice;

  /// It is in the tray.
  std::optional<int> selected() const { return selected_; }
  const std::optional<Drag>& drag() const { return drag_; }
  /// The dragged cat, or else the selected one.
  std::optional<int> held() const { return drag_ ? drag_->cat : selected_; }
  /// The part of the long cat that has been led into the box, while it is held.
  const Trail& trail() const { return trail_; }
  bool is_over_box(gfx::Point point) const;
  /// Where the dragged cat would land, fitting or not. Nothing while it is clear of the box.
  std::optional<pack::Placement> drop_place() const;
  /// Where a tap on `cell` would put the selected cat.
  std::optional<pack::Placement> tap_place(pack::Cell cell) const;

  void point(const ui::PointerInput& pointer);
  void select(int cat);
  /// Selects the cat and turns it, so that a tap on any cell of `placement` puts it just there.
  void suggest(int cat, const pack::Placement& placement);
  /// Where that is, until the cat is moved or let go.
  const std::optional<pack::Placement>& suggested() const { return suggested_; }
  /// Puts the selected cat there, leads the long cat there, or takes out the cat that is there.
  void tap_cell(pack::Cell cell);
  /// The cat that is held. `quarters` is clockwise.
  void turn(int quarters);
  /// The same, but a cat at `point` comes before the selected one.
  void turn_at(gfx::Point point, int quarters);
  /// Strokes the cat at `point`, if there is one.
  void stroke_at(gfx::Point point);
  void stroke(int cat);
  /// Ends any drag and selection. False if there was none.
  bool let_go();

 private:
  struct Press {
    int pointer;
    gfx::Point start;
    /// The cat that it began on, until it has been anywhere else.
    std::optional<int> resting_on;
    bool has_moved = false;
    bool is_stroking = false;
  };

  std::optional<int> cat_under(gfx::Point point) const;
  void begin_press(const ui::PointerInput& pointer);
  void move_press(gfx::Point point);
  void tap(gfx::Point point);
  std::optional<Drag> grab(gfx::Point point) const;
  void begin_drag(gfx::Point from);
  void drop();
  void drop_long_cat(const Drag& drag);
  void choose(std::optional<int> cat, std::optional<pack::Cell> cell) const;
  void lead_on(pack::Cell cell);
  void turn_in_box(int cat, pack::Cell pivot, int quarters);
  void place(int cat, const pack::Placement& placement);
  int take_back(int cat);
  void refuse(std::optional<int> cat, Message why);

  Arrangement& cats_;
  std::function<void(const TableEvent&)> tell_;
  std::optional<int> selected_;
  std::optional<pack::Placement> suggested_;
  std::optional<Press> press_;
  std::optional<Drag> drag_;
  Trail trail_;
  Rubbing rubbing_;
};

/// What to do with the long cat, when `cells_led` of it are in the box.
Message how_to_lead(const Cat& cat, int cells_led);

/// "Tama, corner of 3; row 1 at 1, 2; row 2 at 2", for those who can't see it.
Message describe(const Cat& cat, pack::Cells cells);

}  // namespace tsumeru::app::cats
