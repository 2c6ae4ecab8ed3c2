#pragma once

#include <string_view>

#include "base/result.h"
#include "gfx/frame.h"

namespace tsumeru::desktop {

/// A JPEG, PNG or WebP file, the right way up, and scaled down if a side is longer than
/// `longest_side`. The error has no cause if the file is merely damaged.
Result<gfx::Bitmap> decode_picture(std::string_view bytes, int longest_side);

}  // namespace tsumeru::desktop
