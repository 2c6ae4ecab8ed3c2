#include "app/modes/cats/scenery.h"

#include "app/modes/cats/art/carton.h"
#include "app/modes/cats/photo.h"
#include "app/parts/cat/head.h"

namespace tsumeru::app::cats {
namespace {

using gfx::Rect;
using gfx::rgb;
using gfx::Sketch;

constexpr ui::Theme warm_theme{.ground = rgb(0xfbeedb),
                               .panel = rgb(0xfffaf1),
                               .raised = gfx::white,
                               .border = rgb(0xe0c39c),
                               .text = rgb(0x4a3122),
                               .muted = rgb(0x7a5a40),
                               .accent = rgb(0xd9622b),
                               .highlight = rgb(0x14807d),
                               .on_accent = gfx::white,
                               .warning = rgb(0xc22f35),
                               .gold = rgb(0xe99a0c),
                               .glows = false};

/// A sprite of `area`, which is `grid`'s cells and a margin, drawn at one unit to a cell.
template <class Draw>
gfx::Sprite cell_sprite(ui::View& view, std::uint64_t key, const Grid& grid, const Rect& area,
                        const Draw& draw) {
  return view.painter.sprite(key, area.size(), [&](Sketch& sketch) {
    sketch.translate(grid.origin - area.origin());
    sketch.scale(grid.cell, grid.cell);
    draw(sketch);
  });
}

}  // namespace

void furnish(ui::View& view, Setting /*setting*/) {
  view.theme = warm_theme;
  constexpr float pitch = 96;
  constexpr float side = 22;
  for (int row = 0; row * pitch < view.canvas.h; ++row) {
    for (int column = 0; column * pitch < view.canvas.w; ++column) {
      const Rect print{(column + (row % 2 == 0 ? 0.15F : 0.65F)) * pitch, (row + 0.6F) * pitch,
                       side, side};
      paint_charm(view, Charm::paw_print, rgb(0xf8e6cd), print, side);
    }
  }
}

gfx::Colour ground_of(Setting /*setting*/) { return warm_theme.ground; }

void paint_cat(ui::View& view, const Album& album, const Portrait& portrait) {
  const Cat& cat = portrait.cat;
  const int turn = cat.shape == pack::Shape::square ? 0 : portrait.turn;
  pack::Cells cells = portrait.path.empty() ? pack::cells_of(cat.shape, turn) : pack::Cells();
  for (const pack::Cell cell : portrait.path) cells |= pack::Cells::only(cell);
  if (cells.empty()) return;

  // A bend has the same sprite wherever it lies.
  const pack::Cell corner = cells.top_left();
  const Grid grid = portrait.grid.from(corner);
  std::uint64_t key = hash_of("cat", cat.id, portrait.path.empty() ? turn : 0);
  std::vector<pack::Cell> path;
  for (const pack::Cell cell : portrait.path) {
    path.push_back(cell - corner);
    key = hash_of(key, path.back().x, path.back().y);
  }
  Rect area = grid.bounds_of(cells.moved(pack::Cell{} - corner));

  const Squish& squish = portrait.squish;
  const auto show = [&](const gfx::Sprite& sprite, const Rect& part) {
    if (squish.across == 1 && squish.down == 1)
      return view.painter.draw(sprite, part.origin(), {squish.opacity});
    const Rect whole = squish.applied_to(area);
    view.painter.stretch(
        sprite,
        {whole.x + (part.x - area.x) * squish.across, whole.y + (part.y - area.y) * squish.down,
         part.w * squish.across, part.h * squish.down},
        {squish.opacity});
  };
  if (const Album::Photo* photo = path.empty() ? album.photo(cat.shape) : nullptr) {
    const int cell = std::max(1, static_cast<int>(grid.cell * view.painter.scale()));
    const auto cut = [&] { return photo_as_piece(photo->bitmap, cat.shape, turn, cell); };
    return show(view.painter.bitmap(hash_of("cat photo", photo->checksum, cat.shape, turn),
                                    cells.width() * cell, cells.height() * cell, cut),
                area);
  }

  area = area.inset(-cat_overhang * grid.cell);
  show(cell_sprite(view, key, grid, area,
                   [&](Sketch& sketch) { draw_faceless_cat(sketch, cat, turn, path); }),
       area);

  // The face is a whole number of pixels from the body's corner, so the two never shift apart.
  const HeadPlace head = head_of(cat, turn, path);
  Rect face = Rect::around(grid.origin + head.centre * grid.cell, head.size * grid.cell,
                           head.size * grid.cell);
  face =
      face.moved(area.origin() + view.painter.snap(face.origin() - area.origin()) - face.origin());
  show(cell_sprite(view, hash_of(key, portrait.mood), grid, face,
                   [&](Sketch& sketch) { draw_cat_face(sketch, cat, head, portrait.mood); }),
       face);
}

void paint_head(ui::View& view, const Cat& cat, Mood mood, const Rect& rect) {
  view.painter.picture(hash_of("cat head", cat.id, mood), rect, [&](Sketch& sketch) {
    const float scale = rect.w / (art_cell * (1 + cat_overhang));
    sketch.translate(sketch.bounds().centre());
    sketch.scale(scale, scale);
    draw_head(sketch, cat.coat, mood);
  });
}

void paint_carton(ui::View& view, pack::Cells floor, const Grid& grid) {
  const Rect area = grid.bounds_of(floor).inset(-carton_margin * grid.cell);
  const auto draw = [floor](Sketch& sketch) { draw_carton(sketch, floor); };
  view.painter.draw(cell_sprite(view, hash_of("carton", floor.bits()), grid, area, draw),
                    area.origin());
}

void paint_container(ui::View& view, Setting /*setting*/, pack::Cells floor, const Grid& grid) {
  paint_carton(view, floor, grid);
}

void paint_props(ui::View& /*view*/, Setting /*setting*/, const Rect& /*room*/,
                 const Rect& /*container*/) {}

void paint_prop(ui::View& view, Setting /*setting*/, const Rect& rect) { paint_toy(view, 0, rect); }

gfx::Colour dent_colour(Setting /*setting*/) { return rgb(0x6fa88b).faded(0.3F); }

void paint_toy(ui::View& view, int /*number*/, const Rect& rect) {
  view.painter.picture(hash_of("toy"), rect, [&](Sketch& sketch) {
    sketch.scale(rect.w / art_cell, rect.w / art_cell);
    draw_shape(sketch, {verbs::yarn, {50, 50, 40}, blush});
  });
}

void paint_sunny_spot(ui::View& view, pack::Cells cells, const Grid& grid, float opacity) {
  paint_cells(view, cells, grid, {rgb(0xffe680), rgb(0xffc21a), opacity});
}

void paint_mark(ui::View& view, Mark /*mark*/, const Rect& rect, float opacity) {
  paint_charm(view, Charm::heart, blush, rect, rect.w, opacity);
}

void paint_blanket(ui::View& view, const Rect& rect, Setting /*setting*/) {
  view.painter.picture(hash_of("blanket"), rect, [](Sketch& sketch) {
    constexpr float check = 18;
    const Rect cloth = sketch.bounds().inset(ui::hair_gap);
    const gfx::Path hem = gfx::rectangle(cloth, 20);
    const gfx::Colour thread = rgb(0x8fbfa6);
    sketch.fill(hem, rgb(0xeef6e9));
    sketch.scoped([&] {
      sketch.clip(hem);
      for (int band = 0; band * 2 * check < std::max(cloth.w, cloth.h); ++band) {
        const float start = (band * 2 + 0.6F) * check;
        sketch.fill(gfx::rectangle({start, 0, check, cloth.bottom()}), thread.faded(0.16F));
        sketch.fill(gfx::rectangle({0, start, cloth.right(), check}), thread.faded(0.16F));
      }
    });
    sketch.stroke(hem, thread, 3);
  });
}

void paint_cells(ui::View& view, pack::Cells cells, const Grid& grid, const Patch& patch) {
  if (cells.empty()) return;
  const pack::Cells shape = cells.moved(pack::Cell{} - cells.top_left());
  const Grid own = grid.from(cells.top_left());
  const auto draw = [&](Sketch& sketch) {
    const gfx::Path outline = cell_outline(shape, 0.2F, 0.04F);
    sketch.fill(outline, patch.fill);
    sketch.stroke(outline, patch.edge, 0.06F);
  };
  const auto key = hash_of("cells", shape.bits(), patch.fill.rgba(), patch.edge.rgba());
  view.painter.draw(cell_sprite(view, key, own, own.bounds_of(shape), draw), own.origin,
                    {patch.opacity});
}

void paint_charm(ui::View& view, Charm charm, gfx::Colour colour, const Rect& rect,
                 float sprite_side, float opacity) {
  const auto draw = [&](Sketch& sketch) {
    sketch.translate(sketch.bounds().centre());
    sketch.scale(sprite_side * 0.94F, sprite_side * 0.94F);
    if (charm == Charm::paw_print) {
      draw_paw_print(sketch, colour);
    } else {
      sketch.fill(heart(), colour);
      sketch.stroke(heart(), gfx::white, 0.07F);
    }
  };
  const auto key = hash_of("charm", charm, colour.rgba());
  view.painter.stretch(view.painter.sprite(key, {sprite_side, sprite_side}, draw), rect, {opacity});
}

}  // namespace tsumeru::app::cats
