#pragma once

#include <optional>
#include <vector>

#include "gfx/geometry.h"
#include "pack/shapes.h"

namespace tsumeru::app::cats {

/// Square cells on the screen.
struct Grid {
  gfx::Point origin;
  float cell = 1;

  /// As large as fits, up to `largest`, in the middle of `area`, with `margin` cells all round.
  static Grid fitting(pack::Cells cells, const gfx::Rect& area, float margin, float largest);

  gfx::Point corner_of(pack::Cell at) const {
    return origin + gfx::Point{at.x * cell, at.y * cell};
  }
  gfx::Rect rect_of(pack::Cell at) const {
    return gfx::Rect{0, 0, cell, cell}.moved(corner_of(at));
  }
  /// From the origin to the far side of the cells.
  gfx::Rect bounds_of(pack::Cells cells) const {
    return {origin.x, origin.y, cells.width() * cell, cells.height() * cell};
  }
  /// The same cells, counted from `at`.
  Grid from(pack::Cell at) const { return {corner_of(at), cell}; }
  pack::Cell cell_at(gfx::Point point) const;
  /// Of `cells`, which are not empty.
  pack::Cell nearest_cell(pack::Cells cells, gfx::Point point) const;
};

/// Equal places for cats, in rows, as near to square as `area` allows.
class Slots {
 public:
  Slots() = default;
  Slots(const gfx::Rect& area, std::vector<int> cats);

  /// For one of the cats.
  gfx::Rect operator[](int cat) const;
  std::optional<int> at(gfx::Point point) const;

 private:
  gfx::Rect area_;
  std::vector<int> cats_;
  int columns_ = 1;
  int rows_ = 1;
};

/// Where the box and the tray are.
struct TableLayout {
  Grid box;
  Slots tray;
  /// The length of a CSS pixel.
  float css_pixel = 1;

  /// Where a cat lies in its place in the tray. Its size doesn't change as it turns.
  Grid tray_grid(int cat, pack::Shape shape, int turn) const;
};

}  // namespace tsumeru::app::cats
