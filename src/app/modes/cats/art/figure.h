#pragma once

#include <span>

#include "app/modes/cats/art/drawing.h"
#include "app/parts/cat/coat.h"
#include "gfx/sketch.h"

// Cats with blank faces, at `art_cell` units to a cell.

namespace tsumeru::app::cats {

/// The head's angle on the screen, in radians, when its cat is turned by `quarters`.
float head_angle(const Step& head, int quarters);

/// `quarters` is how far the sketch has been turned.
void draw_figure(gfx::Sketch& sketch, Drawing pose, const Coat& coat, int quarters);

/// A long cat through the middles of neighbouring cells, with a level head on the first.
void draw_long_figure(gfx::Sketch& sketch, const Points& middles, const Coat& coat);

}  // namespace tsumeru::app::cats
