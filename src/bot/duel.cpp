#include "bot/duel.h"

#include <algorithm>
#include <cmath>

#include "base/hash.h"
#include "bot/solo.h"

namespace tsumeru::bot {
namespace {

blocks::Game duellist(std::uint64_t seed, int number, int side) {
  return blocks::Game({.rules = Solo::usual_rules, .seed = mix(mix(seed) + (number ^ side))});
}

}  // namespace

Duel::Duel(std::uint64_t seed, int number)
    : games_{duellist(seed, number, 0), duellist(seed, number, 1)} {}

void Duel::play(const std::array<Move, 2>& moves) {
  std::array<int, 2> sent{};
  for (const int side : {0, 1}) {
    blocks::Game& game = games_[side];
    const blocks::Stats before = game.stats();
    for (const blocks::Command command : moves[side].commands) game.apply(command);
    if (game.stats().pieces == before.pieces) game.apply(blocks::Command::hard);
    sent[side] = game.stats().sent - before.sent;
  }
  for (const int side : {0, 1}) end_turn(games_[side], sent[1 - side]);
}

bool Duel::is_over() const {
  return games_[0].is_over() || games_[1].is_over() || games_[0].stats().pieces >= most_pieces;
}

std::optional<int> Duel::winner() const {
  if (games_[0].is_over() == games_[1].is_over()) return std::nullopt;
  return games_[0].is_over() ? 1 : 0;
}

std::array<double, 2> DuelScore::interval() const {
  constexpr double deviations = 1.959964;
  const double pull = deviations * deviations / games();
  const double middle = (share() + pull / 2) / (1 + pull);
  const double reach = std::sqrt(pull * (share() * (1 - share()) + pull / 4)) / (1 + pull);
  return {std::max(middle - reach, 0.0), std::min(middle + reach, 1.0)};
}

}  // namespace tsumeru::bot
