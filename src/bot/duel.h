#pragma once

#include <array>

#include "blocks/game.h"
#include "bot/search.h"

namespace tsumeru::bot {

/// One game between two bots at the same pace. Both place a piece, and then their attacks cross, so
/// thinking time decides nothing.
class Duel {
 public:
  /// If both are still standing after this many pieces each, it is a draw.
  static constexpr int most_pieces = 5000;

  /// The two sides get different pieces. Games 0 and 1 of a seed are the same with the sides
  /// swapped, and so on, which evens out the luck.
  Duel(std::uint64_t seed, int number);

  const blocks::Game& game(int side) const { return games_[side]; }
  /// A move that doesn't lock its piece ends with a hard drop.
  void play(const std::array<Move, 2>& moves);

  bool is_over() const;
  /// Of a game that is over. Nobody in a draw.
  std::optional<int> winner() const;

 private:
  std::array<blocks::Game, 2> games_;
};

/// The results of some duels.
struct DuelScore {
  std::array<int, 2> wins{};
  int draws = 0;

  void add(std::optional<int> winner) { ++(winner ? wins[*winner] : draws); }
  int games() const { return wins[0] + wins[1] + draws; }
  /// The first side's share of one game or more. A draw counts as half a win.
  double share() const { return (wins[0] + draws / 2.0) / games(); }
  /// Wilson's 95% interval for it.
  std::array<double, 2> interval() const;
};

}  // namespace tsumeru::bot
