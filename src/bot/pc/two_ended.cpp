#include "bot/pc/two_ended.h"

#include <algorithm>

namespace tsumeru::bot::pc {
namespace {

using TwelveRows = TallTiler::Bits;

/// In the finder's nodes.
constexpr int listing_work = 40;
/// Costs differ by about this much between a good move and a bad one.
constexpr int most_noise = 32;
/// About 20 ms.
constexpr int most_tiler_steps = 100'000;

/// A bit for each row that has any of the cells.
unsigned rows_with(const TwelveRows& cells) {
  unsigned rows = 0;
  for (int y = 0; y < TwelveRows::rows; ++y) rows |= unsigned{row_of(cells, y) != 0} << y;
  return rows;
}

/// Just these rows, closed up.
TwelveRows only_rows(const TwelveRows& cells, unsigned rows) {
  TwelveRows kept;
  for (int y = 0; rows != 0; rows &= rows - 1)
    add_cells(kept, row_of(cells, std::countr_zero(rows)), {0, y++});
  return kept;
}

/// Calls `visit(cells)` for each way to add the outline's slices from `slice` on to those `laid`:
/// within `room`, at `from` or above it, and with none of the `lasting_rows` between them.
template <class Visit>
void for_each_split(const Outline& outline, int slice, Point from, const TwelveRows& room,
                    unsigned lasting_rows, const TwelveRows& laid, const Visit& visit) {
  if (slice == outline.height) return visit(laid);
  const std::uint64_t cells = std::uint64_t{outline.slices[slice]} << from.x;
  for (int y = from.y; y < TwelveRows::rows; ++y) {
    if ((cells & ~row_of(room, y)) == 0) {
      TwelveRows more = laid;
      add_cells(more, cells, {0, y});
      for_each_split(outline, slice + 1, {from.x, y + 1}, room, lasting_rows, more, visit);
    }
    if (slice > 0 && (lasting_rows >> y & 1) != 0) break;
  }
}

}  // namespace

TwoEndedSearch::Memory::Memory(std::size_t most_bytes)
    : tiler_(most_bytes / 2), dead_ends_(most_bytes / 4 / sizeof(Position) + 1) {}

TwoEndedSearch::TwoEndedSearch(Deal deal, int backward_turns, Memory& memory, Random* random)
    : deal_(std::move(deal)), backward_turns_(backward_turns), memory_(&memory), random_(random) {
  deal_.pieces.resize(deal_.turns + 1, no_piece);
  Position start{.board = resized<Bits>(deal_.region.board),
                 .lines = static_cast<std::uint8_t>(deal_.region.lines),
                 .kept_before = deal_.pieces[0]};
  for (const PieceType type : deal_.pieces) start.stock = start.stock.with(type);
  turns_.reserve(deal_.turns);
  begin_turn(start);
}

bool TwoEndedSearch::step() {
  ++memory_->work_;
  if (has_solution_ || turns_.empty()) return true;
  Turn& turn = turns_.back();
  if (turn.tried == turn.options.size()) {
    memory_->dead_end_for(turn.position) = turn.position;
    turns_.pop_back();
    return turns_.empty();
  }
  const Position& next = turn.options[turn.tried++].next;
  has_solution_ = static_cast<int>(turns_.size()) == deal_.turns;
  if (has_solution_) return true;
  if (memory_->dead_end_for(next) == next) return false;
  if (memory_->tiler_.may_fill(next.between(), next.stock, rows_with(next.reserved),
                               most_tiler_steps))
    begin_turn(next);
  return false;
}

double TwoEndedSearch::progress() const {
  double share = 1;
  for (auto turn = turns_.rbegin(); turn != turns_.rend(); ++turn) {
    share = turn->tried == 0 ? 0 : (turn->tried - 1 + share) / turn->options.size();
  }
  return share;
}

std::vector<Piece> TwoEndedSearch::solution() const {
  std::vector<Piece> pieces;
  if (!has_solution_) return pieces;
  for (const Turn& turn : turns_) pieces.push_back(turn.options[turn.tried - 1].piece);
  std::reverse(pieces.begin(), pieces.begin() + backward_turns_);
  std::rotate(pieces.begin(), pieces.begin() + backward_turns_, pieces.end());
  return pieces;
}

void TwoEndedSearch::begin_turn(const Position& position) {
  const int depth = static_cast<int>(turns_.size());
  Turn& turn = turns_.emplace_back(Turn{position});
  if (depth < backward_turns_) {
    list_last_moves(turn, deal_.turns - depth);
  } else {
    list_first_moves(turn, depth - backward_turns_);
  }
  if (random_ != nullptr) {
    for (Option& option : turn.options) option.cost += random_->below(most_noise);
  }
  std::stable_sort(turn.options.begin(), turn.options.end(),
                   [](const Option& a, const Option& b) { return a.cost < b.cost; });
}

/// A turn plays the piece in hand or the queue's next, and keeps the other.
void TwoEndedSearch::list_first_moves(Turn& turn, int played) {
  const Position& now = turn.position;
  const auto play = [&](PieceType type, PieceType kept) {
    if (type == no_piece || now.stock.count(type) == 0) return;
    if (played == 0 && deal_.first.value_or(type) != type) return;
    for (const Landing& move : landings(now.board, now.lines, type)) {
      const Piece piece = move.piece(type);
      Bits board = now.board;
      add_cells(board, shape_cells(type, move.orientation), spot_of(piece));
      if ((board & now.reserved).any()) continue;
      const unsigned rows = rows_with(lowest_rows<Bits>(now.lines) - board);
      turn.options.push_back(
          {{only_rows(board, rows), only_rows(now.reserved, rows), now.stock.without(type),
            static_cast<std::uint8_t>(std::popcount(rows)), kept, now.kept_after},
           piece,
           move.cost});
    }
  };
  const PieceType coming = deal_.pieces[played + 1];
  play(now.kept_before, coming);
  if (deal_.uses_hold && coming != now.kept_before) play(coming, now.kept_before);
}

/// The same backwards, for turn number `remaining`: either it played the piece that came then, or
/// it kept that and played whatever had been in hand.
void TwoEndedSearch::list_last_moves(Turn& turn, int remaining) {
  const PieceType came = deal_.pieces[remaining];
  const bool is_open = turn.position.kept_after == no_piece;
  Position next = turn.position;
  if (deal_.uses_hold && came != no_piece && came != next.kept_after)
    list_removals(turn, came, next);
  if (came != next.kept_after && !is_open) return;
  if (is_open) next.stock = next.stock.without(came);
  for (const PieceType type : blocks::all_piece_types) {
    next.kept_after = type;
    const bool is_in_order = type == deal_.pieces[remaining - 1];
    if (deal_.uses_hold ? !is_open || type != came : is_in_order) list_removals(turn, type, next);
  }
}

/// Adds each way for the piece to be the last of the turns between.
void TwoEndedSearch::list_removals(Turn& turn, PieceType type, const Position& position) {
  if (position.stock.count(type) == 0) return;
  const unsigned lasting_rows = rows_with(position.reserved);
  for (const Outline& outline : outlines) {
    for (int x = 0; x < columns && outline.type == type; ++x) {
      for_each_split(outline, 0, {x, 0}, position.between(), lasting_rows, {},
                     [&](const Bits& cells) { add_removal(turn, position, outline, x, cells); });
    }
  }
}

/// If the piece can land there, when only the rows that it and the later pieces fill are left.
void TwoEndedSearch::add_removal(Turn& turn, Position next, const Outline& outline, int x,
                                 const Bits& cells) {
  next.reserved |= cells;
  next.stock = next.stock.without(outline.type);
  const unsigned rows = rows_with(next.reserved);
  const int lines = std::popcount(rows);
  const unsigned own_rows = rows_with(cells);
  const int bottom = std::countr_zero(own_rows);
  const int y = std::popcount(rows & ((1U << bottom) - 1));
  // High pieces, and those that keep to few rows, are the likeliest to be last.
  const int cost = 2 * (next.lines + lines) - bottom - static_cast<int>(std::bit_width(own_rows));
  for (const Landing& move : landings(only_rows(~next.reserved, rows), lines, outline.type)) {
    if (move.orientation == outline.orientation && move.spot == y * columns + x)
      return turn.options.push_back({next, move.piece(outline.type), cost});
  }
}

const std::vector<Landing>& TwoEndedSearch::landings(const Bits& board, int lines, PieceType type) {
  memory_->work_ += listing_work;
  list_moves({resized<decltype(Region::board)>(board), lines}, type, deal_.movement, moves_);
  return moves_;
}

TwoEndedSearch::Position& TwoEndedSearch::Memory::dead_end_for(const Position& position) {
  std::uint64_t hash = position.stock.bits();
  for (const Bits& cells : {position.board, position.reserved}) {
    for (const std::uint64_t word : cells.words) hash = mix(hash + word);
  }
  return dead_ends_[hash % dead_ends_.size()];
}

}  // namespace tsumeru::bot::pc
