#include "bot/finder/ren.h"

#include <algorithm>
#include <optional>

#include "bot/finder/crew.h"
#include "bot/finder/memo.h"
#include "bot/finder/tile.h"
#include "bot/pc/stock.h"

namespace tsumeru::bot::finder {
namespace {

using Gaps = std::array<Field, 5>;

/// By its length, the first cell of each gap that is all that a row lacks. No row is full.
Gaps last_gaps(const Field& board) {
  const Field empty = ~board;
  // Adding one to a row carries up to its first empty cell.
  Field firsts;
  for (int word = 0; word < Field::word_count; ++word)
    firsts.words[word] = (board.words[word] + left_column) & empty.words[word];
  Gaps gaps{};
  Field cells = firsts;
  Field filled = board;
  Field shorter;
  for (int length = 1; length <= 4; ++length) {
    filled |= cells;
    cells = cells.moved({1, 0}) & empty;
    for (int word = 0; word < Field::word_count; ++word)
      gaps[length].words[word] = full_rows_of(filled.words[word]) * bottom_row & firsts.words[word];
    gaps[length] -= shorter;
    shorter |= gaps[length];
  }
  return gaps;
}

/// Of these landings, those that fill one of the gaps.
template <class Type>
TSUMERU_FLATTEN Spots<Field> clearing(Spots<Field> landings, const Gaps& gaps, Type type) {
#pragma GCC unroll 4
  for (int facing = 0; facing < 4; ++facing) {
    if (facing == distinct_orientations(type)) break;
    Field spots;
#pragma GCC unroll 4
    for (int y = 0; y < 4; ++y) {
      const std::uint64_t cells = shape_cells(type, Orientation(facing)) >> y * columns;
      if (cells == 0) break;
      const int x = std::countr_zero(cells);
      spots |= gaps[std::countr_one(cells >> x)].moved({-x, -y});
    }
    landings[facing] &= spots;
  }
  return landings;
}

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
  void list_moves(std::size_t from, const Gaps& gaps, PieceType type, std::optional<PieceType> held,
                  std::vector<Position>& moves) const {
    const Field& board = levels_.back()[from].board;
    const bool is_usual = mover_.has_srs_kicks() && question_.handling.drop == Drop::soft;
    const Spots<Field> landings = with_fixed(type, [&](auto fixed) {
      return clearing(is_usual ? landings_from_above(board, fixed) : mover_.landings(board, type),
                      gaps, fixed);
    });
    for (int facing = 0; facing < distinct_orientations(type); ++facing) {
      for_each_cell(landings[facing], [&](Point spot) {
        const Piece piece = piece_at(type, Orientation(facing), spot);
        if (piece.y + piece.shape().high.y >= Field::rows) return;
        moves.push_back({board, held, false, piece, from});
        lock(moves.back().board, piece);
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
          const Gaps gaps = last_gaps(level[from].board);
          if (next) list_moves(from, gaps, *next, held, moves[job]);
          if (held && held != next) list_moves(from, gaps, *held, next, moves[job]);
        }
        crew_.spend(4 * moves[job].size() * sizeof(Position));
      }
    });
    return moves;
  }

  std::vector<Position> next_level() {
    const bool is_last = levels_.size() == question_.queue.size();
    std::vector<Position> level;
    seen_.clear();
    for (const std::vector<Position>& moves : all_moves()) {
      for (const Position& move : moves) {
        levels_.back()[move.from].goes_on = true;
        const std::pair key{move.board, std::uint64_t{move.held ? pc::set_of(*move.held) : 0}};
        if (is_last || seen_.is_new(key)) level.push_back(move);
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
  /// The boards and holds of the level being made.
  Memo<std::pair<Field, std::uint64_t>, bool> seen_;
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
