#pragma once

#include <vector>

#include "app/parts/well/scene.h"
#include "ui/controls.h"

// A well with its panels: the hold, the next pieces and the readouts.

namespace tsumeru::app {

struct WellLayout {
  Well well;
  /// The columns beside the well. Panels are cut off them, and what is left is the screen's to use.
  gfx::Rect left;
  gfx::Rect right;
  /// Above the columns, level with the sky.
  gfx::Rect top_left;
  gfx::Rect top_right;
  /// Keeps the widget ids of a second well on one screen apart.
  std::string id_prefix;
  /// Nothing else is drawn beyond the tops of the columns.
  bool has_margins = false;

  /// Callouts then go over the well, for want of room beside it.
  bool is_narrow() const { return left.w < 100; }
};

/// As large as fits in the middle of `area`.
WellLayout lay_out_well(const gfx::Painter& painter, const gfx::Rect& area,
                        const blocks::Rules& rules);

/// For a narrow screen with opponents. One column holds the hold, the next pieces and then
/// `opponents`, as wide as can be. If `corner` isn't empty, they go there instead.
WellLayout lay_out_narrowly(const gfx::Painter& painter, gfx::Rect area, const blocks::Rules& rules,
                            const gfx::Rect& corner, gfx::Rect& opponents);

/// Score, lines, level and time, in the order that matters for the goal. `time` is the one to show.
std::vector<ui::Readout> readouts_of(const ui::View& view, const blocks::Snapshot& snapshot,
                                     Micros time);

/// Paints it all, and leaves in `layout` the parts of the columns that are still free.
void paint_well_layout(ui::View& view, WellLayout& layout, const Scene& scene,
                       const std::vector<ui::Readout>& readouts);

}  // namespace tsumeru::app
