#pragma once

#include "blocks/rules.h"
#include "bot/evaluation.h"

namespace tsumeru::bot {

/// What the bot values, in the units of `line_value`.
struct Style {
  const Weights* weights;
  /// What a high stack costs at each piece, for the square of its rows too many.
  int risk_per_square_row = line_value / 40;
  /// That goes on for about this many pieces past the last in view, while it is dug down.
  int pieces_to_dig_down = 10;
  /// If not 0, every ending votes for its first move, and one that is this much worse than another
  /// has half the say. A move with many good endings can still suit the pieces not yet in view.
  int doubt = 0;
};

Style style_for(const blocks::Rules& rules, bool has_opponent);

/// Whether what SRS can do with a T is a fair guess at what these rules allow.
bool has_t_spins(const blocks::Rules& rules);

inline bool is_digging(const blocks::Rules& rules) { return digs(rules) || rules.rise_ms > 0; }

inline bool plays_for_attack(const blocks::Rules& rules) {
  return !is_digging(rules) && !is_race(rules);
}

}  // namespace tsumeru::bot
