#include "app/modes/cats/scenery.h"

#include "app/modes/cats/art/carton.h"
#include "app/modes/cats/art/container.h"
#include "app/modes/cats/photo.h"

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

/// A sprite `side` across, of a drawing that fills a square of `art_cell` units.
gfx::Sprite square_sprite(ui::View& view, std::uint64_t key, float side,
                          const std::function<void(Sketch&)>& draw) {
  return view.painter.sprite(key, {side, side}, [&](Sketch& sketch) {
    sketch.scale(side / art_cell, side / art_cell);
    draw(sketch);
  });
}

void paint_nth_prop(ui::View& view, Nook nook, int index, const Rect& rect) {
  const auto draw = [&](Sketch& sketch) {
    draw_shapes(sketch, decor_of(nook).props[index], Line::soft);
  };
  view.painter.draw(square_sprite(view, hash_of("prop", nook, index), rect.w, draw), rect.origin());
}

}  // namespace

void furnish(ui::View& view, Nook nook) {
  constexpr float pitch = 96;
  constexpr float side = 22;
  const Decor& decor = decor_of(nook);
  view.theme = warm_theme;
  view.theme.ground = decor.ground;
  if (nook != Nook::carton) view.theme.border = gfx::blend(decor.print, warm_theme.muted, 0.2F);
  const gfx::Sprite motif = square_sprite(view, hash_of("motif", nook), side,
                                          [&](Sketch& sketch) { draw_motif(sketch, nook); });
  for (int row = 0; row * pitch < view.canvas.h; ++row) {
    if (decor.has_rows) view.painter.fill({0, (row + 0.2F) * pitch, view.canvas.w, 2}, decor.print);
    for (int column = 0; column * pitch < view.canvas.w; ++column) {
      if (decor.has_columns && row == 0)
        view.painter.fill({column * pitch, 0, 2, view.canvas.h}, decor.print);
      view.painter.draw(motif,
                        {(column + (row % 2 == 0 ? 0.15F : 0.65F)) * pitch, (row + 0.6F) * pitch});
    }
  }
}

gfx::Colour ground_of(Nook nook) { return decor_of(nook).ground; }

void paint_cat(ui::View& view, const Album& album, const Portrait& portrait) {
  const Cat& cat = portrait.cat;
  const int turn = shown_turn(cat, portrait.turn);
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
    draw_cat_head(sketch, cat, mood);
  });
}

void paint_container(ui::View& view, Nook nook, pack::Cells floor, const Grid& grid) {
  const Rect area = grid.bounds_of(floor).inset(-carton_margin * grid.cell);
  const auto draw = [&](Sketch& sketch) { draw_container(sketch, nook, floor); };
  view.painter.draw(cell_sprite(view, hash_of("container", nook, floor.bits()), grid, area, draw),
                    area.origin());
}

void paint_props(ui::View& view, Nook nook, const Rect& room, const Rect& container) {
  constexpr float smallest = 34;
  constexpr float largest = 96;
  const float beside = std::min(container.x - room.x, room.right() - container.right());
  const float above = std::min(container.y - room.y, room.bottom() - container.bottom());
  const float side = std::min(std::max(beside, above) - ui::tight_gap, largest);
  if (side < smallest) return;
  // At opposite corners of the container, on the two sides that have more room.
  for (int index = 0; index < 2; ++index) {
    const float way = index == 0 ? 1 : -1;
    const float across = beside > above ? 1 : -1.5F;
    const float down = beside > above ? -1.5F : 1;
    const gfx::Point offset{container.w + across * side, container.h + down * side};
    paint_nth_prop(view, nook, index,
                   Rect::around(container.centre() + offset * (way / 2), side, side));
  }
}

void paint_prop(ui::View& view, Nook nook, const Rect& rect) {
  paint_nth_prop(view, nook, 0, rect);
}

void paint_blanket(ui::View& view, const Rect& rect, Nook nook) {
  view.painter.picture(hash_of("blanket", nook), rect, [nook](Sketch& sketch) {
    draw_blanket(sketch, nook, sketch.bounds().inset(ui::hair_gap));
  });
}

gfx::Colour dent_colour(Nook nook) {
  return gfx::blend(decor_of(nook).thread, outline_ink, 0.15F).faded(0.3F);
}

void paint_toy(ui::View& view, const Rect& rect) {
  view.painter.draw(square_sprite(view, hash_of("toy"), rect.w, draw_toy), rect.origin());
}

void paint_sunny_spot(ui::View& view, pack::Cells cells, const Grid& grid, float opacity) {
  // Over a cat there is only the light, since a sun would spoil its face.
  if (opacity < 1) return paint_cells(view, cells, grid, {sunlight, {}, opacity});
  const auto draw = [](Sketch& sketch) { draw_sunny_spot(sketch); };
  for (const pack::Cell cell : cells)
    view.painter.draw(square_sprite(view, hash_of("sunny spot"), grid.cell, draw),
                      grid.corner_of(cell));
}

void paint_mark(ui::View& view, Mark mark, const Rect& rect, float opacity) {
  const auto draw = [mark](Sketch& sketch) { draw_mark(sketch, mark); };
  view.painter.draw(square_sprite(view, hash_of("mark", mark), rect.w, draw), rect.origin(),
                    {opacity});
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
