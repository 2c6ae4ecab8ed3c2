#pragma once

#include "app/core/screen.h"
#include "app/parts/game/results_screen.h"
#include "play/replay.h"

namespace tsumeru::app {

// The ways to the replay viewer.

/// Offers a finished game's replay, and its review if the first track can have one.
void offer_replay(Context& app, Results& results, const store::Entry& replay,
                  const play::Track& track);

/// The viewer of the stored replay that the address names, or with `screen=review` the review of
/// one `player`, counted from 1.
ScreenPtr stored_replay_screen(Context& app, const Address& address);

/// Null if it can't be played, which the player is told. A `link` may ask for the review instead.
ScreenPtr viewer_screen(Context& app, const store::Entry& file, const Address& link = {});

/// Opens the viewer on a stored replay or a player's file, or says what is wrong with it.
void watch_replay(Context& app, const store::Entry& file);

}  // namespace tsumeru::app
