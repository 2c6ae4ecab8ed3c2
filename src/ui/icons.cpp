#include "ui/icons.h"

namespace tsumeru::ui {
namespace {

using gfx::Path;
using gfx::pi;
using gfx::polyline;

/// Icons are drawn about the origin, from -12 to 12.
constexpr float icon_span = 24;

class IconPen {
 public:
  IconPen(gfx::Sketch& sketch, gfx::Colour colour) : sketch_(sketch), colour_(colour) {}

  void draw(Icon icon) {
    switch (icon) {
      case Icon::none: break;
      case Icon::arrow_right: arrow(0); break;
      case Icon::arrow_down: arrow(pi / 2); break;
      case Icon::arrow_left: arrow(pi); break;
      case Icon::arrow_up: arrow(-pi / 2); break;
      case Icon::chevron_left: line(polyline({{3, -7}, {-4, 0}, {3, 7}})); break;
      case Icon::chevron_right: line(polyline({{-3, -7}, {4, 0}, {-3, 7}})); break;
      case Icon::turn_cw: round_arrow(); break;
      case Icon::turn_ccw:
      case Icon::restart: mirrored(Icon::turn_cw); break;
      case Icon::turn_half: half_turn(); break;
      case Icon::hard_drop: hard_drop(); break;
      case Icon::hold: swap_arrows(); break;
      case Icon::play: solid(gfx::polygon({{-5, -7}, {7, 0}, {-5, 7}})); break;
      case Icon::pause: pause(); break;
      case Icon::step: step(); break;
      case Icon::step_back: mirrored(Icon::step); break;
      case Icon::save_file: tray_and_arrow(1); break;
      case Icon::open_file: tray_and_arrow(-1); break;
      case Icon::undo: undo(); break;
      case Icon::redo: mirrored(Icon::undo); break;
      case Icon::home: home(); break;
      case Icon::settings: sliders(); break;
      case Icon::globe: globe(); break;
      case Icon::chart: chart(); break;
      case Icon::bulb: bulb(); break;
      case Icon::pencil: line(gfx::polygon({{-8, 8}, {-7, 3}, {4, -8}, {8, -4}, {-3, 7}})); break;
      case Icon::copy: two_sheets(); break;
      case Icon::blocks: blocks(); break;
      case Icon::more: three_dots(); break;
      case Icon::tick: line(polyline({{-7, 1}, {-2, 6}, {8, -6}})); break;
      case Icon::cross: sketch_.rotate(pi / 4); [[fallthrough]];
      case Icon::plus: line(polyline({{-8, 0}, {8, 0}}).move_to({0, -8}).line_to({0, 8})); break;
      case Icon::minus: line(polyline({{-8, 0}, {8, 0}})); break;
      case Icon::star: star(); break;
      case Icon::people: people(); break;
    }
  }

 private:
  void line(Path path, float width = 2.2F) { sketch_.stroke(std::move(path), colour_, width); }
  void solid(const Path& path) {
    sketch_.fill(path, colour_);
    line(path);
  }
  void mirrored(Icon icon) {
    sketch_.scale(-1, 1);
    draw(icon);
  }

  void arrow(float angle) {
    sketch_.rotate(angle);
    line(polyline({{1, -7}, {8, 0}, {1, 7}}).move_to({-8, 0}).line_to({8, 0}));
  }
  void round_arrow() {
    line(Path().arc({}, 8, pi / 6, pi * 1.75F).line_to({8.5F, -3}));
    line(polyline({{9, -9}, {9, -3}, {3, -3}}));
  }
  void half_turn() {
    line(Path().move_to({-7, 8}).arc({-1, -2}, 6, pi, 2 * pi).line_to({5, 8}));
    line(polyline({{0.5F, 3.5F}, {5, 8}, {9.5F, 3.5F}}));
  }
  void hard_drop() {
    for (const float y : {-9.0F, -2.0F}) line(polyline({{-6, y}, {0, y + 6}, {6, y}}));
    line(polyline({{-8, 9}, {8, 9}}));
  }
  void swap_arrows() {
    for (int side = 0; side < 2; ++side) {
      line(polyline({{4, -9}, {8, -5}, {4, -1}}).move_to({-8, -5}).line_to({8, -5}));
      sketch_.rotate(pi);
    }
  }
  void pause() {
    for (const float x : {-5.5F, 3.5F}) solid(gfx::rectangle({x, -7, 2, 14}));
  }
  void step() {
    solid(gfx::polygon({{-6, -6}, {3, 0}, {-6, 6}}));
    line(polyline({{7, -6}, {7, 6}}));
  }
  void tray_and_arrow(float downwards) {
    line(polyline({{-8, 3}, {-8, 9}, {8, 9}, {8, 3}}));
    sketch_.translate({0, -2.5F});
    sketch_.scale(1, downwards);
    line(polyline({{-4, 2}, {0, 6}, {4, 2}}).move_to({0, -6}).line_to({0, 6}));
  }
  void undo() {
    line(polyline({{-3, -9}, {-8, -4}, {-3, 1}}));
    line(Path().move_to({-8, -4}).arc({2, 2}, 6, -pi / 2, pi / 2).line_to({-3, 8}));
  }
  void home() {
    line(gfx::polygon({{0, -9},
                       {8, -2},
                       {8, 8},
                       {2.5F, 8},
                       {2.5F, 2},
                       {-2.5F, 2},
                       {-2.5F, 8},
                       {-8, 8},
                       {-8, -2}}));
  }
  void sliders() {
    for (const gfx::Point knob : {gfx::Point{3, -7}, {-4, 0}, {2, 7}}) {
      line(polyline({{-9, knob.y}, {9, knob.y}}), 1.8F);
      sketch_.fill(gfx::circle(knob, 2.9F), colour_);
    }
  }
  void globe() {
    line(gfx::circle({}, 9), 1.7F);
    line(gfx::ellipse({}, 4, 9).move_to({-9, 0}).line_to({9, 0}), 1.7F);
  }
  void chart() {
    for (const gfx::Point top : {gfx::Point{-7, 1}, {0, -8}, {7, -3}}) {
      line(polyline({top, {top.x, 8}}), 3.6F);
    }
  }
  void bulb() {
    line(
        Path().move_to({-3, 5}).arc({0, -3}, 6.5F, pi * 0.72F, pi * 2.28F).line_to({3, 5}).close());
    line(polyline({{-2, 9.5F}, {2, 9.5F}}));
  }
  void two_sheets() {
    line(gfx::rectangle({-3, -3, 12, 12}, 2));
    line(polyline({{-8, 3}, {-8, -8}, {3, -8}}));
  }
  void blocks() {
    for (const gfx::Point at :
         {gfx::Point{-11, 0.5F}, {-3.25F, 0.5F}, {4.5F, 0.5F}, {-3.25F, -7.25F}}) {
      sketch_.fill(gfx::rectangle({at.x, at.y, 6.5F, 6.5F}, 1), colour_);
    }
  }
  void three_dots() {
    for (const float x : {-7.0F, 0.0F, 7.0F}) sketch_.fill(gfx::circle({x, 0}, 2.2F), colour_);
  }
  void people() {
    for (const float x : {-5.5F, 5.5F}) {
      sketch_.fill(gfx::circle({x, -4.5F}, 3.3F), colour_);
      sketch_.fill(Path()
                       .arc({x, 5.5F}, 4.9F, pi, 2 * pi)
                       .line_to({x + 4.9F, 8})
                       .line_to({x - 4.9F, 8})
                       .close(),
                   colour_);
    }
  }
  void star() {
    Path path;
    for (int point = 0; point < 10; ++point) {
      path.line_to(gfx::on_circle({0, 0.8F}, point % 2 == 0 ? 9 : 4, pi * (point / 5.0F - 0.5F)));
    }
    solid(path.close());
  }

  gfx::Sketch& sketch_;
  gfx::Colour colour_;
};

}  // namespace

void draw_icon(gfx::Painter& painter, Icon icon, const gfx::Rect& rect, gfx::Colour colour) {
  const float side = std::min(rect.w, rect.h);
  const float opacity = colour.a / 255.0F;
  colour.a = 255;
  const auto draw = [&](gfx::Sketch& sketch) {
    sketch.translate(sketch.bounds().centre());
    sketch.scale(side / icon_span, side / icon_span);
    IconPen(sketch, colour).draw(icon);
  };
  painter.picture(hash_of("icon", icon, colour.rgba()), rect.centred(side, side), draw, {opacity});
}

}  // namespace tsumeru::ui
