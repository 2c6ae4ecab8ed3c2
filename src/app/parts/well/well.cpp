#include "app/parts/well/well.h"

#include "app/parts/well/block_art.h"

namespace tsumeru::app {
namespace {

/// The angle of one column. The last echo ends 76° from the front, where it can still be seen.
float column_angle(int columns, int echo_columns) {
  return 1.33F / (columns / 2.0F + echo_columns);
}

/// A lit tube, whose colour changes from its top to its bottom.
void paint_tube(ui::View& view, const gfx::Rect& tube, float reach, gfx::Colour top,
                gfx::Colour bottom, float opacity) {
  for (const bool is_glow : {true, false}) {
    const float margin = is_glow ? reach : 0;
    const gfx::Rect lit = tube.inset(-margin);
    const auto sketch_tube = [&](gfx::Sketch& sketch) {
      const gfx::Rect body = sketch.bounds().inset(margin);
      sketch.fill(
          gfx::rectangle(body.inset(is_glow ? -std::min(tube.w, tube.h) : 0)),
          gfx::linear_gradient(body.origin(), {body.x, body.bottom()}, {{0, top}, {1, bottom}}));
    };
    const auto key = hash_of("tube", is_glow, top.rgba(), bottom.rgba());
    view.painter.draw(view.painter.sprite(key, lit.size(), sketch_tube, margin / 3), lit.origin(),
                      {opacity, is_glow ? gfx::Blend::add : gfx::Blend::normal});
  }
}

/// Of three tubes, since one sprite of the whole rim would be large and nearly empty.
void paint_rim(ui::View& view, const Well& well, float alarm) {
  const float width = view.painter.snap(std::max(1.5F, well.cell * 0.08F));
  const float reach = view.painter.snap(well.cell * 0.9F);
  gfx::Rect rim = well.rect.inset(-width - view.painter.snap(width / 2));
  const gfx::Rect floor = rim.cut_bottom(width);
  const std::array walls{rim.cut_left(width), rim.cut_right(width)};
  const auto draw_rim = [&](gfx::Colour top, gfx::Colour bottom, float opacity) {
    if (opacity <= 0) return;
    paint_tube(view, floor, reach, bottom, bottom, opacity);
    for (const gfx::Rect& wall : walls) paint_tube(view, wall, reach, top, bottom, opacity);
  };
  draw_rim(view.theme.accent, view.theme.highlight, 1 - alarm);
  draw_rim(view.theme.warning, view.theme.warning, alarm);
}

}  // namespace

float Well::angle_at(float x) const {
  return std::clamp((x - columns / 2.0F) * column_angle(columns, echo_columns), -gfx::pi / 2,
                    gfx::pi / 2);
}

gfx::Point Well::at(float x, float y) const {
  const float top = rect.bottom() - (y + 1) * cell;
  if (!is_drum()) return {rect.x + x * cell, top};
  const float angle = angle_at(x);
  return {rect.centre().x + rect.w / 2 * std::sin(angle),
          top - drum_sag * cell * (1 - std::cos(angle))};
}

gfx::Rect Well::cell_rect(float x, float y) const {
  const gfx::Point left = at(x, y);
  const gfx::Point right = at(x + 1, y);
  return {left.x, (left.y + right.y) / 2, is_drum() ? right.x - left.x : cell, cell};
}

std::optional<blocks::Point> Well::cell_under(gfx::Point point) const {
  const int x = static_cast<int>(std::floor((point.x - rect.x) / cell));
  const int y = static_cast<int>(std::floor((rect.bottom() - point.y) / cell));
  if (x < 0 || x >= columns || y < 0 || y >= blocks::well_height) return std::nullopt;
  return blocks::Point{x, y};
}

Well fit_well(const gfx::Painter& painter, const gfx::Rect& area, int columns, int echo_columns) {
  const float across = echo_columns > 0 ? 2 / column_angle(columns, echo_columns) : columns;
  const float down = shown_rows + (echo_columns > 0 ? drum_hoop : 0);
  const float cell = painter.snap(std::min(area.w / across, area.h / down));
  const gfx::Point corner =
      painter.snap(area.centre() + gfx::Point{-across / 2, sky_rows - down / 2} * cell);
  return {{corner.x, corner.y, painter.snap(across * cell), blocks::well_height * cell},
          cell,
          columns,
          echo_columns};
}

void paint_empty_well(ui::View& view, const Well& well, float alarm) {
  const gfx::Colour grid = grid_colour(view.looks);
  constexpr gfx::Colour tint = gfx::rgb(0x201b33);
  gfx::Painter& painter = view.painter;
  paint_rim(view, well, alarm);
  const gfx::Rect& inside = well.rect;
  const float line = painter.snap(well.cell * 0.035F);
  painter.fill(inside, well_ground);
  for (int x = 1; well.has_tinted_columns && x < well.columns; x += 2) {
    painter.fill({well.at({x, 0}).x, inside.y, well.cell, inside.h}, tint);
  }
  for (int x = 1; x < well.columns; ++x) {
    painter.fill({inside.x + x * well.cell, inside.y, line, inside.h}, grid);
  }
  for (int y = 0; y < blocks::well_height; ++y) {
    painter.fill({inside.x, inside.y + y * well.cell, inside.w, line}, grid);
  }
}

void paint_board(ui::View& view, const Well& well, const blocks::Board& board) {
  BlockArt art(view, well.cell);
  for (int y = 0; y < std::min(board.height(), shown_rows); ++y) {
    for (int x = 0; x < board.width(); ++x) art.draw(board.at({x, y}), well.at({x, y}));
  }
}

void paint_outline(ui::View& view, const Well& well, const blocks::Cells& cells,
                   gfx::Colour colour) {
  const float width = view.painter.snap(std::max(2.0F, well.cell * 0.1F));
  const auto has = [&cells](blocks::Point cell) {
    return std::find(cells.begin(), cells.end(), cell) != cells.end();
  };
  for (const blocks::Point cell : cells) {
    const gfx::Rect rect = well.cell_rect(cell);
    view.painter.fill(rect, colour.faded(0.16F));
    const auto edge = [&](blocks::Point towards, const gfx::Rect& strip) {
      if (!has(cell + towards)) view.painter.fill(strip.inset(-width / 2), colour);
    };
    edge({0, 1}, {rect.x, rect.y, rect.w, 0});
    edge({0, -1}, {rect.x, rect.bottom(), rect.w, 0});
    edge({-1, 0}, {rect.x, rect.y, 0, rect.h});
    edge({1, 0}, {rect.right(), rect.y, 0, rect.h});
  }
}

}  // namespace tsumeru::app
