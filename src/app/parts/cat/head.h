#pragma once

#include "app/parts/cat/coat.h"
#include "gfx/sketch.h"

namespace tsumeru::app::cats {

/// Facing us, about the origin. With its ears it just fills a cell.
void draw_head(gfx::Sketch& sketch, const Coat& coat, Mood mood);

// The two halves of that, so that a change of mood redraws little.

void draw_blank_head(gfx::Sketch& sketch, const Coat& coat);
/// `tilt` is how far the sketch has been turned, in radians.
void draw_face(gfx::Sketch& sketch, const Coat& coat, Mood mood, float tilt = 0);

}  // namespace tsumeru::app::cats
