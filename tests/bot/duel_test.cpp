#include "bot/duel.h"

#include <gtest/gtest.h>

#include "bot/solo.h"

namespace tsumeru::bot {
namespace {

Duel duel_between(int first_nodes, int second_nodes, int number) {
  Duel duel(3, number);
  while (!duel.is_over()) {
    duel.play({best_move_in(duel.game(0), {.nodes = first_nodes, .has_opponent = true}),
               best_move_in(duel.game(1), {.nodes = second_nodes, .has_opponent = true})});
  }
  return duel;
}

TEST(Duel, SwapsTheSidesInEverySecondGame) {
  const Duel first = duel_between(300, 1, 0);
  const Duel second = duel_between(1, 300, 1);
  EXPECT_EQ(first.winner(), 0);
  EXPECT_EQ(second.winner(), 1);
  EXPECT_EQ(first.game(0).hash(), second.game(1).hash());
  EXPECT_NE(Duel(3, 0).game(0).hash(), Duel(3, 2).game(0).hash());
}

TEST(Duel, DeliversEachAttack) {
  Duel duel(3, 0);
  const SearchOptions options{.nodes = 300, .has_opponent = true};
  while (duel.game(0).stats().sent + duel.game(1).stats().sent == 0)
    duel.play({best_move_in(duel.game(0), options), best_move_in(duel.game(1), options)});
  for (const int side : {0, 1})
    EXPECT_EQ(duel.game(side).snapshot().ready_rows, duel.game(1 - side).stats().sent);
}

TEST(Duel, DropsThePieceOfABotWithNoMove) {
  Duel duel(3, 0);
  while (!duel.is_over()) duel.play({best_move_in(duel.game(0), {.nodes = 1}), Move{}});
  EXPECT_EQ(duel.winner(), 0);
  EXPECT_EQ(duel.game(0).stats().pieces, duel.game(1).stats().pieces);
}

TEST(DuelScore, HasWilsonsInterval) {
  const auto [low, high] = DuelScore{{255, 135}, 10}.interval();
  EXPECT_NEAR(low, 0.6020, 0.0001);
  EXPECT_NEAR(high, 0.6951, 0.0001);
  EXPECT_NEAR((DuelScore{{0, 10}}.interval()[1]), 0.2775, 0.0001);
}

}  // namespace
}  // namespace tsumeru::bot
