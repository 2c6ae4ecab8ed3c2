#pragma once

#include <span>
#include <string_view>

#include "app/modes/cats/art/drawing.h"
#include "app/parts/cat/coat.h"
#include "base/text.h"
#include "gfx/sketch.h"
#include "pack/stage.h"

namespace tsumeru::app::cats {

struct Cat {
  /// Saves depend on it.
  std::string_view id;
  Text name;
  /// Its line in the album.
  Text about;
  /// Its shape in words, for those who can't see it.
  Text shape_name;
  pack::Shape shape;
  /// Empty for the cat who bends.
  Drawing pose;
  /// The turn of its shape that the pose is drawn in.
  int drawn_turn;
  Coat coat;
  /// The pitch of its voice, in semitones from the middle.
  int voice;
};

std::span<const Cat> all_cats();
/// Copies of a shape take its poses in turn.
const Cat& cat_for(pack::Shape shape, int copy_number = 0);
const Cat& cat_for(const pack::Stage& stage, int cat);

/// How far whiskers and ears may reach outside a cat's cells, in cells.
inline constexpr float cat_overhang = 0.12F;

/// The cells that the cat who bends lies along, head first. Other cats have none.
using Bend = std::span<const pack::Cell>;

/// The turn that it is drawn in: the squarest cats stay upright.
int shown_turn(const Cat& cat, int turn);

/// Where a face goes.
struct HeadPlace {
  gfx::Point centre;  ///< In cells.
  float angle = 0;    ///< Clockwise, in radians.
  float size = 1;
};
HeadPlace head_of(const Cat& cat, int turn, Bend path = {});

// These are at one unit to a cell. A cat fills `path`, or else `cells_of(cat.shape, turn)`.

void draw_faceless_cat(gfx::Sketch& sketch, const Cat& cat, int turn, Bend path = {});
void draw_cat_face(gfx::Sketch& sketch, const Cat& cat, const HeadPlace& head, Mood mood);
/// Both of those.
void draw_cat(gfx::Sketch& sketch, const Cat& cat, int turn, Mood mood, Bend path = {});

/// With what it wears there, about the origin, at `art_cell` units to a cell.
void draw_cat_head(gfx::Sketch& sketch, const Cat& cat, Mood mood);

}  // namespace tsumeru::app::cats
