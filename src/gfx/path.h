#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

#include "gfx/geometry.h"

namespace tsumeru::gfx {

/// An outline of lines and cubic curves. It is filled by the non-zero rule.
struct Path {
  /// `move` and `line` take one point, `curve` three and `close` none.
  enum class Verb : std::uint8_t { move, line, curve, close };

  std::vector<Verb> verbs;
  std::vector<Point> points;

  Path& move_to(Point to);
  Path& line_to(Point to);
  Path& curve_to(Point first_control, Point second_control, Point to);
  Path& quad_to(Point control, Point to);
  /// Clockwise if `to` is the larger angle, in radians. It joins on to an open outline.
  Path& arc(Point centre, float radius, float from, float to);
  Path& close();
};

Path polyline(std::initializer_list<Point> points);
Path polygon(std::initializer_list<Point> points);
Path rectangle(const Rect& rect, float corner_radius = 0);
Path ellipse(Point centre, float radius_x, float radius_y);
Path circle(Point centre, float radius);

}  // namespace tsumeru::gfx
