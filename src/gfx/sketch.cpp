#include "gfx/sketch.h"

namespace tsumeru::gfx {

Paint linear_gradient(Point from, Point to, std::vector<Stop> stops) {
  return {Paint::Kind::linear, from, to, std::move(stops)};
}

Paint radial_gradient(Point centre, float radius, std::vector<Stop> stops) {
  return {Paint::Kind::radial, centre, centre + Point{radius, 0}, std::move(stops)};
}

Sketch::Sketch(Size size, Size pixels)
    : size_(size), state_{{pixels.w / size.w, 0}, {0, pixels.h / size.h}} {}

void Sketch::fill(Path path, Paint paint) {
  ops_.emplace_back(FillPath{map(std::move(path)), map(std::move(paint))});
}

void Sketch::stroke(Path path, Paint paint, float width) {
  ops_.emplace_back(StrokePath{map(std::move(path)), map(std::move(paint)), width * mean_scale()});
}

void Sketch::text(const Rect& box, std::string_view text, TextStyle style) {
  const float scale = mean_scale();
  const Rect mapped = Rect::around(map(box.centre()), box.w * scale, box.h * scale);
  const auto whole = [](float length) { return static_cast<int>(std::lround(length)); };
  style.size *= scale;
  ops_.emplace_back(TextOp{{whole(mapped.x), whole(mapped.y), whole(mapped.w), whole(mapped.h)},
                           std::string(text),
                           style});
}

void Sketch::translate(Point by) { state_.origin = map(by); }

void Sketch::scale(float x, float y) {
  state_.x_axis = state_.x_axis * x;
  state_.y_axis = state_.y_axis * y;
}

void Sketch::rotate(float angle) {
  const Point x_axis = state_.x_axis * std::cos(angle) + state_.y_axis * std::sin(angle);
  state_.y_axis = state_.y_axis * std::cos(angle) - state_.x_axis * std::sin(angle);
  state_.x_axis = x_axis;
}

void Sketch::clip(Path path) {
  ops_.emplace_back(PushClip{map(std::move(path))});
  ++state_.clips;
}

std::vector<VectorOp> Sketch::finish() {
  restore({});
  return std::move(ops_);
}

void Sketch::restore(const State& outer) {
  for (; state_.clips > outer.clips; --state_.clips) ops_.emplace_back(PopClip{});
  state_ = outer;
}

Point Sketch::map(Point point) const {
  return state_.origin + state_.x_axis * point.x + state_.y_axis * point.y;
}

Path Sketch::map(Path path) const {
  for (Point& point : path.points) point = map(point);
  return path;
}

Paint Sketch::map(Paint paint) const {
  paint.from = map(paint.from);
  paint.to = map(paint.to);
  return paint;
}

float Sketch::mean_scale() const {
  return std::sqrt(std::abs(state_.x_axis.x * state_.y_axis.y - state_.x_axis.y * state_.y_axis.x));
}

}  // namespace tsumeru::gfx
