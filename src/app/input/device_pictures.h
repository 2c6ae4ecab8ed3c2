#pragma once

#include <optional>

#include "app/input/input_router.h"
#include "ui/view.h"

namespace tsumeru::app {

/// A pad as large as fits in `rect`, with one of its buttons lit or none.
void draw_pad_picture(ui::View& view, const gfx::Rect& rect,
                      std::optional<PadButton> lit = std::nullopt);

/// The keys of a falling-block game where they usually lie, each with the icon of its action.
void draw_keys_picture(ui::View& view, const gfx::Rect& rect, const InputRouter& input);

}  // namespace tsumeru::app
