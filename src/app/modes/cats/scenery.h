#pragma once

#include "app/modes/cats/album.h"
#include "app/modes/cats/art/cast.h"
#include "app/modes/cats/art/nooks.h"
#include "app/modes/cats/motion.h"
#include "app/modes/cats/table_layout.h"
#include "ui/view.h"

// The art as cached sprites, for all of the game's screens.

namespace tsumeru::app::cats {

inline constexpr gfx::Colour blush = gfx::rgb(0xf2788f);

/// Gives the view the nook's theme, and paints the backdrop.
void furnish(ui::View& view, Nook nook = Nook::carton);
gfx::Colour ground_of(Nook nook);

/// A cat as it is to be shown. `grid` counts from its top left.
struct Portrait {
  const Cat& cat;
  int turn;
  Grid grid;
  Mood mood = Mood::awake;
  Squish squish;
  /// For the cat who bends. These cells may be anywhere on `grid`.
  Bend path;
};
/// The player's own picture, if the album has one for its shape.
void paint_cat(ui::View& view, const Album& album, const Portrait& portrait);

/// In a square.
void paint_head(ui::View& view, const Cat& cat, Mood mood, const gfx::Rect& rect);

/// It reaches `carton_margin` beyond the floor.
void paint_container(ui::View& view, Nook nook, pack::Cells floor, const Grid& grid);
/// As many as fit in `room` beside `container`.
void paint_props(ui::View& view, Nook nook, const gfx::Rect& room, const gfx::Rect& container);
/// The nook's emblem, in a square.
void paint_prop(ui::View& view, Nook nook, const gfx::Rect& rect);
/// What the waiting cats lie on.
void paint_blanket(ui::View& view, const gfx::Rect& rect, Nook nook = Nook::carton);
/// Of the hollow that a cat leaves in it.
gfx::Colour dent_colour(Nook nook);

/// In a cell.
void paint_toy(ui::View& view, const gfx::Rect& rect);
void paint_sunny_spot(ui::View& view, pack::Cells cells, const Grid& grid, float opacity = 1);

/// A round badge, in a square.
void paint_mark(ui::View& view, Mark mark, const gfx::Rect& rect, float opacity = 1);

struct Patch {
  gfx::Colour fill;
  gfx::Colour edge;
  float opacity = 1;
};
/// One rounded shape over the cells.
void paint_cells(ui::View& view, pack::Cells cells, const Grid& grid, const Patch& patch);

enum class Charm : std::uint8_t { heart, paw_print };
/// In a square. `sprite_side` is the size that it is drawn at before it is stretched there.
void paint_charm(ui::View& view, Charm charm, gfx::Colour colour, const gfx::Rect& rect,
                 float sprite_side, float opacity = 1);

}  // namespace tsumeru::app::cats
