#pragma once

#include <string_view>

#include "play/round.h"

namespace tsumeru::play {

/// The most game time that one script may wait for in all.
inline constexpr Micros longest_script = seconds(24 * 60 * 60);

/// Plays actions separated by white space: commands, `wait:MS`, `press:KEY` and `release:KEY`.
/// A command given during a delay first lets the delay run out.
Status run_script(std::string_view actions, const Handling& handling, Round& round);

}  // namespace tsumeru::play
