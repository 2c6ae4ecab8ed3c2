#pragma once

#include "gfx/geometry.h"

namespace tsumeru::app::cats {

/// Clockwise, in radians.
gfx::Point rotated(gfx::Point point, float angle);

/// How a photo lies under a shape. A place is in cells from the middle of the shape's bounds.
class Framing {
 public:
  static constexpr float least_zoom = 0.5F;
  static constexpr float most_zoom = 8;

  /// The photo, in pixels, just covers the shape, in cells.
  Framing(gfx::Size photo, gfx::Size shape);

  /// 1 at first.
  float zoom() const { return zoom_; }
  /// Clockwise, from -π to π.
  float angle() const { return angle_; }
  float pixels_per_cell() const { return covering_ / zoom_; }
  /// The point of the photo, in pixels, that is at the place.
  gfx::Point under(gfx::Point place) const;
  /// The place of the photo's middle.
  gfx::Point middle() const;

  /// The photo never leaves the middle of the shape, so it can't be lost.
  void move(gfx::Point by);
  /// What is at `pivot` stays there.
  void zoom_to(float zoom, gfx::Point pivot = {});
  void turn_to(float angle, gfx::Point pivot = {});
  /// For another shape. The same point stays in the middle.
  void reshape(gfx::Size shape);

 private:
  /// Moves the photo so that its `point` is at the place.
  void hold(gfx::Point point, gfx::Point place);

  gfx::Size photo_;
  /// Pixels to a cell, at a zoom of 1.
  float covering_ = 1;
  /// The point of the photo at the middle of the shape.
  gfx::Point centre_;
  float zoom_ = 1;
  float angle_ = 0;
};

}  // namespace tsumeru::app::cats
