#include "app/modes/cats/art/carton.h"

#include <array>

#include "app/parts/cat/curves.h"

namespace tsumeru::app::cats {
namespace {

using gfx::Path;
using gfx::Point;
using gfx::Rect;
using gfx::Sketch;
using pack::Cell;
using pack::Cells;

constexpr gfx::Colour card_light = gfx::rgb(0xecc590);
constexpr gfx::Colour cardboard = gfx::rgb(0xdcab70);
constexpr gfx::Colour card_floor = gfx::rgb(0xc08a52);
constexpr gfx::Colour card_line = gfx::rgb(0x84552c);
constexpr gfx::Colour card_shadow = gfx::rgb(0x4a2a12);
constexpr float rim_width = 0.12F;
constexpr float flap_depth = 0.34F;
constexpr float card_line_width = 0.028F;

/// Right, down, left, up. Going clockwise round a shape, the outside is one heading back.
constexpr std::array<Cell, 4> headings = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

Point to_point(Cell cell) { return {static_cast<float>(cell.x), static_cast<float>(cell.y)}; }

/// Follows one loop of the edge from the top of `start`, and notes whose tops it has passed.
void trace_loop(Path& path, Cells cells, Cell start, Cells& traced, float radius, float inset) {
  Cell cell = start;
  int heading = 0;
  do {
    if (heading == 0) traced |= Cells::only(cell);
    const Cell ahead = headings[heading];
    const Cell outward = headings[(heading + 3) % 4];
    const bool is_convex = !cells.contains(cell + ahead);
    if (!is_convex && !cells.contains(cell + ahead + outward)) {
      cell = cell + ahead;
      continue;
    }
    const Point corner = to_point(cell) + Point{0.5F, 0.5F} + to_point(outward) * (0.5F - inset) +
                         to_point(ahead) * (is_convex ? 0.5F - inset : 0.5F + inset);
    if (!is_convex) cell = cell + ahead + outward;
    heading = (heading + (is_convex ? 1 : 3)) % 4;
    path.line_to(corner - to_point(ahead) * radius);
    path.quad_to(corner, corner + to_point(headings[heading]) * radius);
  } while (cell != start || heading != 0);
  path.close();
}

/// Above a side that runs `half` either way from the origin.
void draw_flap(Sketch& sketch, float half, bool is_taped) {
  const Path flap = Path()
                        .move_to({-half, 0})
                        .line_to({-half + 0.1F, -flap_depth + 0.06F})
                        .quad_to({-half + 0.12F, -flap_depth}, {-half + 0.2F, -flap_depth})
                        .line_to({half - 0.2F, -flap_depth})
                        .quad_to({half - 0.12F, -flap_depth}, {half - 0.1F, -flap_depth + 0.06F})
                        .line_to({half, 0});
  sketch.fill(flap,
              gfx::linear_gradient({0, 0}, {0, -flap_depth}, {{0, cardboard}, {1, card_light}}));
  if (is_taped) {
    sketch.fill(gfx::polygon({{-0.24F, -flap_depth},
                              {0.24F, -flap_depth},
                              {0.24F, -0.12F},
                              {0.12F, -0.16F},
                              {0.02F, -0.1F},
                              {-0.1F, -0.15F},
                              {-0.24F, -0.09F}}),
                gfx::rgb(0xfff0cf).faded(0.75F));
  } else {
    for (const int step : {0, 1, 2}) {
      sketch.scoped([&] {
        sketch.translate({half - 1.25F + step * 0.36F, step == 1 ? -0.21F : -0.14F});
        sketch.rotate(gfx::pi / 2);
        sketch.scale(0.19F, 0.19F);
        draw_paw_print(sketch, card_line.faded(half > 1 ? 0.45F : 0));
      });
    }
  }
  sketch.stroke(flap, card_line, card_line_width);
}

void draw_flaps(Sketch& sketch, const Rect& walls) {
  for (int side = 0; side < 4; ++side) {
    const bool is_upright = side % 2 == 1;
    sketch.scoped([&] {
      sketch.translate(walls.centre());
      sketch.rotate(side * gfx::pi / 2);
      sketch.translate({0, -(is_upright ? walls.w : walls.h) / 2});
      draw_flap(sketch, (is_upright ? walls.h : walls.w) / 2, is_upright);
    });
  }
}

void draw_hatching(Sketch& sketch, Cells cells) {
  if (cells.empty()) return;
  Path lines;
  constexpr int lines_per_cell = 5;
  for (int line = 0; line < 2 * pack::grid_side * lines_per_cell; ++line) {
    const float reach = static_cast<float>(line) / lines_per_cell;
    lines.move_to({reach, 0}).line_to({0, reach});
  }
  sketch.scoped([&] {
    sketch.clip(cell_outline(cells, 0.08F, 0.08F));
    sketch.stroke(lines, card_line.faded(0.3F), 0.04F);
  });
}

}  // namespace

Path cell_outline(Cells cells, float corner_radius, float inset) {
  Path path;
  Cells traced;
  for (const Cell cell : cells) {
    if (traced.contains(cell) || cells.contains(cell + Cell{0, -1})) continue;
    trace_loop(path, cells, cell, traced, corner_radius, inset);
  }
  return path;
}

void draw_floor(Sketch& sketch, Cells floor, gfx::Colour colour, gfx::Colour light) {
  const Path edge = cell_outline(floor, 0.08F);
  sketch.fill(edge, colour);
  for (const Cell cell : floor) {
    const Rect square = Rect{0, 0, 1, 1}.moved(to_point(cell)).inset(0.03F);
    sketch.fill(gfx::rectangle(square, 0.1F), light.faded((cell.x + cell.y) % 2 ? 0.2F : 0.3F));
  }
  // The walls shade the floor, most at the top and the left.
  sketch.scoped([&] {
    sketch.clip(edge);
    sketch.translate({0.025F, 0.05F});
    for (const float width : {0.12F, 0.2F, 0.3F})
      sketch.stroke(edge, card_shadow.faded(0.1F), width);
  });
  sketch.stroke(edge, gfx::blend(colour, card_shadow, 0.55F), card_line_width);
}

void draw_carton(Sketch& sketch, Cells floor) {
  const Rect walls = Rect{0, 0, 1.0F * floor.width(), 1.0F * floor.height()}.inset(-rim_width);
  for (const float spread : {0.05F, 0.11F, 0.17F}) {
    sketch.fill(gfx::rectangle(walls.inset(-spread).moved({0, 0.05F}), spread),
                card_floor.faded(0.16F));
  }
  draw_flaps(sketch, walls);
  sketch.fill(gfx::rectangle(walls, 0.05F), card_light);
  sketch.stroke(gfx::rectangle(walls, 0.05F), card_line, card_line_width);
  draw_hatching(sketch, Cells::rectangle(floor.width(), floor.height()) - floor);
  draw_floor(sketch, floor, card_floor, card_light);
}

void draw_paw_print(Sketch& sketch, gfx::Colour colour) {
  sketch.fill(blob({{0, -0.04F},
                    {0.22F, 0.14F},
                    {0.28F, 0.38F},
                    {0, 0.4F},
                    {-0.28F, 0.38F},
                    {-0.22F, 0.14F}}),
              colour);
  for (const float angle : {-2.72F, -1.95F, -1.19F, -0.42F}) {
    sketch.fill(gfx::ellipse(gfx::on_circle({0, 0.12F}, 0.42F, angle), 0.115F, 0.14F), colour);
  }
}

}  // namespace tsumeru::app::cats
