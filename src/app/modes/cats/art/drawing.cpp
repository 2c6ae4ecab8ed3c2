#include "app/modes/cats/art/drawing.h"

#include "app/parts/cat/coat.h"

namespace tsumeru::app::cats {
namespace {

using gfx::Path;
using gfx::Point;

/// A little finer than a cat's, so that the cats stand out.
constexpr float shape_line_width = 2.8F;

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

void draw_shape(gfx::Sketch& sketch, const Step& step) {
  using namespace verbs;
  const auto fill = [&](const Path& path) {
    sketch.fill(path, step.colour);
    if (step.verb < flat_lump) sketch.stroke(path, outline_ink, shape_line_width);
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
      if (step.verb == cord) sketch.stroke(path, outline_ink, step[0] + 2 * shape_line_width);
      return sketch.stroke(path, step.colour, step[0]);
    case dashes:
      for (std::size_t index = 1; index < step.numbers.size(); index += 4)
        path.move_to(step.point(index)).line_to(step.point(index + 2));
      return sketch.stroke(path, step.colour, step[0]);
    case yarn: return draw_yarn(sketch, step.colour, step.point(), step[2]);
    default: return;
  }
}

void draw_shapes(gfx::Sketch& sketch, Drawing drawing) {
  for (const Step& step : drawing) draw_shape(sketch, step);
}

}  // namespace tsumeru::app::cats
