#pragma once

#include <array>
#include <cstdint>

#include "app/modes/cats/art/drawing.h"

namespace tsumeru::app::cats {

/// A chapter's container, and the place where it stands.
enum class Nook : std::uint8_t {
  carton,
  basket,
  drawer,
  laundry,
  suitcase,
  sink,
  window,
  tub,
  bed,
  planter,
  gift
};
inline constexpr int nook_count = 11;

/// They are in the order of the chapters.
constexpr Nook nook_of(int chapter) { return static_cast<Nook>(chapter); }

/// The pattern of a blanket.
enum class Weave : std::uint8_t { checked, striped, quilted, printed };

struct Decor {
  /// Empty for the carton.
  Drawing container;
  /// The first is the nook's emblem.
  std::array<Drawing, 2> props;
  gfx::Colour ground;
  /// What is printed all over the ground, and in what colour.
  Drawing motif;
  gfx::Colour print;
  /// Whether lines cross the ground, as between boards or tiles.
  bool has_rows;
  bool has_columns;
  Weave weave;
  /// Of the blanket's hem and pattern.
  gfx::Colour thread;
};
const Decor& decor_of(Nook nook);

/// A round badge for what a cat does or wants.
enum class Mark : std::uint8_t { sleeper, rival, friendly, sun_lover, playful, noisy, spare };
inline constexpr int mark_count = 7;

inline constexpr gfx::Colour sunlight = gfx::rgb(0xffdf6b);

// These fill a square of `art_cell` units.

void draw_mark(gfx::Sketch& sketch, Mark mark);
void draw_toy(gfx::Sketch& sketch);
void draw_sunny_spot(gfx::Sketch& sketch);
void draw_motif(gfx::Sketch& sketch, Nook nook);

/// What the waiting cats lie on, in layout units.
void draw_blanket(gfx::Sketch& sketch, Nook nook, const gfx::Rect& cloth);

}  // namespace tsumeru::app::cats
