#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>

#include "app/parts/cat/curves.h"
#include "gfx/sketch.h"

// Drawings as constant tables, which take a fraction of the room of the calls that they stand for.

namespace tsumeru::app::cats {
namespace verbs {

/// What a step draws, and what its numbers are. A point is x,y and a joint is x,y,radius. Angles
/// are in degrees, clockwise.
enum Verb : std::uint8_t {
  // Shapes in the step's colour, with a line round them.
  lump,   ///< Points that a smooth loop passes through.
  facet,  ///< The corners of a polygon.
  slab,   ///< Left, top, width, height, corner radius.
  discs,  ///< Two radii, and then centres.
  cord,   ///< A width, and then points that a smooth line passes through.
  yarn,   ///< Centre, radius.

  // The same with no line.
  flat_lump,
  flat_facet,
  flat_slab,
  flat_discs,
  thread,
  dashes,  ///< A width, and then the two ends of each straight line.
  rings,   ///< A radius, and then centres.

  // A cat's markings. They show on the body, legs and haunches drawn after them, without a seam.
  patch,     ///< Points round it.
  smudge,    ///< Centre, radius. It fades away from its middle.
  stripes,   ///< A width, and then the root and tip of each.
  rosettes,  ///< Centres.
  spots,     ///< A radius, and then centres.

  // A cat's parts. Those that end in `up` show the pads of the paw.
  limb,  ///< Joints of a leg that grows out of the next body, with no line between.
  limb_up,
  body,         ///< Points round it.
  shaggy_body,  ///< The same, clockwise, in tufts of long fur.
  ruff,         ///< Points round a shaggy bib in the step's colour, clockwise.
  haunch,       ///< Points round a thigh or shoulder, left open where it grows from the body.
  leg,          ///< Joints of a leg that lies over what is drawn already.
  leg_up,
  sole,        ///< Centre, radius, angle from toes up: a paw on its own, towards us.
  tail,        ///< Joints.
  plume,       ///< Joints of a shaggy tail.
  crease,      ///< Points along a fold or a tuft.
  collar,      ///< Points along a band with a bell at its middle.
  bow_tie,     ///< The knot.
  head,        ///< Centre, tilt, size in percent. It goes round with the cat.
  level_head,  ///< The same, but it stays the right way up.
  on_head,     ///< The steps after it are about the middle of the head, and turn with it.

  // A container's parts. A reach is outwards from the bounds of the floor.
  band,    ///< Reach, corner radius: a rounded rectangle round the floor.
  rail,    ///< Sides, reach, thickness, overhang at each end, corner radius.
  lining,  ///< The floor itself.

  // Where in a container the shapes that follow go. Those on a side are drawn as for the top.
  midway,      ///< Sides.
  at_corners,  ///< Sides, each of which stands for the corner that it starts from, clockwise.
  along,       ///< Sides, spacing.
  all_round,   ///< Spacing, and how many fan round each corner.
  on_floor,    ///< Each cell of the floor.
  in_gaps,     ///< Each other cell within its bounds.
};

enum Side : std::uint8_t { top = 1, right = 2, bottom = 4, left = 8 };

}  // namespace verbs

struct Step {
  verbs::Verb verb;
  std::initializer_list<std::int16_t> numbers;
  gfx::Colour colour{};

  float operator[](std::size_t index) const { return numbers.begin()[index]; }
  /// The pair of numbers that starts there.
  gfx::Point point(std::size_t index = 0) const { return {(*this)[index], (*this)[index + 1]}; }
  /// All the pairs from there on.
  Points points(std::size_t index = 0) const;
};

/// The farthest part first.
using Drawing = std::span<const Step>;

/// Round a shape: the cats' own ink, or a darker shade of its colour, which stays behind them.
enum class Line : std::uint8_t { inked, soft };

void draw_lined(gfx::Sketch& sketch, const gfx::Path& path, gfx::Colour colour, Line line);
/// For a step that is no part of a cat.
void draw_shape(gfx::Sketch& sketch, const Step& step, Line line = Line::inked);
void draw_shapes(gfx::Sketch& sketch, Drawing drawing, Line line = Line::inked);

}  // namespace tsumeru::app::cats
