#include "gfx/path.h"

namespace tsumeru::gfx {

Path& Path::move_to(Point to) {
  verbs.push_back(Verb::move);
  points.push_back(to);
  return *this;
}

Path& Path::line_to(Point to) {
  if (verbs.empty() || verbs.back() == Verb::close) return move_to(to);
  verbs.push_back(Verb::line);
  points.push_back(to);
  return *this;
}

Path& Path::curve_to(Point first_control, Point second_control, Point to) {
  verbs.push_back(Verb::curve);
  points.insert(points.end(), {first_control, second_control, to});
  return *this;
}

Path& Path::quad_to(Point control, Point to) {
  const Point from = points.back();
  return curve_to(from + (control - from) * (2.0F / 3), to + (control - to) * (2.0F / 3), to);
}

Path& Path::arc(Point centre, float radius, float from, float to) {
  line_to(on_circle(centre, radius, from));
  // One cubic curve follows up to a quarter of a circle closely.
  const int parts =
      std::max(1, static_cast<int>(std::ceil(std::abs(to - from) / (pi / 2) - 0.01F)));
  const float sweep = (to - from) / parts;
  const float handle = radius * 4 / 3 * std::tan(sweep / 4);
  for (int part = 0; part < parts; ++part) {
    const float start = from + sweep * part;
    const Point end = on_circle(centre, radius, start + sweep);
    curve_to(on_circle(points.back(), handle, start + pi / 2),
             on_circle(end, handle, start + sweep - pi / 2), end);
  }
  return *this;
}

Path& Path::close() {
  verbs.push_back(Verb::close);
  return *this;
}

Path polyline(std::initializer_list<Point> points) {
  Path path;
  for (const Point point : points) path.line_to(point);
  return path;
}

Path polygon(std::initializer_list<Point> points) { return polyline(points).close(); }

Path rectangle(const Rect& rect, float corner_radius) {
  const float radius = std::min({corner_radius, rect.w / 2, rect.h / 2});
  if (radius <= 0) {
    return polygon({rect.origin(),
                    {rect.right(), rect.y},
                    {rect.right(), rect.bottom()},
                    {rect.x, rect.bottom()}});
  }
  const Rect centres = rect.inset(radius);
  return Path()
      .arc({centres.right(), centres.y}, radius, -pi / 2, 0)
      .arc({centres.right(), centres.bottom()}, radius, 0, pi / 2)
      .arc({centres.x, centres.bottom()}, radius, pi / 2, pi)
      .arc(centres.origin(), radius, pi, pi * 3 / 2)
      .close();
}

Path ellipse(Point centre, float radius_x, float radius_y) {
  Path path = Path().arc({}, 1, 0, 2 * pi).close();
  for (Point& point : path.points) point = centre + Point{point.x * radius_x, point.y * radius_y};
  return path;
}

Path circle(Point centre, float radius) { return ellipse(centre, radius, radius); }

}  // namespace tsumeru::gfx
