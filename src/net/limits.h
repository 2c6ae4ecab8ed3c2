#pragma once

#include <cstddef>

#include "base/time.h"

// What a client and a server must agree on. docs/protocol.md describes the protocol.

namespace tsumeru::net {

/// Raise it when a message changes, or can name a new rule, mode or cat. A server speaks one
/// version, and says so to any other.
inline constexpr int protocol_version = 1;

inline constexpr int most_seats = 16;
/// Players, bots and spectators together.
inline constexpr int most_members = 48;
inline constexpr int most_wins_needed = 9;
inline constexpr int highest_rating = 9999;

inline constexpr std::size_t most_name_characters = 20;
inline constexpr std::size_t most_name_bytes = 4 * most_name_characters;
inline constexpr std::size_t most_token_bytes = 100;
inline constexpr std::size_t code_length = 6;
inline constexpr std::size_t most_rules_bytes = 4096;

inline constexpr std::size_t most_client_frame_bytes = 16 << 10;
inline constexpr std::size_t most_server_frame_bytes = 128 << 10;
inline constexpr int most_moves_in_a_message = 1000;
/// Of one seat in one game: over 100 a second for the longest game.
inline constexpr int most_moves = 200'000;

/// From the word to start until the first piece.
inline constexpr Micros countdown = seconds(3);
/// Then the highest score of those still standing wins.
inline constexpr Micros longest_game = seconds(30 * 60);
/// How long a dropped connection has to come back.
inline constexpr Micros longest_absence = seconds(20);

}  // namespace tsumeru::net
