#include "bot/finder/ren.h"

#include <algorithm>
#include <optional>

#include "bot/finder/crew.h"
#include "bot/finder/memo.h"
#include "bot/finder/tile.h"
#include "bot/pc/stock.h"

namespace tsumeru::bot::finder {
namespace {

/// Goes one piece at a time through all the positions that clears in a row lead to.
class RenSearch {
 public:
  RenSearch(const RenQuestion& question, const Host& host)
      : question_(question), mover_(question.handling), crew_(host) {}

  RenAnswer answer() {
    Position start{field_of(question_.board)};
    clear_full_rows(start.board);
    if (question_.handling.holds) start.held = piece_at_place(0);
    for (std::vector<Position> level{start}; !level.empty(); level = next_level())
      levels_.push_back(std::move(level));

    RenAnswer answer{crew_.ending(), std::vector<std::int64_t>(levels_.size())};
    for (std::size_t length = levels_.size() - 1; length > 0; --length) {
      for (const Position& position : levels_[length]) {
        if (position.goes_on) continue;
        ++answer.counts[length];
        if (static_cast<int>(answer.routes.size()) < question_.most_routes)
          answer.routes.push_back(route_to(position, length));
      }
    }
    return answer;
  }

 private:
  struct Position {
    Field board;
    std::optional<PieceType> held;
    bool goes_on = false;
    /// The first move that was found to lead here, and from which of the level before.
    Piece piece;
    std::size_t from = 0;
  };

  std::optional<PieceType> piece_at_place(std::size_t place) const {
    if (place >= question_.queue.size()) return std::nullopt;
    return question_.queue[place];
  }

  /// Adds the placements of one piece that clear a line.
  void list_moves(std::size_t from, PieceType type, std::optional<PieceType> held,
                  std::vector<Position>& moves) const {
    const Field& board = levels_.back()[from].board;
    const Spots<Field> landings = mover_.landings(board, type);
    for (int facing = 0; facing < distinct_orientations(type); ++facing) {
      for_each_cell(landings[facing], [&](Point spot) {
        const Piece piece = piece_at(type, Orientation(facing), spot);
        Field after = board;
        if (piece.y + piece.shape().high.y < Field::rows && lock(after, piece) > 0)
          moves.push_back({after, held, false, piece, from});
      });
    }
  }

  /// For each of some jobs, the moves from its share of the last level.
  std::vector<std::vector<Position>> all_moves() {
    constexpr std::size_t job_size = 256;
    const std::vector<Position>& level = levels_.back();
    const std::size_t played = levels_.size() - 1;
    const std::optional<PieceType> next = piece_at_place(played + int{question_.handling.holds});
    std::vector<std::vector<Position>> moves((level.size() + job_size - 1) / job_size);
    const auto stages = static_cast<double>(question_.queue.size() + 1);
    crew_.set_stage(played / stages, (played + 1) / stages);
    crew_.run(moves.size(), [&] {
      for (std::size_t job = 0; crew_.take(job);) {
        const std::size_t end = std::min((job + 1) * job_size, level.size());
        for (std::size_t from = job * job_size; from < end; ++from) {
          const std::optional<PieceType> held = level[from].held;
          if (next) list_moves(from, *next, held, moves[job]);
          if (held && held != next) list_moves(from, *held, next, moves[job]);
        }
        crew_.spend(4 * moves[job].size() * sizeof(Position));
      }
    });
    return moves;
  }

  std::vector<Position> next_level() {
    const bool is_last = levels_.size() == question_.queue.size();
    std::vector<Position> level;
    Memo<std::pair<Field, std::uint64_t>, bool> seen;
    for (const std::vector<Position>& moves : all_moves()) {
      for (const Position& move : moves) {
        levels_.back()[move.from].goes_on = true;
        const std::pair key{move.board, std::uint64_t{move.held ? pc::set_of(*move.held) : 0}};
        if (is_last || seen.is_new(key)) level.push_back(move);
      }
    }
    return level;
  }

  std::vector<Piece> route_to(const Position& end, std::size_t length) const {
    std::vector<Piece> route(length);
    for (const Position* position = &end; length > 0; position = &levels_[length][position->from])
      route[--length] = position->piece;
    return route;
  }

  const RenQuestion& question_;
  Mover mover_;
  Crew crew_;
  /// By the number of pieces played.
  std::vector<std::vector<Position>> levels_;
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
