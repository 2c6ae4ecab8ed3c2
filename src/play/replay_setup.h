#pragma once

#include "blocks/game.h"
#include "play/bytes.h"

// The part of a replay file that says how a game starts.

namespace tsumeru::play {

void write_setup(ByteWriter& out, const blocks::Setup& setup);
/// Fails the reader for rules under which a game could overflow or run without end.
blocks::Setup read_setup(ByteReader& in);

}  // namespace tsumeru::play
