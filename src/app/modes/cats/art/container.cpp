#include "app/modes/cats/art/container.h"

#include <utility>

#include "app/modes/cats/art/carton.h"
#include "app/parts/cat/coat.h"

namespace tsumeru::app::cats {
namespace {

using gfx::Point;
using gfx::Sketch;

/// Lays a container's drawing round a floor of any size and shape.
class Joiner {
 public:
  Joiner(Sketch& sketch, pack::Cells floor)
      : sketch_(sketch),
        floor_(floor),
        bounds_{0, 0, floor.width() * art_cell, floor.height() * art_cell} {}

  /// `shapes` are those that follow the step.
  void lay(const Step& step, Drawing shapes) {
    switch (step.verb) {
      case verbs::band: return lay_band(step);
      case verbs::lining:
        return sketch_.scoped([&] {
          sketch_.scale(art_cell, art_cell);
          draw_floor(sketch_, floor_, step.colour, gfx::blend(step.colour, gfx::white, 0.6F));
        });
      case verbs::on_floor: return stamp_cells(floor_, shapes);
      case verbs::in_gaps:
        return stamp_cells(pack::Cells::rectangle(floor_.width(), floor_.height()) - floor_,
                           shapes);
      default:
        for (int side = 0; side < 4; ++side) {
          if (step.verb == verbs::all_round || (static_cast<int>(step[0]) >> side & 1) != 0)
            lay_side(side, step, shapes);
        }
    }
  }

 private:
  void lay_band(const Step& step) {
    const gfx::Rect rect = bounds_.inset(-step[0]);
    if (!std::exchange(has_shadow_, true)) {
      // A stroke costs far less than a fill, and the band hides the rest.
      sketch_.stroke(gfx::rectangle(rect.moved({0, 3}), step[1]), outline_ink.faded(0.1F), 12);
    }
    draw_lined(sketch_, gfx::rectangle(rect, step[1]), step.colour, Line::soft);
  }

  /// Each side is drawn as if it were the top, from its left end.
  void lay_side(int side, const Step& step, Drawing shapes) {
    const float length = side % 2 == 0 ? bounds_.w : bounds_.h;
    const auto repeat = [&](float pitch) {
      const int count = std::max(1, static_cast<int>(length / pitch));
      for (int place = 0; place < count; ++place)
        stamp({(place + 0.5F) * length / count, 0}, shapes);
    };
    sketch_.scoped([&] {
      sketch_.translate({side == 1 || side == 2 ? bounds_.w : 0, side >= 2 ? bounds_.h : 0});
      sketch_.rotate(side * gfx::pi / 2);
      switch (step.verb) {
        case verbs::rail:
          return draw_lined(
              sketch_, gfx::rectangle({-step[3], -step[1], length + 2 * step[3], step[2]}, step[4]),
              step.colour, Line::soft);
        case verbs::midway: return stamp({length / 2, 0}, shapes);
        case verbs::along: return repeat(step[1]);
        case verbs::all_round:
          for (int place = 0; place < step[1]; ++place)
            stamp({}, shapes, ((place + 0.5F) / step[1] - 1) * gfx::pi / 2);
          return repeat(step[0]);
        default: return stamp({}, shapes);
      }
    });
  }

  void stamp_cells(pack::Cells cells, Drawing shapes) {
    for (const pack::Cell cell : cells) stamp({cell.x * art_cell, cell.y * art_cell}, shapes);
  }

  void stamp(Point at, Drawing shapes, float angle = 0) {
    sketch_.scoped([&] {
      sketch_.translate(at);
      sketch_.rotate(angle);
      draw_shapes(sketch_, shapes, Line::soft);
    });
  }

  Sketch& sketch_;
  pack::Cells floor_;
  gfx::Rect bounds_;
  bool has_shadow_ = false;
};

}  // namespace

void draw_container(Sketch& sketch, Nook nook, pack::Cells floor) {
  const Drawing steps = decor_of(nook).container;
  if (steps.empty()) return draw_carton(sketch, floor);
  sketch.scoped([&] {
    sketch.scale(1 / art_cell, 1 / art_cell);
    Joiner joiner(sketch, floor);
    for (std::size_t first = 0, end = 1; first < steps.size(); first = end++) {
      while (end < steps.size() && steps[end].verb < verbs::band) ++end;
      joiner.lay(steps[first], steps.subspan(first + 1, end - first - 1));
    }
  });
}

}  // namespace tsumeru::app::cats
