#pragma once

#include "app/core/screen.h"
#include "play/replay.h"

namespace tsumeru::app {

inline constexpr Text review_title{"Review", "ふりかえり"};

/// What the coach makes of a game: its graph, habits and turning points. If it `is_own`, the
/// mistakes are kept to come back as puzzles.
ScreenPtr review_screen(Context& app, play::Track track, Address address, bool is_own);

}  // namespace tsumeru::app
