#include "app/modes/cats/art/drawing.h"

#include "app/parts/cat/coat.h"

namespace tsumeru::app::cats {
namespace {

using gfx::Path;
using gfx::Point;

/// A little finer than a cat's, so that the cats stand out.
constexpr float shape_line_width = 2.8F;

gfx::Colour ink_round(gfx::Colour colour, Line line) {
  return line == Line::inked ? outline_ink : gfx::blend(colour, outline_ink, 0.55F);
}

void draw_yarn(gfx::Sketch& sketch, gfx::Colour colour, Point centre, float radius) {
  const gfx::Colour groove = gfx::blend(colour, outline_ink, 0.4F);
  const Path ball = gfx::circle(centre, radius);
  sketch.fill(ball, colour);
  sketch.scoped([&] {
    sketch.clip(ball);
    // Three bundles of strands, each wound over the one before.
    for (const float angle : {0.4F, 2.6F, 4.5F}) {
      const Point pole = gfx::on_circle(centre, radius * 1.5F, angle);
      const int strands = angle < 1 ? 9 : 5;
      sketch.fill(gfx::circle(pole, radius * (0.3F + 0.22F * strands)), colour);
      for (int strand = 1; strand <= strands; ++strand)
        sketch.stroke(gfx::circle(pole, radius * (0.3F + 0.22F * strand)), groove, 2);
    }
  });
  sketch.stroke(ball, outline_ink, outline_width);
}

}  // namespace

Points Step::points(std::size_t index) const {
  Points all;
  for (; index + 1 < numbers.size(); index += 2) all.push_back(point(index));
  return all;
}

void draw_lined(gfx::Sketch& sketch, const Path& path, gfx::Colour colour, Line line) {
  sketch.fill(path, colour);
  sketch.stroke(path, ink_round(colour, line), shape_line_width);
}

void draw_shape(gfx::Sketch& sketch, const Step& step, Line line) {
  using namespace verbs;
  const auto fill = [&](const Path& path) {
    if (step.verb < flat_lump) return draw_lined(sketch, path, step.colour, line);
    sketch.fill(path, step.colour);
  };
  Path path;
  switch (step.verb) {
    case lump:
    case flat_lump: return fill(blob(step.points()));
    case facet:
    case flat_facet:
      for (const Point corner : step.points()) path.line_to(corner);
      return fill(path.close());
    case slab:
    case flat_slab: return fill(gfx::rectangle({step[0], step[1], step[2], step[3]}, step[4]));
    case discs:
    case flat_discs:
      for (const Point centre : step.points(2)) fill(gfx::ellipse(centre, step[0], step[1]));
      return;
    case cord:
    case thread:
      path = curve(step.points(1));
      if (step.verb == cord)
        sketch.stroke(path, ink_round(step.colour, line), step[0] + 2 * shape_line_width);
      return sketch.stroke(path, step.colour, step[0]);
    case dashes:
      for (std::size_t index = 1; index < step.numbers.size(); index += 4)
        path.move_to(step.point(index)).line_to(step.point(index + 2));
      return sketch.stroke(path, step.colour, step[0]);
    case rings:
      for (const Point centre : step.points(1))
        sketch.stroke(gfx::circle(centre, step[0]), step.colour, shape_line_width);
      return;
    case yarn: return draw_yarn(sketch, step.colour, step.point(), step[2]);
    default: return;
  }
}

void draw_shapes(gfx::Sketch& sketch, Drawing drawing, Line line) {
  for (const Step& step : drawing) draw_shape(sketch, step, line);
}

}  // namespace tsumeru::app::cats
