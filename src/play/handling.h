#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/names.h"

namespace tsumeru::play {

/// What a player holds down or taps, whatever the device. Replays store these values.
enum class Key : std::uint8_t { left, right, soft, hard, cw, ccw, half, hold };

inline constexpr int key_count = 8;
inline constexpr std::array<std::string_view, key_count> key_names{"left", "right", "soft", "hard",
                                                                   "cw",   "ccw",   "half", "hold"};

constexpr std::string_view name_of(Key key) { return key_names[static_cast<int>(key)]; }
constexpr std::optional<Key> key_from(std::string_view name) {
  return enum_from<Key>(key_names, name);
}
/// The others act once a press.
constexpr bool repeats(Key key) { return key <= Key::soft; }

/// How keys become commands.
struct Handling {
  /// From a shift's press to its first repeat.
  int das_ms = 170;
  /// Between repeats; 0 slides to the wall.
  int arr_ms = 50;
  /// Times gravity; 0 is instant.
  int soft_drop_factor = 20;
  /// From a soft drop's first row to the rest, so that a tap moves one row.
  int soft_drop_delay_ms = 170;
  /// A blocked turn is retried for this long.
  int turn_buffer_ms = 50;
  /// Repeating pauses this long after a spawn or a turn.
  int das_cut_ms = 0;
  /// A hard drop is ignored this soon after a piece locked by itself.
  int drop_guard_ms = 100;

  friend bool operator==(const Handling&, const Handling&) = default;
};

inline constexpr Handling gentle_handling{};
inline constexpr Handling fast_handling{.das_ms = 133, .arr_ms = 16, .soft_drop_delay_ms = 0};
inline constexpr Handling instant_handling{.das_ms = 100,
                                           .arr_ms = 0,
                                           .soft_drop_factor = 0,
                                           .soft_drop_delay_ms = 0,
                                           .turn_buffer_ms = 0};

}  // namespace tsumeru::play
