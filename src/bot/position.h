#pragma once

#include <optional>

#include "blocks/scoring.h"
#include "bot/field.h"

namespace tsumeru::bot {

/// The bot counts in thousandths of a line of attack.
inline constexpr int line_value = 1000;

/// Its 24 rows reach past the spawn. The bot's plans ignore cells above them.
using Stack = Field<4>;

/// What the bot knows of a game between two pieces.
struct Position {
  Stack stack;
  blocks::Chain chain;
  /// The piece that can be played in place of the next one.
  std::optional<PieceType> spare;
  /// Rows of garbage that can still be cancelled.
  std::uint8_t incoming_rows = 0;
  /// Rows that will have risen under the stack. Their holes are unknown, so they are only counted.
  std::uint8_t risen_rows = 0;

  int garbage_rows() const { return incoming_rows + risen_rows; }
};

}  // namespace tsumeru::bot
