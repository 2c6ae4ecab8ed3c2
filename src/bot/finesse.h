#pragma once

#include <optional>
#include <vector>

#include "blocks/command.h"
#include "bot/placements.h"

namespace tsumeru::bot {

/// The fewest presses that steer a new piece over the target's cells, a held shift counting as one.
/// The hard drop that follows isn't among them. `board` is as it was before the lock.
/// Nothing if the placement isn't judged: a tuck, a spin, or anything on the drum.
std::optional<std::vector<blocks::Command>> finesse_presses(const blocks::Board& board,
                                                            const Placement& target,
                                                            bool half_turns = false);

}  // namespace tsumeru::bot
