#pragma once

#include <vector>

#include "gfx/path.h"

// The soft shapes that cats are made of.

namespace tsumeru::app::cats {

using Points = std::vector<gfx::Point>;

/// A smooth line through the points.
gfx::Path curve(const Points& points);
/// A smooth loop through the points.
gfx::Path blob(const Points& points);
/// The same, clockwise, in tufts of long fur.
gfx::Path shaggy_blob(const Points& points);
/// It is 1 across, about the origin.
gfx::Path heart();
/// A wedge that is `width` across at `root` and bends a little on its way to a soft point.
gfx::Path wedge(gfx::Point root, gfx::Point tip, float width);

/// A point along the middle of a leg or a tail, and how thick it is there.
struct Joint {
  float x;
  float y;
  float radius;

  gfx::Point at() const { return {x, y}; }
};

/// A leg or a tail: a bent tube with a round tip.
class Limb {
 public:
  /// From the root to the tip; at least two.
  explicit Limb(const std::vector<Joint>& joints);

  /// `share` is 0 at the root and 1 at the tip.
  Joint joint_at(float share) const;
  /// The way that it points there, in radians.
  float heading_at(float share) const;
  /// On its edge: `side` is -1 for its left and 1 for its right.
  gfx::Point edge_at(float share, float side) const;
  float length() const;

  /// It is open at the root, where the limb joins the body.
  gfx::Path outline() const;
  /// The same, in tufts of long fur.
  gfx::Path shaggy_outline() const;

 private:
  Points edge_points(float spacing) const;

  std::vector<Joint> spine_;  ///< Evenly spaced.
};

}  // namespace tsumeru::app::cats
