#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace tsumeru::blocks {

/// All that a player, a bot or a replay can do. Replays store these values.
enum class Command : std::uint8_t {
  left,
  right,
  das_left,  ///< As far as it goes.
  das_right,
  cw,
  ccw,
  half,
  down,
  sonic,  ///< Down as far as it goes, without locking.
  hard,
  hold,
};

inline constexpr int command_count = 11;

std::string_view name_of(Command command);
std::optional<Command> command_from(std::string_view name);

}  // namespace tsumeru::blocks
