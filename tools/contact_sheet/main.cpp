// Draws the cats' art on one sheet, for judging it: contact-sheet FILE.png [SHEET [CELL_PIXELS]]

#include <fmt/core.h>

#include <cstdlib>
#include <functional>
#include <map>

#include "app/modes/cats/art/carton.h"
#include "app/modes/cats/art/cast.h"
#include "app/modes/cats/art/container.h"
#include "gfx/painter.h"
#include "snapshot/snapshot.h"

namespace {

using namespace tsumeru;
using namespace tsumeru::app::cats;

// In cells.
constexpr float sheet_width = 22.5F;
constexpr float gap = 0.3F;

/// Lays pictures out in rows, at one unit to a cell.
struct Sheet {
  gfx::Sketch& sketch;
  gfx::Point at{gap, gap};
  float bottom = 0;

  void add(float width, float height, const std::function<void()>& draw) {
    if (at.x + width > sheet_width) at = {gap, bottom};
    sketch.scoped([&] {
      sketch.translate(at);
      draw();
    });
    at.x += width + gap;
    bottom = std::max(bottom, at.y + height + gap);
  }

  /// Over its cells.
  void add_cat(const Cat& cat, int turn, Mood mood) {
    const pack::Cells cells = pack::cells_of(cat.shape, turn);
    add(cells.width(), cells.height(), [&] {
      sketch.fill(cell_outline(cells, 0.08F), gfx::rgb(0xcb9a63));
      draw_cat(sketch, cat, turn, mood);
    });
  }

  /// What fills a square of `art_cell` units.
  void add_square(const std::function<void()>& draw) {
    add(1, 1, [&] {
      sketch.scale(1 / art_cell, 1 / art_cell);
      draw();
    });
  }
};

void add_turns(Sheet& sheet) {
  for (const Cat& cat : all_cats()) {
    for (int quarters = 0; quarters < pack::turn_count; ++quarters)
      sheet.add_cat(cat, pack::turned(cat.drawn_turn, quarters), static_cast<Mood>(quarters));
  }
}

void add_cats(Sheet& sheet) {
  for (const Cat& cat : all_cats()) sheet.add_cat(cat, cat.drawn_turn, Mood::awake);
}

void add_bends(Sheet& sheet) {
  for (int bend = 0; bend < pack::bend_count; ++bend)
    sheet.add_cat(cat_for(pack::Shape::noodle), bend * pack::turn_count, Mood::awake);
}

void add_faces(Sheet& sheet) {
  for (const Cat& cat : all_cats()) {
    for (int mood = 0; mood < mood_count; ++mood) {
      sheet.add_square([&] {
        sheet.sketch.translate({art_cell / 2, art_cell / 2});
        draw_cat_head(sheet.sketch, cat, static_cast<Mood>(mood));
      });
    }
  }
}

void add_settings(Sheet& sheet) {
  constexpr pack::Cells floor = pack::Cells::from_picture("###./####/.###");
  gfx::Sketch& sketch = sheet.sketch;
  for (int index = 0; index < nook_count; ++index) {
    const auto nook = static_cast<Nook>(index);
    const Decor& decor = decor_of(nook);
    sheet.add(7, 4.4F, [&] {
      sketch.fill(gfx::rectangle({0, 0, 7, 4.4F}), decor.ground);
      sketch.translate({0.7F, 0.7F});
      draw_container(sketch, nook, floor);
      draw_cat(sketch, cat_for(pack::Shape::domino, index), 0, Mood::asleep);
      sketch.translate({4.9F, -0.4F});
      sketch.scale(1.2F / art_cell, 1.2F / art_cell);
      for (const Drawing prop : decor.props) {
        draw_shapes(sketch, prop, Line::soft);
        sketch.translate({0, art_cell * 1.1F});
      }
      draw_motif(sketch, nook);
    });
  }
  sheet.at = {gap, sheet.bottom};
  sheet.add_square([&] { draw_toy(sketch); });
  for (int mark = 0; mark < mark_count; ++mark)
    sheet.add_square([&] { draw_mark(sketch, static_cast<Mark>(mark)); });
  sheet.add_square([&] { draw_sunny_spot(sketch); });
}

}  // namespace

int main(int argc, char** argv) {
  const std::map<std::string_view, void (*)(Sheet&)> sheets{{"turns", add_turns},
                                                            {"cats", add_cats},
                                                            {"bends", add_bends},
                                                            {"faces", add_faces},
                                                            {"settings", add_settings}};
  const auto chosen = sheets.find(argc > 2 ? argv[2] : "turns");
  const int cell = argc > 3 ? std::atoi(argv[3]) : 64;
  if (argc < 2 || chosen == sheets.end() || cell < 8 || cell > 200) {
    fmt::print(
        stderr,
        "usage: contact-sheet FILE.png [turns|cats|bends|faces|settings [CELL_PIXELS 8-200]]\n");
    return 2;
  }
  const auto draw = [&](gfx::Sketch& sketch) {
    Sheet sheet{sketch};
    chosen->second(sheet);
    return sheet.bottom;
  };
  gfx::Sketch trial({1, 1}, {1, 1});
  const gfx::Size size{sheet_width, std::ceil(draw(trial))};

  gfx::Frame frame;
  gfx::SpriteCache sprites;
  gfx::Painter painter(frame, sprites, size, cell);
  painter.background(gfx::rgb(0xfbf0dd));
  painter.picture(0, {0, 0, size.w, size.h}, draw);
  sprites.hand_over(frame);
  return snapshot::save_png(frame, size.w * cell, size.h * cell, argv[1]) ? 0 : 1;
}
