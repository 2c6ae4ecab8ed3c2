#include "desktop/rasteriser.h"

#include "base/overloaded.h"
#include "desktop/blur.h"

namespace tsumeru::desktop {
namespace {

/// A wider blur leaves no fine detail, so its picture is drawn smaller and stretched afterwards.
constexpr float widest_blur = 2.5F;  // Pixels.

void set_path(cairo_t* cairo, const gfx::Path& path) {
  const gfx::Point* point = path.points.data();
  for (const gfx::Path::Verb verb : path.verbs) {
    switch (verb) {
      case gfx::Path::Verb::move:
        cairo_move_to(cairo, point->x, point->y);
        ++point;
        break;
      case gfx::Path::Verb::line:
        cairo_line_to(cairo, point->x, point->y);
        ++point;
        break;
      case gfx::Path::Verb::curve:
        cairo_curve_to(cairo, point[0].x, point[0].y, point[1].x, point[1].y, point[2].x,
                       point[2].y);
        point += 3;
        break;
      case gfx::Path::Verb::close: cairo_close_path(cairo); break;
    }
  }
}

void set_paint(cairo_t* cairo, const gfx::Paint& paint) {
  if (paint.kind == gfx::Paint::Kind::solid) return set_colour(cairo, paint.stops.front().colour);
  const auto [x, y] = paint.from;
  const Pattern gradient(
      paint.kind == gfx::Paint::Kind::linear
          ? cairo_pattern_create_linear(x, y, paint.to.x, paint.to.y)
          : cairo_pattern_create_radial(x, y, 0, x, y, gfx::length(paint.to - paint.from)));
  for (const gfx::Stop& stop : paint.stops) add_stop(gradient.get(), stop);
  cairo_set_source(cairo, gradient.get());
}

void draw_vectors(cairo_t* cairo, std::span<const gfx::VectorOp> ops, Typesetter& typesetter) {
  cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
  const Overloaded draw{
      [&](const gfx::FillPath& op) {
        set_path(cairo, op.path);
        set_paint(cairo, op.paint);
        cairo_fill(cairo);
      },
      [&](const gfx::StrokePath& op) {
        set_path(cairo, op.path);
        set_paint(cairo, op.paint);
        cairo_set_line_width(cairo, op.width);
        cairo_stroke(cairo);
      },
      [&](const gfx::PushClip& op) {
        cairo_save(cairo);
        set_path(cairo, op.path);
        cairo_clip(cairo);
      },
      [&](const gfx::PopClip&) { cairo_restore(cairo); },
      [&](const gfx::TextOp& op) { typesetter.draw(cairo, op); },
  };
  for (const gfx::VectorOp& op : ops) std::visit(draw, op);
}

/// The sprite before its blur, at `scale` times its size.
Image draw_sharp(const gfx::SpriteDefinition& sprite, float scale, Typesetter& typesetter) {
  const int width = std::ceil(sprite.width * scale);
  const int height = std::ceil(sprite.height * scale);
  if (!sprite.rgba.empty()) {
    return resized(from_rgba(sprite.width, sprite.height, sprite.rgba), width, height);
  }
  Image image(width, height);
  const Cairo cairo = draw_on(image);
  cairo_scale(cairo.get(), static_cast<double>(width) / sprite.width,
              static_cast<double>(height) / sprite.height);
  draw_vectors(cairo.get(), sprite.ops, typesetter);
  return image;
}

}  // namespace

Image rasterise(const gfx::SpriteDefinition& sprite, Typesetter& typesetter) {
  if (sprite.blur <= 0) return draw_sharp(sprite, 1, typesetter);
  const float scale = std::min(1.0F, widest_blur / sprite.blur);
  return resized(blurred(draw_sharp(sprite, scale, typesetter), sprite.blur * scale), sprite.width,
                 sprite.height);
}

}  // namespace tsumeru::desktop
