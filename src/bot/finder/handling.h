#pragma once

#include "blocks/rotation_systems.h"

namespace tsumeru::bot::finder {

enum class Drop : std::uint8_t {
  soft,
  hard,
  /// Soft, and with the kick table's half turns.
  half_turns,
  /// In this and the rest, all pieces but T are hard dropped.
  soft_t,
  /// T must spin, and needn't clear a line.
  t_spin_zero,
  /// T must spin and clear a line. A mini spin will do.
  t_spin_mini,
  /// T must make a full spin that clears at least so many lines.
  t_spin_single,
  t_spin_double,
  t_spin_triple,
};

/// What the player may do with the pieces.
struct Handling {
  bool holds = true;
  Drop drop = Drop::soft;
  blocks::KickTable kicks = blocks::systems::srs;
};

}  // namespace tsumeru::bot::finder
