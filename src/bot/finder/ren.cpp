#include "bot/finder/ren.h"

#include <algorithm>
#include <limits>
#include <optional>

#include "bot/finder/crew.h"
#include "bot/finder/memo.h"
#include "bot/finder/tile.h"
#include "bot/pc/stock.h"

namespace tsumeru::bot::finder {
namespace {

/// Routes soon meet again, so it makes a graph of the positions, one piece at a time.
class RenSearch {
 public:
  RenSearch(const RenQuestion& question, const Host& host)
      : question_(question), mover_(question.handling), crew_(host) {}

  RenAnswer answer() {
    RenAnswer answer;
    const bool holds = question_.handling.holds && !question_.queue.empty();
    levels_.push_back({{field_of(question_.board), holds ? piece_at_place(0) : std::nullopt, 1}});
    while (!levels_.back().empty() && !crew_.has_ended()) add_level(holds);
    if (levels_.back().empty()) levels_.pop_back();
    answer.ending = crew_.ending();

    answer.counts.resize(levels_.size());
    for (std::size_t length = levels_.size() - 1; length > 0; --length) {
      for (const Position& position : levels_[length]) {
        if (position.goes_on) continue;
        add_up(answer.counts[length], position.routes);
        std::vector<Piece> route(length);
        list_routes(position, length, route, answer.routes);
      }
    }
    return answer;
  }

 private:
  struct Position {
    Field board;
    std::optional<PieceType> held;
    /// How many lead here.
    std::int64_t routes = 0;
    /// The last of the steps that lead here.
    int step = -1;
    bool goes_on = false;
  };

  struct Step {
    Piece piece;
    int from;
    /// Another that leads to the same position.
    int sibling;
  };

  struct Move {
    Field board;
    Piece piece;
    std::optional<PieceType> held;
    int from;
  };

  static void add_up(std::int64_t& sum, std::int64_t more) {
    sum += std::min(more, std::numeric_limits<std::int64_t>::max() - sum);
  }

  std::optional<PieceType> piece_at_place(std::size_t place) const {
    if (place >= question_.queue.size()) return std::nullopt;
    return question_.queue[place];
  }

  /// Adds the placements of one piece that clear a line.
  void list_moves(int from, PieceType type, std::optional<PieceType> held,
                  std::vector<Move>& moves) const {
    const Field& board = levels_.back()[from].board;
    const Spots<Field> landings = mover_.landings(board, type);
    for (int facing = 0; facing < distinct_orientations(type); ++facing) {
      for_each_cell(landings[facing], [&](Point spot) {
        Move move{board, piece_at(type, Orientation(facing), spot), held, from};
        if (move.piece.y + move.piece.shape().high.y < Field::rows &&
            lock(move.board, move.piece) > 0) {
          moves.push_back(move);
        }
      });
    }
  }

  /// For each of a few jobs, the moves from its share of the last level.
  std::vector<std::vector<Move>> all_moves(std::optional<PieceType> next) {
    constexpr std::size_t job_size = 256;
    const std::vector<Position>& level = levels_.back();
    std::vector<std::vector<Move>> moves((level.size() + job_size - 1) / job_size);
    const double length = question_.queue.size() + 1;
    crew_.set_stage((levels_.size() - 1) / length, levels_.size() / length);
    crew_.run(moves.size(), [&] {
      for (std::size_t job = 0; crew_.take(job);) {
        const std::size_t end = std::min((job + 1) * job_size, level.size());
        for (std::size_t from = job * job_size; from < end; ++from) {
          const std::optional<PieceType> held = level[from].held;
          if (next) list_moves(from, *next, held, moves[job]);
          if (held && held != next) list_moves(from, *held, next, moves[job]);
        }
        crew_.spend(moves[job].size() * 2 * (sizeof(Position) + sizeof(Step)));
      }
    });
    return moves;
  }

  void add_level(bool holds) {
    std::vector<Position> level;
    Memo<std::pair<Field, std::uint64_t>, int> places;
    for (const std::vector<Move>& moves : all_moves(piece_at_place(levels_.size() - 1 + holds))) {
      for (const Move& move : moves) {
        const std::pair<Field, std::uint64_t> key{move.board,
                                                  move.held ? pc::set_of(*move.held) : 0};
        const int* known = places.find(key);
        const int place = known != nullptr ? *known : places.add(key, level.size());
        if (known == nullptr) level.push_back({move.board, move.held});
        Position& from = levels_.back()[move.from];
        from.goes_on = true;
        add_up(level[place].routes, from.routes);
        steps_.push_back({move.piece, move.from, level[place].step});
        level[place].step = static_cast<int>(steps_.size()) - 1;
      }
    }
    levels_.push_back(std::move(level));
  }

  /// Those whose first `length` pieces lead to the position, and that go on as `route` does.
  void list_routes(const Position& position, std::size_t length, std::vector<Piece>& route,
                   std::vector<std::vector<Piece>>& routes) const {
    if (length == 0) return routes.push_back(route);
    const auto most = static_cast<std::size_t>(std::max(question_.most_routes, 1));
    for (int step = position.step; step >= 0 && routes.size() < most; step = steps_[step].sibling) {
      route[length - 1] = steps_[step].piece;
      list_routes(levels_[length - 1][steps_[step].from], length - 1, route, routes);
    }
  }

  const RenQuestion& question_;
  Mover mover_;
  Crew crew_;
  /// By the number of pieces played.
  std::vector<std::vector<Position>> levels_;
  std::vector<Step> steps_;
};

}  // namespace

Result<RenAnswer> find_ren(const RenQuestion& question, const Host& host) {
  if (question.board.height() > Field::rows) {
    return fail({"the board is more than {} rows high", "盤面の高さが{}行を超えています"},
                Field::rows);
  }
  return RenSearch(question, host).answer();
}

}  // namespace tsumeru::bot::finder
