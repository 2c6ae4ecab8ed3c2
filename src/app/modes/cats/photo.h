#pragma once

#include <string>
#include <string_view>

#include "app/modes/cats/framing.h"
#include "base/result.h"
#include "gfx/frame.h"
#include "pack/shapes.h"

// A player's picture of their own cat, from a decoded photo to a piece.

namespace tsumeru::app::cats {

/// The longest side that the host decodes it to, and the longest that is kept once it is framed.
inline constexpr int decoded_photo_side = 1280;
inline constexpr int kept_photo_side = 400;

/// What shows where a photo is see-through, or doesn't reach.
inline constexpr gfx::Colour cushion = gfx::rgb(0xf6e3c5);

/// Removes the haze round a cut-out, and trims it to its outline.
Result<gfx::Bitmap> clean_photo(gfx::Bitmap photo);

/// The bounds of the photo when it is turned by `angle`.
gfx::Size turned_size(const gfx::Bitmap& photo, float angle);
/// Those bounds' contents, stretched to this size.
gfx::Bitmap turned_photo(const gfx::Bitmap& photo, float angle, int width, int height);

/// A photo can't bend.
constexpr bool can_have_photo(pack::Shape shape) { return shape != pack::Shape::noodle; }
/// The cells that a photo is framed under: the shape, the way up that its cat is drawn.
pack::Cells frame_of(pack::Shape shape);
/// What is kept: only the part under the shape, with an outline like the drawn cats'.
gfx::Bitmap framed_photo(const gfx::Bitmap& photo, const Framing& framing, pack::Shape shape);

/// The turn in which a kept photo is the right way up: the drawn cat's, unless one is tall and the
/// other wide.
int upright_turn(const gfx::Bitmap& photo, pack::Shape shape);
/// Turned with the shape and cut to its cells, which are `cell` pixels across.
gfx::Bitmap photo_as_piece(const gfx::Bitmap& photo, pack::Shape shape, int turn, int cell);

/// The stored form: a line with the version and the size, and then the pixels.
std::string encode_photo(const gfx::Bitmap& photo);
Result<gfx::Bitmap> decode_photo(std::string_view bytes);

}  // namespace tsumeru::app::cats
