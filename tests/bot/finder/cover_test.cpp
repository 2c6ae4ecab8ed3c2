#include "bot/finder/cover.h"

#include <gmock/gmock.h>

#include "bot/finder/best_set_up.h"
#include "plain.h"
#include "support/boards.h"

namespace tsumeru::bot::finder {
namespace {

bool meets(const Goal& goal, const plain::Play& play) {
  plain::Play clears;
  int soft_drops = 0;
  for (const plain::Move& move : play) {
    if (move.lines > 0) clears.push_back(move);
    if (move.needs_soft_drop) ++soft_drops;
  }
  const auto is_quad = [](const plain::Move& move) { return move.lines == 4; };
  const auto is_hard = [](const plain::Move& move) {
    return move.lines == 4 || move.spin != blocks::Spin::none;
  };
  const auto is_large = [&](const plain::Move& move) {
    return move.lines >= goal.lines || (goal.kind != Goal::Kind::lines && move.is_perfect_clear);
  };
  const auto is_wanted_spin = [&](const plain::Move& move) {
    if (goal.lines == 0) return move.spin != blocks::Spin::none;
    return move.spin == blocks::Spin::full && move.lines >= goal.lines;
  };
  switch (goal.kind) {
    case Goal::Kind::quad: return std::any_of(clears.begin(), clears.end(), is_quad);
    case Goal::Kind::quad_last: return is_quad(play.back());
    case Goal::Kind::back_to_back: return std::all_of(clears.begin(), clears.end(), is_hard);
    case Goal::Kind::t_spin:
      return std::any_of(clears.begin(), clears.end(), is_wanted_spin) &&
             std::find_if_not(clears.begin(), clears.end(), is_hard) - clears.begin() >=
                 goal.starting_back_to_back;
    default:
      return std::all_of(clears.begin(), clears.end(), is_large) &&
             soft_drops <= goal.most_soft_drops.value_or(99) &&
             static_cast<int>(clears.size()) <= goal.most_clears.value_or(99);
  }
}

Goal random_goal(Random& random) {
  Goal goal{Goal::Kind(random.one_in(3) ? 0 : random.below(6)), random.below(3), random.below(2)};
  if (random.one_in(4)) goal.most_soft_drops = random.below(2);
  if (random.one_in(4)) goal.most_clears = random.between(1, 2);
  return goal;
}

finder::SetUp set_up_of(const blocks::Board& board, const plain::Play& play) {
  finder::SetUp set_up{board};
  for (const plain::Move& move : play) set_up.pieces.push_back(move.placed.piece);
  return set_up;
}

/// The orders of those plays that have `count` pieces and start with the model's, in any order.
std::set<plain::Queue> orders_like(const plain::Play& model, std::span<const plain::Play> plays,
                                   std::size_t count, const Goal& goal = {}) {
  const std::string name = plain::name_of(plain::pieces_of(model));
  std::set<plain::Queue> orders;
  for (const plain::Play& play : plays) {
    if (play.size() != count) continue;
    const std::vector<Placed> pieces = plain::pieces_of(play);
    if (plain::name_of({pieces.data(), model.size()}) == name && meets(goal, play))
      orders.insert(plain::types_of(pieces));
  }
  return orders;
}

TEST(FinderCover, AgreesWithTryingEveryOrder) {
  int covered = 0;
  test::for_seeds(test::rounds(16, 2000), [&](Random& random) {
    const int pieces = test::rounds(3, 4);
    const plain::Pit pit = plain::random_pit(random, pieces);
    CoverQuestion question{.pattern = plain::random_pattern(random, random.between(3, 4)),
                           .handling = plain::random_handling(random),
                           .goal = random_goal(random),
                           .has_priority = random.one_in(3)};
    const auto plays = plain::plays_of(pit.board, pit.open, pieces, question.handling);
    if (plays.size() == 1) return;
    std::vector<QueueSet> expected;
    QueueSet any;
    for (int count = 0; count < 3; ++count) {
      const int size = static_cast<int>(plays.size());
      const plain::Play& model = plays[random.between(size / 2, size - 1)];
      question.set_ups.push_back(set_up_of(pit.board, model));
      const QueueSet queues = plain::queues_for(
          question.pattern, orders_like(model, plays, model.size(), question.goal),
          question.handling.holds);
      expected.push_back(question.has_priority ? queues - any : queues);
      any = any | queues;
    }
    const CoverAnswer answer = test::must(find_cover(question, plain::host_with_threads(2)));
    EXPECT_EQ(answer.each, expected);
    EXPECT_EQ(answer.any, any);
    EXPECT_EQ(answer.all, expected[0] & expected[1] & expected[2]);
    covered += any.empty() ? 0 : 1;
  });
  EXPECT_GE(covered, 3);
}

TEST(FinderCover, BestSetUpsAgreeWithCountingEachQueue) {
  int cleared = 0;
  test::for_seeds(test::rounds(8, 1000), [&](Random& random) {
    const plain::Pit pit = plain::random_pit(random, 3);
    CoverQuestion question{.pattern = test::must(pc::parse_pattern("*p2,[TILJO],[TLJ]")),
                           .handling = {.holds = !random.one_in(4)}};
    const auto plays = plain::plays_of(pit.board, pit.open, 3, question.handling);
    std::vector<QueueSet> building;
    std::vector<QueueSet> clearing;
    for (const plain::Play& play : plays) {
      if (play.size() != 1 || random.one_in(2)) continue;
      question.set_ups.push_back(set_up_of(pit.board, play));
      const bool holds = question.handling.holds;
      building.push_back(plain::queues_for(question.pattern, orders_like(play, plays, 1), holds));
      clearing.push_back(plain::queues_for(question.pattern, orders_like(play, plays, 3), holds));
    }
    const BestSetUps best = test::must(find_best_set_ups(question, 2, pit.lines));
    ASSERT_EQ(best.choices.size(), 42);
    for (const BestSetUp& choice : best.choices) {
      std::pair<std::int64_t, int> expected{-1, 1};
      for (std::size_t index = 0; index < building.size(); ++index) {
        if (!building[index].has(choice.first_queue)) continue;
        const std::int64_t count =
            clearing[index].count_in(choice.first_queue, choice.first_queue + 15);
        expected = std::max(expected, {count, -static_cast<int>(index)});
      }
      EXPECT_EQ(choice.set_up, -expected.second);
      EXPECT_EQ(choice.success, std::max<std::int64_t>(expected.first, 0));
      cleared += choice.success > 0 ? 1 : 0;
    }
  });
  EXPECT_GT(cleared, 10);
}

TEST(FinderCover, LetsTheLastPiecesBeSoftDropped) {
  const finder::SetUp tuck{
      test::board_of({"X_________", "__________"}),
      {{PieceType::I, Orientation::north, 1, 0}, {PieceType::O, Orientation::north, 8, 0}}};
  CoverQuestion question{{tuck}, test::must(pc::parse_pattern("[IO]!")), {false, Drop::hard}};
  for (const int last : {0, 1, 2}) {
    question.last_soft_drops = last;
    EXPECT_EQ(test::must(find_cover(question)).any.size(), last);
  }
}

TEST(FinderCover, TellsSpinsApart) {
  const finder::SetUp slot{test::board_of({"XX________", "X___XXXXXX", "XX_XXXXXXX"}),
                           {{PieceType::T, Orientation::south, 2, 1}}};
  CoverQuestion question{{slot, mirrored(slot)}, test::must(pc::parse_pattern("T"))};
  for (const int lines : {0, 1, 2, 3}) {
    question.goal = {Goal::Kind::t_spin, lines};
    EXPECT_EQ(test::must(find_cover(question)).all.size(), lines < 3 ? 1 : 0);
  }
}

TEST(FinderCover, MirrorsEachPiece) {
  for (const PieceType type : blocks::all_piece_types) {
    for (int facing = 0; facing < 4; ++facing) {
      const Piece piece{type, Orientation(facing), 3, 2};
      blocks::Cells expected = piece.cells();
      for (Point& cell : expected) cell.x = columns - 1 - cell.x;
      EXPECT_THAT(mirrored(finder::SetUp{.pieces = {piece}}).pieces[0].cells(),
                  testing::UnorderedElementsAreArray(expected));
    }
  }
}

TEST(FinderCover, RefusesPiecesThatOverlap) {
  const Piece square{PieceType::O, Orientation::north, 0, 0};
  const auto answer = find_cover({{finder::SetUp{.pieces = {square, square}}}});
  EXPECT_TRUE(test::fails_with(answer, "set-up 1, piece 2"));
}

}  // namespace
}  // namespace tsumeru::bot::finder
