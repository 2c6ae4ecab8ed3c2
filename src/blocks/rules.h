#pragma once

#include <cstdint>

#include "base/time.h"
#include "blocks/board.h"

namespace tsumeru::blocks {

/// Which tables give gravity, locking and points.
enum class Style : std::uint8_t { guideline, classic, typing };

enum class Levelling : std::uint8_t { fixed, by_lines, by_score, by_time };

/// A rule set and its goal. The defaults are the guideline's, with no end but topping out.
struct Rules {
  Style style = Style::guideline;
  int previews = 5;
  bool hold = true;
  bool half_turns = false;
  /// Without it, nothing but a hard drop locks a piece.
  bool gravity = true;
  int start_level = 1;
  Levelling levelling = Levelling::by_lines;
  /// Gravity stops rising at this level.
  int fastest_level = 20;
  int lock_delay_ms = 500;
  int lock_moves = 15;
  int clear_delay_ms = 0;

  // The goal. Each is 0 where it doesn't apply.
  int goal_lines = 0;
  int time_limit_ms = 0;
  int dig_rows = 0;
  /// Topping out clears the board instead of ending the game.
  bool forgives_top_out = false;

  /// 2π: twelve columns, no walls, and the rest of these.
  bool drum = false;
  /// A full fuse is this less the level, in pieces, and at least 1.
  int fuse_base = 20;
  int quarter_delay_ms = 200;
  int collapse_delay_ms = 400;
  int full_turn_points = 628;
  int collapsed_ring_points = 200;

  friend bool operator==(const Rules&, const Rules&) = default;
};

inline constexpr int most_previews = 5;
inline constexpr int lines_per_level = 10;
inline constexpr int score_per_level = 5000;
inline constexpr Micros time_per_level = seconds(30);

// The modes.
Rules marathon_rules(int level = 1, bool endless = false);
Rules classic_rules(int level = 0);
Rules sprint_rules();
Rules ultra_rules();
Rules dig_rules();
Rules zen_rules();
Rules versus_rules();
Rules practice_rules(bool gravity);
Rules two_pi_rules();
Rules typing_rules(int level, bool gravity);

/// It is played against the clock, to a goal, at a steady speed.
constexpr bool is_race(const Rules& rules) {
  return rules.levelling == Levelling::fixed && (rules.goal_lines > 0 || rules.dig_rows > 0);
}

Board empty_board(const Rules& rules);

/// How long a piece takes to fall one row: 0 if it falls at once, `never` without gravity.
Micros row_interval(const Rules& rules, int level);

}  // namespace tsumeru::blocks
