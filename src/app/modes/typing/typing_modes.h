#pragma once

#include "app/core/context.h"
#include "app/parts/game/opponents.h"
#include "app/parts/mode_entry.h"

namespace tsumeru::app {

ScreenPtr typing_menu(Context& app, const ModeEntry& entry);
/// What its "More…" opens.
ScreenPtr typing_options_screen(Context& app, const play::Mode& mode);

/// A race against a typing game's ghost, on its words. Null if it isn't of such a game.
ScreenPtr typing_ghost_screen(Context& app, const play::Replay& replay);
/// One game of a room. `level` is that of the shipped words, from 0.
ScreenPtr live_typing_screen(Context& app, int level, play::Session session,
                             std::unique_ptr<Opponents> opponents);

inline bool is_typing(const play::Mode* mode) {
  return mode == &play::modes::typing || mode == &play::modes::typing_ja;
}

}  // namespace tsumeru::app
