#include "plain.h"

#include <algorithm>
#include <map>
#include <thread>

#include "support/support.h"

namespace tsumeru::bot::finder::plain {
namespace {

using blocks::Board;
using blocks::Spin;
using blocks::Turn;

Spin spin_after_turn(const Board& board, const Piece& piece, bool upgrades) {
  int corners = 0;
  int in_front = 0;
  for (const Point corner : {Point{-1, 1}, Point{1, 1}, Point{-1, -1}, Point{1, -1}}) {
    if (!board.is_solid(Point{piece.x, piece.y} + oriented(corner, piece.orientation))) continue;
    ++corners;
    in_front += corner.y == 1 ? 1 : 0;
  }
  if (piece.type != PieceType::T || corners < 3) return Spin::none;
  return in_front == 2 || upgrades ? Spin::full : Spin::mini;
}

int number_of(const Piece& piece) {
  return (piece.y * columns + piece.x) * 4 + static_cast<int>(piece.orientation);
}

/// By `number_of`, the best spin with which the piece gets to each place, if it does.
std::vector<std::optional<Spin>> places_of(const Board& board, PieceType type,
                                           const Handling& handling) {
  std::vector<std::optional<Spin>> places(blocks::board_height * columns * 4);
  std::vector<Piece> todo;
  const auto arrive = [&](const Piece& piece, Spin spin) {
    if (piece.y > board.height() + 4 || !board.fits(piece)) return;
    std::optional<Spin>& best = places[number_of(piece)];
    if (!best) todo.push_back(piece);
    best = std::max(best.value_or(spin), spin);
  };
  for (int index = 0; index < 4 * columns; ++index)
    arrive({type, Orientation(index % 4), index / 4, board.height() + 4}, Spin::none);
  while (!todo.empty()) {
    const Piece piece = todo.back();
    todo.pop_back();
    for (const Point by : {Point{-1, 0}, Point{1, 0}, Point{0, -1}})
      arrive(piece.moved(by), Spin::none);
    for (const Turn turn : blocks::all_turns) {
      if (turn == Turn::half && handling.drop != Drop::half_turns) continue;
      const blocks::Kicks& kicks = handling.kicks.of(type, piece.orientation, turn);
      const Piece in_place{type, turned(piece.orientation, turn), piece.x, piece.y};
      for (int index = 0; index < kicks.count(); ++index) {
        const Piece kicked = in_place.moved(kicks[index]);
        if (!board.fits(kicked)) continue;
        arrive(kicked, spin_after_turn(board, kicked, kicks.upgrades(index)));
        break;
      }
    }
  }
  return places;
}

bool falls_straight_to(const Board& board, Piece piece) {
  while (piece.lowest_row() < board.height() && board.fits(piece)) ++piece.y;
  return board.fits(piece);
}

bool is_allowed(const Move& move, Drop drop) {
  if (drop == Drop::soft || drop == Drop::half_turns) return true;
  if (drop == Drop::hard || move.placed.piece.type != PieceType::T) return !move.needs_soft_drop;
  switch (drop) {
    case Drop::t_spin_zero: return move.spin != Spin::none;
    case Drop::t_spin_mini: return move.spin != Spin::none && move.lines >= 1;
    case Drop::t_spin_single: return move.spin == Spin::full && move.lines >= 1;
    case Drop::t_spin_double: return move.spin == Spin::full && move.lines >= 2;
    case Drop::t_spin_triple: return move.spin == Spin::full && move.lines >= 3;
    default: return true;
  }
}

/// The resting pieces whose cells are all open, whether or not they can get there.
std::vector<Placed> resting_pieces(const Board& now, blocks::RowSet cleared, const Board& open,
                                   PieceType type) {
  std::vector<int> rows;
  std::vector<Point> centres;
  for (int y = 0; y < open.height(); ++y) {
    if ((cleared >> y & 1) != 0) continue;
    for (int x = 0; x < columns; ++x) {
      if (open.is_solid({x, y})) centres.push_back({x, static_cast<int>(rows.size())});
    }
    rows.push_back(y);
  }
  std::vector<Placed> pieces;
  for (const Point centre : centres) {
    for (int facing = 0; facing < 4; ++facing) {
      const Piece piece{type, Orientation(facing), centre.x, centre.y};
      if (!now.fits(piece) || now.fits(piece.moved({0, -1}))) continue;
      Placed placed{piece, piece.cells()};
      bool is_open = true;
      for (Point& cell : placed.cells) {
        is_open = is_open && cell.y < static_cast<int>(rows.size());
        if (is_open) cell.y = rows[cell.y];
        is_open = is_open && open.is_solid(cell);
      }
      if (is_open) pieces.push_back(placed);
    }
  }
  return pieces;
}

bool can_play_on(std::span<const PieceType> queue, std::optional<PieceType> held,
                 std::span<const PieceType> order) {
  if (order.empty()) return true;
  if (queue.empty()) return order.size() == 1 && order[0] == held;
  if (queue[0] == order[0] && can_play_on(queue.subspan(1), held, order.subspan(1))) return true;
  if (!held) return can_play_on(queue.subspan(1), queue[0], order);
  return held == order[0] && can_play_on(queue.subspan(1), queue[0], order.subspan(1));
}

}  // namespace

std::vector<Move> moves_of(const Board& board, const Board& open, PieceType type,
                           const Handling& handling) {
  Board now = board;
  now.remove_rows(board.full_rows());
  std::vector<std::optional<Spin>> places;
  std::map<std::string, Move> moves;
  for (const Placed& placed : resting_pieces(now, board.full_rows(), open, type)) {
    Board after = now;
    after.place(placed.piece);
    Move move{placed, std::popcount(after.full_rows())};
    move.needs_soft_drop = !falls_straight_to(now, placed.piece);
    move.is_perfect_clear = after.height() == move.lines;
    if (move.needs_soft_drop || spin_after_turn(now, placed.piece, false) != Spin::none) {
      if (places.empty()) places = places_of(now, type, handling);
      if (!places[number_of(placed.piece)]) continue;
      move.spin = *places[number_of(placed.piece)];
    }
    if (is_allowed(move, handling.drop)) moves.emplace(name_of({&placed, 1}), move);
  }
  std::vector<Move> list;
  list.reserve(moves.size());
  for (const auto& entry : moves) list.push_back(entry.second);
  return list;
}

std::vector<Play> plays_of(const Board& board, const Board& open, int most_pieces,
                           const Handling& handling) {
  std::vector<Play> plays(1);
  std::map<std::vector<blocks::Row>, std::vector<Move>> moves_by_rows;
  for (std::size_t index = 0; index < plays.size(); ++index) {
    if (static_cast<int>(plays[index].size()) == most_pieces) break;
    const Board now = picture_of(board, pieces_of(plays[index]));
    std::vector<blocks::Row> rows(now.height());
    for (int y = 0; y < now.height(); ++y) rows[y] = now.row(y);
    const auto [moves, is_new] = moves_by_rows.try_emplace(rows);
    for (const PieceType type : blocks::all_piece_types) {
      if (!is_new) break;
      for (const Move& move : moves_of(now, open, type, handling)) moves->second.push_back(move);
    }
    for (const Move& move : moves->second) {
      plays.push_back(plays[index]);
      plays.back().push_back(move);
    }
  }
  return plays;
}

std::vector<Placed> pieces_of(const Play& play) {
  std::vector<Placed> pieces;
  pieces.reserve(play.size());
  for (const Move& move : play) pieces.push_back(move.placed);
  return pieces;
}

Queue types_of(std::span<const Placed> pieces) {
  Queue types;
  for (const Placed& placed : pieces) types.push_back(placed.piece.type);
  return types;
}

std::string name_of(std::span<const Placed> pieces) {
  std::set<std::string> names;
  for (const Placed& placed : pieces) {
    std::array<int, 4> cells{};
    for (int index = 0; index < 4; ++index)
      cells[index] = placed.cells[index].y * columns + placed.cells[index].x;
    std::sort(cells.begin(), cells.end());
    std::string name(1, letter_of(placed.piece.type));
    for (const int cell : cells) name += std::to_string(cell) + ' ';
    names.insert(name);
  }
  std::string all;
  for (const std::string& name : names) all += name;
  return all;
}

bool can_play(std::span<const PieceType> queue, std::span<const PieceType> order, bool holds) {
  if (holds) return can_play_on(queue, std::nullopt, order);
  return queue.size() >= order.size() && std::equal(order.begin(), order.end(), queue.begin());
}

Queue queue_of(const pc::Pattern& pattern, std::int64_t index) {
  Queue queue(pattern.length());
  pattern.write_queue(index, queue);
  return queue;
}

QueueSet queues_for(const pc::Pattern& pattern, const std::set<Queue>& orders, bool holds) {
  QueueSet queues;
  for (std::int64_t index = 0; index < pattern.size() && !orders.empty(); ++index) {
    const Queue queue = queue_of(pattern, index);
    const auto is_played = [&](const Queue& order) { return can_play(queue, order, holds); };
    if (std::any_of(orders.begin(), orders.end(), is_played)) queues.append(index);
  }
  return queues;
}

Pit random_pit(Random& random, int pieces) {
  // A few are high enough to need more than one word.
  Pit pit{.lines = random.one_in(5) ? random.between(6, 8) : random.between(2, 4)};
  const int width = std::min(4 * pieces / pit.lines + random.between(1, 2), columns);
  const int left = random.between(0, columns - width);
  for (Point cell{left, pit.lines - 1}; pit.open.cell_count() < 4 * pieces;) {
    pit.open.set(cell, blocks::Block::garbage);
    if (random.one_in(2)) {
      cell.x = std::clamp(cell.x + random.between(-1, 1), left, left + width - 1);
    } else {
      cell.y = std::clamp(cell.y + random.between(-1, 1), 0, pit.lines - 1);
    }
  }
  for (int index = 0; index < pit.lines * columns; ++index) {
    const Point cell{index % columns, index / columns};
    if (!pit.open.is_solid(cell)) pit.board.set(cell, blocks::Block::garbage);
  }
  return pit;
}

Handling random_handling(Random& random) {
  Handling handling{.holds = !random.one_in(3)};
  if (random.one_in(2)) handling.drop = Drop(random.below(9));
  if (!random.one_in(3)) return handling;
  for (blocks::Kicks& kicks : handling.kicks.turns) {
    const Point in_place = kicks[0];
    kicks = {};
    kicks.add(in_place);
    for (int count = random.below(5); count > 0; --count)
      kicks.add({random.between(-2, 2), random.between(-2, 2)}, random.one_in(4));
  }
  return handling;
}

pc::Pattern random_pattern(Random& random, int length) {
  std::string text;
  for (int lines = random.between(1, 2); lines > 0; --lines) {
    for (int place = 0; place < length; ++place) {
      std::string letters = "IOTLJSZ";
      random.shuffle(letters);
      const int count = place + 2 <= length && random.one_in(2) ? 2 : 1;
      text +=
          '[' + letters.substr(0, std::max(length > 4 ? 3 : 4, random.below(9 - length))) + "]p";
      text += std::to_string(count) + ',';
      place += count - 1;
    }
    text += ';';
  }
  return test::must(pc::parse_pattern(text));
}

Host host_with_threads(int threads) {
  return {threads, [](int count, const std::function<void(int)>& work) {
            std::vector<std::thread> running;
            running.reserve(count);
            for (int thread = 0; thread < count; ++thread) running.emplace_back(work, thread);
            for (std::thread& thread : running) thread.join();
          }};
}

}  // namespace tsumeru::bot::finder::plain
