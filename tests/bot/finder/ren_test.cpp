#include "bot/finder/ren.h"

#include <gmock/gmock.h>

#include "plain.h"
#include "support/boards.h"

namespace tsumeru::bot::finder {
namespace {

/// The most clears in a row.
int plain_run(const blocks::Board& board, const blocks::Board& open,
              std::span<const PieceType> queue, std::optional<PieceType> held,
              const Handling& handling) {
  int most = 0;
  const auto play = [&](PieceType type, std::size_t drawn, std::optional<PieceType> kept) {
    for (const plain::Move& move : plain::moves_of(board, open, type, handling)) {
      if (move.lines == 0) continue;
      const blocks::Board next = picture_of(board, {&move.placed, 1});
      most = std::max(most, 1 + plain_run(next, open, queue.subspan(drawn), kept, handling));
    }
  };
  if (!queue.empty()) play(queue[0], 1, held);
  if (held)
    play(*held, queue.empty() ? 0 : 1, queue.empty() ? std::nullopt : std::optional(queue[0]));
  if (!held && handling.holds && queue.size() > 1) play(queue[1], 2, queue[0]);
  return most;
}

TEST(FinderRen, AgreesWithTryingEveryRoute) {
  int clears = 0;
  test::for_seeds(test::rounds(30, 1000), [&](Random& random) {
    RenQuestion question{.handling = plain::random_handling(random)};
    const int height = random.between(4, 8);
    const int width = random.between(2, 4);
    const int left = random.below(7);
    blocks::Board open;
    for (int index = 0; index < (height + 4) * columns; ++index) {
      const Point cell{index % columns, index / columns};
      const bool is_wall = cell.x < left || cell.x >= left + width;
      const bool is_block = cell.y < height && (is_wall || (cell.y < 2 && random.one_in(3)));
      (is_block ? question.board : open).set(cell, blocks::Block::garbage);
    }
    question.queue.resize(random.between(1, test::rounds(4, 6)));
    for (PieceType& type : question.queue) type = random.pick(blocks::all_piece_types);

    const RenAnswer answer = test::must(find_ren(question));
    EXPECT_EQ(answer.longest() + 1,
              plain_run(question.board, open, question.queue, std::nullopt, question.handling));
    for (const std::vector<Piece>& route : answer.routes) {
      blocks::Board board = question.board;
      plain::Queue order;
      for (const Piece& piece : route) {
        board.remove_rows(board.full_rows());
        ASSERT_TRUE(board.fits(piece) && !board.fits(piece.moved({0, -1})));
        board.place(piece);
        EXPECT_NE(board.full_rows(), 0);
        order.push_back(piece.type);
      }
      EXPECT_TRUE(plain::can_play(question.queue, order, question.handling.holds));
    }
    clears += answer.longest() + 1;
  });
  EXPECT_GT(clears, 20);
}

TEST(FinderRen, CountsRoutesAsSolutionFinderDoes) {
  std::vector<std::string> rows(20, "XX__XXXXXX");
  rows[18] = "XXX_XXXXXX";
  const RenAnswer answer =
      test::must(find_ren({test::board_of(rows), test::must(blocks::parse_queue("OOTIS"))}));
  EXPECT_THAT(answer.counts, testing::ElementsAre(0, 0, 0, 0, 3, 16));
  EXPECT_EQ(answer.routes.size(), 19);
  EXPECT_EQ(answer.routes[0].size(), 5);
}

}  // namespace
}  // namespace tsumeru::bot::finder
