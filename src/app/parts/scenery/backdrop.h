#pragma once

#include "app/parts/well/scene.h"
#include "play/modes.h"

namespace tsumeru::app {

struct Sky;

/// What is behind a game.
struct Backdrop {
  void (*paint_motif)(const Sky&);
  /// At the first level, in degrees.
  float hue;
};

/// `mode` is null for a game that stands alone, such as a lesson.
const Backdrop& backdrop_of(const play::Mode* mode, const blocks::Rules& rules);

/// Fills the screen, so it comes first. `is_running` asks for the frames that keep it moving.
void paint_backdrop(ui::View& view, const Backdrop& backdrop, const Scene& scene, bool is_running);

}  // namespace tsumeru::app
