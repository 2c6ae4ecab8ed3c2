#include "app/modes/cats/framing.h"

namespace tsumeru::app::cats {

using gfx::Point;

Point rotated(Point point, float angle) {
  const Point axis = gfx::on_circle({}, 1, angle);
  return axis * point.x + Point{-axis.y, axis.x} * point.y;
}

Framing::Framing(gfx::Size photo, gfx::Size shape)
    : photo_(photo), centre_{photo.w / 2, photo.h / 2} {
  reshape(shape);
}

Point Framing::under(Point place) const {
  return centre_ + rotated(place, -angle_) * pixels_per_cell();
}

Point Framing::middle() const {
  return rotated(Point{photo_.w / 2, photo_.h / 2} - centre_, angle_) * (1 / pixels_per_cell());
}

void Framing::move(Point by) { hold(centre_, by); }

void Framing::zoom_to(float zoom, Point pivot) {
  const Point held = under(pivot);
  zoom_ = std::clamp(zoom, least_zoom, most_zoom);
  hold(held, pivot);
}

void Framing::turn_to(float angle, Point pivot) {
  const Point held = under(pivot);
  angle_ = std::remainder(angle, 2 * gfx::pi);
  hold(held, pivot);
}

void Framing::reshape(gfx::Size shape) {
  covering_ = std::min(photo_.w / shape.w, photo_.h / shape.h);
}

void Framing::hold(Point point, Point place) {
  const Point wanted = centre_ + point - under(place);
  centre_ = {std::clamp(wanted.x, 0.0F, photo_.w), std::clamp(wanted.y, 0.0F, photo_.h)};
}

}  // namespace tsumeru::app::cats
