#pragma once

#include <cstdint>
#include <vector>

#include "desktop/canvas.h"

namespace tsumeru::desktop {

/// Finds where a scene differs from the one before, by a hash of the layers over each tile.
class Damage {
 public:
  /// Rectangles that don't overlap, and cover every pixel that may have changed.
  std::vector<gfx::PixelRect> changes_in(const Scene& scene);

 private:
  std::vector<std::uint64_t> tiles_;
};

}  // namespace tsumeru::desktop
