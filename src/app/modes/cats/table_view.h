#pragma once

#include <string>
#include <vector>

#include "app/modes/cats/life.h"
#include "app/modes/cats/scenery.h"
#include "app/modes/cats/table.h"

namespace tsumeru::app::cats {

/// Widget ids.
std::string slot_id(int cat);
std::string cell_id(pack::Cell cell);

/// Paints a table, and declares a button for each cat in its tray and each cell of its box.
class TableView {
 public:
  TableView(Table& table, const Album& album, Nook where, Micros now)
      : nook(where), life(now), table_(table), album_(album) {}

  const Nook nook;
  Life life;

  /// The things on the table arrive a few in each frame, because making the sprites of them all
  /// would take several frames' time.
  void count_frame() { frames_ += frames_ < last_arrival ? 1 : 0; }
  /// Lights up cells, and marks cats in the box as being in the way, until `clear_marks`.
  void point_out(pack::Cells cells, std::vector<int> cats, Micros now);
  void clear_marks() { point_out({}, {}, long_ago); }
  void celebrate(Micros now) { won_at_ = now; }

  /// `on_choose` hears of a cat chosen by key, pad or screen reader.
  void tray(ui::View& view, const gfx::Rect& rect, const std::function<void(int)>& on_choose);
  void box(ui::View& view, const gfx::Rect& rect);
  /// What floats over everything else: the dragged cat, and hearts.
  void overlay(ui::View& view);

 private:
  static constexpr Micros long_ago = -never;
  /// In frames, from 0.
  static constexpr int blanket_arrival = 1, container_arrival = 2, last_arrival = 30;

  /// A head that hearts rise from.
  struct Purr {
    gfx::Point head;
    float cell;
    Micros age;
  };

  bool has_arrived(ui::View& view, int frame) const;
  bool next_cat_has_arrived(ui::View& view) { return has_arrived(view, ++arrivals_); }
  bool is_dragged(int cat) const { return table_.drag() && table_.drag()->cat == cat; }
  bool is_won() const { return won_at_ != long_ago; }
  std::string name_of(const ui::View& view, int cat) const;

  void paint_living(ui::View& view, int cat, int turn, const Grid& grid, const Manner& manner);
  void paint_waiting(ui::View& view, int cat, const Manner& manner);
  void paint_floor(ui::View& view);
  void paint_placed(ui::View& view, int cat);
  void paint_badges(ui::View& view, int cat, int turn, const Grid& grid);
  std::optional<pack::Cell> add_cells(ui::View& view);
  void add_cats_to_stroke(ui::View& view);
  void paint_preview(ui::View& view, std::optional<pack::Cell> aim);
  void paint_trail(ui::View& view);
  void paint_hint(ui::View& view);
  void pin_hint(ui::View& view) const;
  void paint_ghost(ui::View& view, int cat, const pack::Placement& placement, float opacity);
  void paint_dragged(ui::View& view);

  Table& table_;
  const Album& album_;
  int frames_ = -1;
  pack::Cells lit_;
  Micros lit_at_ = long_ago;
  std::vector<int> in_the_way_;
  Micros won_at_ = long_ago;

  // Gathered in one pass, which `overlay` ends.
  int arrivals_ = container_arrival;
  std::optional<Purr> purr_;
};

}  // namespace tsumeru::app::cats
