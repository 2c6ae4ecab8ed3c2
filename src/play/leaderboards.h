#pragma once

#include <optional>
#include <string>
#include <vector>

#include "play/modes.h"
#include "play/replay.h"

// The leaderboards and the dailies: their names, their rules, and which games they rank.

namespace tsumeru::play {

/// Days since 1 January 1970. The dailies change at midnight UTC, so that everyone has the same.
using Day = int;

Day day_at(std::int64_t unix_ms);
/// As in "2027-01-31".
std::string date_of(Day day);
std::optional<Day> parse_day(std::string_view date);

/// A player keeps up at most this many pieces a second, and may be this many ahead of that pace.
inline constexpr int most_pieces_a_second = 12;
inline constexpr int longest_burst = 10;

struct Leaderboard {
  const Mode* mode = nullptr;
  std::string_view variant;
  /// Of a daily.
  std::optional<Day> day;

  /// "sprint", "sprint-20" or "daily-sprint-2027-01-31".
  std::string name() const;
  blocks::Rules rules() const { return mode->rules_of(variant); }
  Ranking ranking() const { return mode->ranking_in(variant); }
  /// A daily's, which is the same for everyone and never changes.
  std::uint64_t seed() const;

  friend bool operator==(const Leaderboard&, const Leaderboard&) = default;
};

/// All but the dailies.
std::vector<Leaderboard> standard_boards();
/// That day's Sprint and Dig.
std::vector<Leaderboard> daily_boards(Day day);
std::optional<Leaderboard> find_board(std::string_view name);
/// The standard board that has the replay's mode and rules.
std::optional<Leaderboard> board_of(const Replay& replay);

/// Today's or yesterday's daily, if the game is one.
std::optional<Leaderboard> daily_of(const Mode& mode, const blocks::Setup& setup, Day today);

/// Those of one of its forms, from any starting level.
bool has_rules_of(const Mode& mode, blocks::Rules rules);
/// Fails if its board, pieces or garbage were arranged.
Status check_plain_start(const Track& track);
/// Fails if the replay names a mode that has leaderboards but isn't a game of that mode: its rules
/// are others, or its board, pieces or garbage were arranged. It needn't be finished.
Status check_label(const Replay& replay);

/// A game that a board ranks.
struct RankedGame {
  std::int64_t score = 0;
  std::int64_t time_ms = 0;
  /// The score, milliseconds or rows that it is ranked by.
  std::int64_t figure = 0;
  /// Of the seed and the placements, which a copy shares however it is retimed.
  std::uint64_t fingerprint = 0;
};

/// Plays the replay, and fails with the reason if the board doesn't rank it. Passing proves a game
/// legal, not human: a bot at a person's pace passes too.
Result<RankedGame> judge(const Replay& replay, const Leaderboard& board);

}  // namespace tsumeru::play
