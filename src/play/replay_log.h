#pragma once

#include <span>
#include <vector>

#include "play/bytes.h"
#include "play/round.h"

// The part of a replay file that holds a round's log, which is nearly all of its size.

namespace tsumeru::play {

/// The entries are in order of time, from `start` on.
void write_log(ByteWriter& out, std::span<const Input> log, Micros start);
std::vector<Input> read_log(ByteReader& in, Micros start, Micros end);

}  // namespace tsumeru::play
