#pragma once

#include "desktop/image.h"
#include "desktop/typesetter.h"

namespace tsumeru::desktop {

Image rasterise(const gfx::SpriteDefinition& sprite, Typesetter& typesetter);

}  // namespace tsumeru::desktop
