#pragma once

#include "app/modes/cats/art/cast.h"
#include "app/modes/cats/boxes.h"
#include "ui/controls.h"

// What the lists of boxes have in common.

namespace tsumeru::app::cats {

/// How far the player has got with a box.
struct BoxMark {
  Clears clears;
  bool is_half_packed = false;

  bool is_blank() const { return clears.count == 0 && !is_half_packed; }
};

inline BoxMark mark_for(Context& app, const Progress& progress, const Box& box) {
  return {progress.of(box), half_packed(app, box).has_value()};
}

/// The cat who stands for a named box. It is one of that box's own.
const Cat& mascot_of(int index);
/// The cat who brings that day's box.
const Cat& host_of(Day day);

/// A plate that opens a box. A screen reader hears the mark after its name.
void box_tile(ui::View& view, const gfx::Rect& rect, std::string id, std::string name,
              const BoxMark& mark, ui::Handler open, bool is_default = false);

/// In a square: a paw print while it is half packed, a star for a clear with no hints, a tick for
/// any other, or else an empty ring.
void paint_stamp(ui::View& view, const gfx::Rect& rect, const BoxMark& mark);
/// One paw print for each step of difficulty.
void paint_difficulty(ui::View& view, const gfx::Rect& rect, int difficulty);

}  // namespace tsumeru::app::cats
