#pragma once

#include "desktop/image.h"

namespace tsumeru::desktop {

/// A Gaussian blur, with nothing beyond the edges. Its time grows with `deviation`, in pixels.
Image blurred(const Image& image, float deviation);

}  // namespace tsumeru::desktop
