#pragma once

#include "app/parts/cat/curves.h"
#include "gfx/sketch.h"
#include "pack/cells.h"

// The cardboard box, at one unit to a cell.

namespace tsumeru::app::cats {

/// How far the rim, the flaps and the shadow reach beyond the cells.
inline constexpr float carton_margin = 0.56F;

/// Round the edge of the cells and `inset` inside it, with rounded corners.
gfx::Path cell_outline(pack::Cells cells, float corner_radius, float inset = 0);

/// Any container's floor, with a tile for each cell that is tinged with `light`.
void draw_floor(gfx::Sketch& sketch, pack::Cells floor, gfx::Colour colour, gfx::Colour light);

/// An open box round `floor`, seen from above. Its other cells are hatched.
void draw_carton(gfx::Sketch& sketch, pack::Cells floor);

/// It is 1 across, about the origin.
void draw_paw_print(gfx::Sketch& sketch, gfx::Colour colour);

}  // namespace tsumeru::app::cats
