#include "app/parts/cat/curves.h"

#include "gfx/easing.h"

namespace tsumeru::app::cats {
namespace {

using gfx::Path;
using gfx::Point;

constexpr float spine_spacing = 2;

Point unit(Point vector) { return vector * (1 / std::max(gfx::length(vector), 0.001F)); }
Point to_the_right(Point vector) { return {-vector.y, vector.x}; }

Path spline(const Points& points, bool is_loop) {
  const int count = static_cast<int>(points.size());
  const auto point = [&](int index) {
    return points[is_loop ? (index + count) % count : std::clamp(index, 0, count - 1)];
  };
  const auto tangent = [&](int index) {
    return unit(unit(point(index + 1) - point(index)) + unit(point(index) - point(index - 1)));
  };
  Path path;
  path.move_to(point(0));
  for (int from = 0; from < (is_loop ? count : count - 1); ++from) {
    const float handle = gfx::length(point(from + 1) - point(from)) * 0.35F;
    path.curve_to(point(from) + tangent(from) * handle,
                  point(from + 1) - tangent(from + 1) * handle, point(from + 1));
  }
  return path;
}

Point on_cubic(const Point* controls, float t) {
  const float s = 1 - t;
  return controls[0] * (s * s * s) + controls[1] * (3 * s * s * t) + controls[2] * (3 * s * t * t) +
         controls[3] * (t * t * t);
}

}  // namespace

Path curve(const Points& points) { return spline(points, false); }

Path blob(const Points& points) { return spline(points, true).close(); }

Path shaggy_blob(const Points& points) {
  constexpr float tuft_length = 23;
  const Path smooth = blob(points);
  Path path;
  path.move_to(points[0]);
  for (std::size_t span = 0; span < points.size(); ++span) {
    const Point* controls = &smooth.points[span * 3];
    const float tufts =
        std::max(1.0F, std::round(gfx::length(controls[3] - controls[0]) / tuft_length));
    for (int tuft = 1; tuft <= tufts; ++tuft) {
      const Point from = path.points.back();
      const Point to = on_cubic(controls, tuft / tufts);
      const Point outward = to_the_right(unit(to - from)) * -4.5F;
      const Point swell = (from + to) * 0.5F + outward;
      // Fur hangs down on both sides.
      if (to.y > from.y) {
        path.quad_to(swell, to + outward).line_to(to);
      } else {
        path.line_to(from + outward).quad_to(swell, to);
      }
    }
  }
  return path.close();
}

Path heart() {
  return Path()
      .move_to({0, 0.44F})
      .curve_to({-0.85F, -0.1F}, {-0.3F, -0.72F}, {0, -0.24F})
      .curve_to({0.3F, -0.72F}, {0.85F, -0.1F}, {0, 0.44F})
      .close();
}

Path wedge(Point root, Point tip, float width) {
  const Point across = to_the_right(unit(tip - root)) * (width / 2);
  const Point middle = (root + tip) * 0.5F + across * 0.45F;
  return Path()
      .move_to(root - across)
      .curve_to(middle - across, tip - across * 0.5F, tip)
      .curve_to(tip + across * 0.5F, middle + across, root + across)
      .close();
}

Limb::Limb(const std::vector<Joint>& joints) : spine_{joints.front()} {
  Points centres;
  centres.reserve(joints.size());
  for (const Joint& joint : joints) centres.push_back(joint.at());
  const Path path = curve(centres);
  constexpr int steps = 200;
  for (std::size_t bone = 0; bone + 1 < joints.size(); ++bone) {
    const Joint* ends = &joints[bone];
    for (int step = 1; step <= steps; ++step) {
      const float t = static_cast<float>(step) / steps;
      const Point at = on_cubic(&path.points[bone * 3], t);
      if (gfx::length(at - spine_.back().at()) < spine_spacing) continue;
      spine_.push_back({at.x, at.y, gfx::lerp(ends[0].radius, ends[1].radius, t)});
    }
  }
}

Joint Limb::joint_at(float share) const {
  return spine_[std::lround(std::clamp(share, 0.0F, 1.0F) * (spine_.size() - 1))];
}

float Limb::heading_at(float share) const {
  const float step = 2 * spine_spacing / length();
  const Point along = joint_at(share + step).at() - joint_at(share - step).at();
  return std::atan2(along.y, along.x);
}

Point Limb::edge_at(float share, float side) const {
  const Joint joint = joint_at(share);
  return gfx::on_circle(joint.at(), joint.radius * side, heading_at(share) + gfx::pi / 2);
}

float Limb::length() const { return spine_spacing * (spine_.size() - 1); }

Points Limb::edge_points(float spacing) const {
  const int steps = std::max(1, static_cast<int>(length() / spacing));
  const auto share = [&](int step) { return static_cast<float>(step) / steps; };
  const Joint tip = spine_.back();
  Points points;
  for (int step = 0; step <= steps; ++step) points.push_back(edge_at(share(step), -1));
  for (const float eighth : {-1.0F, 0.0F, 1.0F}) {
    points.push_back(gfx::on_circle(tip.at(), tip.radius, heading_at(1) + eighth * gfx::pi / 4));
  }
  for (int step = steps; step >= 0; --step) points.push_back(edge_at(share(step), 1));
  return points;
}

Path Limb::outline() const { return curve(edge_points(12)); }

Path Limb::shaggy_outline() const {
  const Points points = edge_points(19);
  Path path;
  path.move_to(points[0]);
  for (std::size_t index = 1; index < points.size(); ++index) {
    const Point from = points[index - 1];
    const Point along = points[index] - from;
    const Point outward = to_the_right(unit(along)) * -std::min(4.0F, gfx::length(along) / 3);
    // The tufts on both sides sweep towards the tip.
    const bool is_going_out = index <= points.size() / 2;
    const Point tuft = (is_going_out ? points[index] : from) + outward;
    const Point swell = from + along * 0.5F + outward;
    if (is_going_out) {
      path.quad_to(swell, tuft).line_to(points[index]);
    } else {
      path.line_to(tuft).quad_to(swell, points[index]);
    }
  }
  return path;
}

}  // namespace tsumeru::app::cats
