#include "blocks/rules.h"

namespace tsumeru::blocks {
namespace {

/// (0.8 - 0.007 (L - 1))^(L - 1) seconds, from level 1; instant from level 20.
constexpr std::array<Micros, 20> guideline_intervals{
    1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152,
    42976,   28218,  18153,  11439,  7059,   4264,   2520,   1457,   824,   0};

/// Milliseconds, from level 0.
constexpr std::array<Micros, 20> classic_intervals_ms{
    800, 720, 630, 550, 470, 380, 300, 220, 130, 100, 80, 80, 80, 70, 70, 70, 50, 50, 50, 30};

/// 1500 ms x 0.8^L, from level 0, down to 100 ms.
constexpr std::array<Micros, 14> typing_intervals{1500000, 1200000, 960000, 768000, 614400,
                                                  491520,  393216,  314573, 251658, 201327,
                                                  161061,  128849,  103079, 100000};

template <std::size_t Size>
Micros clamped_entry(const std::array<Micros, Size>& table, int index) {
  return table[std::clamp(index, 0, static_cast<int>(Size) - 1)];
}

/// Level 1 throughout, with half turns.
Rules steady_rules() { return {.half_turns = true, .levelling = Levelling::fixed}; }

}  // namespace

Rules marathon_rules(int level, bool endless) {
  return {.start_level = level, .clear_delay_ms = 200, .goal_lines = endless ? 0 : 150};
}

Rules classic_rules(int level) {
  return {.style = Style::classic,
          .previews = 1,
          .hold = false,
          .start_level = level,
          .lock_delay_ms = 50,
          .clear_delay_ms = 300};
}

Rules sprint_rules() {
  Rules rules = steady_rules();
  rules.goal_lines = 40;
  return rules;
}

Rules ultra_rules() {
  Rules rules = steady_rules();
  rules.time_limit_ms = 120'000;
  return rules;
}

Rules dig_rules() {
  Rules rules = steady_rules();
  rules.dig_rows = 18;
  return rules;
}

Rules zen_rules() {
  Rules rules = steady_rules();
  rules.clear_delay_ms = 200;
  rules.forgives_top_out = true;
  return rules;
}

Rules versus_rules() { return {.levelling = Levelling::by_time}; }

Rules practice_rules(bool gravity) {
  Rules rules = steady_rules();
  rules.gravity = gravity;
  return rules;
}

Rules two_pi_rules() { return {.fastest_level = 10, .clear_delay_ms = 200, .drum = true}; }

Rules typing_rules(int level, bool gravity) {
  return {.style = Style::typing,
          .previews = 3,
          .gravity = gravity,
          .start_level = level,
          .levelling = Levelling::by_score,
          .lock_delay_ms = 1000};
}

Board empty_board(const Rules& rules) { return rules.drum ? Board(widest_board, true) : Board(); }

Micros row_interval(const Rules& rules, int level) {
  if (!rules.gravity) return never;
  level = std::min(level, rules.fastest_level);
  switch (rules.style) {
    case Style::guideline: return clamped_entry(guideline_intervals, level - 1);
    case Style::classic: return millis(clamped_entry(classic_intervals_ms, level));
    case Style::typing: return clamped_entry(typing_intervals, level);
  }
  return never;
}

}  // namespace tsumeru::blocks
