#include "bot/style.h"

#include "blocks/moves.h"

namespace tsumeru::bot {

Style style_for(const blocks::Rules& rules, bool has_opponent) {
  if (!plays_for_attack(rules)) return {is_digging(rules) ? &digging_weights : &flat_weights};
  if (!has_t_spins(rules)) return {&quad_weights};
  if (!has_opponent) return {&tuned_weights};
  return {.weights = &match_weights,
          .risk_per_square_row = line_value / 125,
          .pieces_to_dig_down = 0,
          .doubt = line_value * 3 / 10};
}

bool has_t_spins(const blocks::Rules& rules) {
  const blocks::Kicks& kicks =
      kicks_of(rules).of(PieceType::T, Orientation::north, blocks::Turn::cw);
  return kicks.count() >= 5 && rules.spins != blocks::Spins::none;
}

}  // namespace tsumeru::bot
