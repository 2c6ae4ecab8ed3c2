#pragma once

#include "base/time.h"
#include "gfx/geometry.h"
#include "pack/cells.h"
#include "ui/view.h"

namespace tsumeru::app::cats {

inline constexpr Micros squish_time = millis(620);
inline constexpr Micros hop_time = millis(260);
inline constexpr Micros shiver_time = millis(480);
inline constexpr Micros purr_time = millis(1500);

/// How a cat's picture is stretched, about a point halfway across and 76% of the way down.
struct Squish {
  float across = 1;
  float down = 1;
  float opacity = 1;

  gfx::Rect applied_to(const gfx::Rect& rect) const;
};

/// `age` after a cat is put in the box.
Squish squish_at(Micros age);
/// A small bounce, for a cat that is turned or pleased.
Squish hop_at(Micros age);
/// Its fur stands on end.
Squish shiver_at(Micros age);
/// The slow swelling of a cat that purrs.
Squish knead_at(Micros age);
/// Small hearts rise from the head of a cat that has purred for `age`.
void paint_purr(ui::View& view, gfx::Point head, float cell, Micros age);

// What happens when the box is full. `age` is the time since then.

inline constexpr Micros celebration_time = millis(3200);

/// Hearts and paw prints drift up out of the box.
void paint_hearts(ui::View& view, const gfx::Rect& box, Micros age);

}  // namespace tsumeru::app::cats
