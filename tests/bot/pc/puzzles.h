#pragma once

#include "blocks/moves.h"
#include "bot/pc/finder.h"
#include "bot/placements.h"
#include "bot/route.h"
#include "support/boards.h"

// Random puzzles, and slow but plain ways to answer them and to check answers.

namespace tsumeru::bot::pc {

inline std::vector<PieceType> random_queue(Random& random, int length) {
  std::vector<PieceType> queue(length);
  for (PieceType& type : queue) type = random.pick(blocks::all_piece_types);
  return queue;
}

/// A board and some pieces that can often, but not always, clear it.
struct Puzzle {
  Target target;
  std::vector<PieceType> pieces;
};

/// Plays a perfect clear backwards: puts in full rows at random heights and takes a piece out.
inline Puzzle random_puzzle(Random& random, int piece_count, int most_rows) {
  std::vector<blocks::Row> rows;
  Puzzle puzzle;
  for (int tries = 0; static_cast<int>(puzzle.pieces.size()) < piece_count; ++tries) {
    if (tries == 5000) return random_puzzle(random, piece_count, most_rows);
    std::vector<blocks::Row> before = rows;
    for (int added = random.below(4); added > 0; --added)
      before.insert(before.begin() + random.between(0, static_cast<int>(before.size())),
                    bottom_row);
    const int height = static_cast<int>(before.size());
    const Piece piece{random.pick(blocks::all_piece_types), Orientation(random.below(4)),
                      random.between(0, 5), random.between(0, height)};
    bool is_possible = height <= most_rows;
    for (const Point cell : piece.cells()) {
      is_possible = is_possible && cell.x >= 0 && cell.y >= 0 && cell.y < height &&
                    (before[cell.y] >> cell.x & 1) != 0;
      if (is_possible) before[cell.y] ^= 1 << cell.x;
    }
    if (!is_possible || std::count(before.begin(), before.end(), bottom_row) > 0) continue;

    blocks::Board board;
    for (int cell = 0; cell < height * columns; ++cell) {
      if ((before[cell / columns] >> cell % columns & 1) != 0)
        board.set({cell % columns, cell / columns}, blocks::Block::garbage);
    }
    const std::vector<Placement> reached = placements_of(board, high_spawn(piece.type));
    if (std::count(reached.begin(), reached.end(), Placement{canonical(piece)}) == 0) continue;
    rows = before;
    puzzle.target = {board, {height}};
    puzzle.pieces.insert(puzzle.pieces.begin(), piece.type);
  }
  return puzzle;
}

/// A puzzle that is often spoiled, with any movement and any state of the hold.
struct VariedPuzzle {
  Target target;
  std::vector<PieceType> queue;
  Hold hold;
};

inline VariedPuzzle varied_puzzle(Random& random, int piece_count, int most_rows) {
  auto [target, queue] = random_puzzle(random, piece_count, most_rows);
  target.movement = {.soft_drop = !random.one_in(4), .half_turns = random.one_in(4)};
  if (random.one_in(2)) random.shuffle(queue);
  if (random.one_in(4)) random.pick(queue) = random.pick(blocks::all_piece_types);
  for (const PieceType extra : random_queue(random, random.below(3)))
    queue.insert(queue.begin() + random.between(0, static_cast<int>(queue.size())), extra);
  Hold hold{.is_allowed = !random.one_in(4), .may_be_played_last = !random.one_in(4)};
  if (hold.is_allowed && queue.size() > 1 && random.one_in(2)) {
    hold.piece = queue[0];
    hold.is_spent = random.one_in(2);
    queue.erase(queue.begin());
  }
  return {target, queue, hold};
}

inline std::vector<Piece> plain_landings(const blocks::Board& board, PieceType type,
                                         const Movement& movement) {
  std::vector<Piece> pieces;
  for (const Placement& placement : placements_of(board, high_spawn(type), movement.half_turns)) {
    const Piece& piece = placement.piece;
    if (movement.soft_drop || dropped(board, piece.moved({0, 20})) == piece)
      pieces.push_back(piece);
  }
  return pieces;
}

/// Tries every placement of every piece, with the hold as a player uses it and no pruning.
inline bool brute_force(const blocks::Board& board, int lines, std::span<const PieceType> queue,
                        const Hold& hold, const Movement& movement) {
  if (lines == 0) return true;
  const auto play = [&](PieceType type, std::size_t taken, std::optional<PieceType> held) {
    for (const Piece& piece : plain_landings(board, type, movement)) {
      if (piece.y + piece.shape().high.y >= lines) continue;
      blocks::Board next = board;
      next.place(piece);
      const int cleared = std::popcount(next.full_rows());
      next.remove_rows(next.full_rows());
      const Hold next_hold{hold.is_allowed, held, false, hold.may_be_played_last};
      if (brute_force(next, lines - cleared, queue.subspan(taken), next_hold, movement))
        return true;
    }
    return false;
  };
  if (!queue.empty() && play(queue[0], 1, hold.piece)) return true;
  if (!hold.is_allowed || hold.is_spent) return false;
  if (queue.empty()) return hold.piece && hold.may_be_played_last && play(*hold.piece, 0, {});
  if (hold.piece) return play(*hold.piece, 1, queue[0]);
  return queue.size() > 1 && play(queue[1], 2, queue[0]);
}

inline blocks::Game game_for(const Target& target, const std::vector<PieceType>& queue,
                             const Hold& hold) {
  return blocks::Game({.rules = {.half_turns = target.movement.half_turns, .gravity = false},
                       .board = target.board,
                       .script = queue,
                       .then_bags = hold.may_be_played_last,
                       .held = hold.piece});
}

/// Plays the steps with a player's commands.
inline void expect_perfect_clear(blocks::Game game, const std::vector<Step>& steps, int lines) {
  const int lines_before = game.stats().lines;
  for (const Step& step : steps) {
    ASSERT_TRUE(!step.holds || game.apply(blocks::Command::hold));
    ASSERT_TRUE(game.active() && game.active()->type == step.piece.type);
    std::optional<Route> route;
    for (const Spin spin : {Spin::none, Spin::mini, Spin::full}) {
      if (!route) route = route_to(game.board(), *game.active(), {step.piece, spin}, game.rules());
    }
    ASSERT_TRUE(route);
    for (const blocks::Command command : route->commands) game.apply(command);
    game.advance_to(game.now() + seconds(1));
  }
  EXPECT_TRUE(game.board().empty());
  EXPECT_EQ(game.stats().lines - lines_before, lines);
}

}  // namespace tsumeru::bot::pc
