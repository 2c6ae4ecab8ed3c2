#pragma once

#include "app/modes.h"
#include "ui/controls.h"

namespace tsumeru::app {

/// A button with a mode's picture, name and blurb, and a short `note` such as its best.
void mode_card(ui::View& view, const gfx::Rect& rect, const Mode& mode, const std::string& note,
               ui::Handler on_activate, bool is_default = false);

}  // namespace tsumeru::app
