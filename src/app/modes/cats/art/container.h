#pragma once

#include "app/modes/cats/art/nooks.h"
#include "gfx/sketch.h"
#include "pack/cells.h"

namespace tsumeru::app::cats {

/// Round `floor`, seen from above, at one unit to a cell. It reaches no farther than
/// `carton_margin`.
void draw_container(gfx::Sketch& sketch, Nook nook, pack::Cells floor);

}  // namespace tsumeru::app::cats
