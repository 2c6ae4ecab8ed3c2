#pragma once

#include <cstdint>
#include <string_view>

#include "base/result.h"

namespace tsumeru::app::cats {

/// Phones' cameras give up to 64 million.
inline constexpr std::int64_t most_photo_pixels = 65'000'000;
inline constexpr std::size_t most_photo_bytes = std::size_t{128} << 20;

/// Passes a JPEG, PNG or WebP file. It goes by the header, so that nothing too large is ever
/// decoded.
Status check_picture(std::string_view bytes);
Error damaged_picture();

}  // namespace tsumeru::app::cats
