#include "teach/drafts.h"

#include <algorithm>
#include <bit>

#include "play/surface.h"

namespace tsumeru::teach {
namespace {

using blocks::Block;
using blocks::Board;
using blocks::flat_width;
using blocks::Orientation;
using blocks::Piece;
using blocks::PieceType;
using blocks::Point;

constexpr int tallest_draft = 12;

std::vector<Piece> hard_drops(const Board& board, PieceType type) {
  std::vector<Piece> drops;
  for (int facing = 0; facing < 4; ++facing) {
    for (int x = 0; x < board.width(); ++x) {
      const Piece piece{type, Orientation(facing), x, board.height() + 2};
      if (bot::canonical(piece) == piece && board.fits(piece))
        drops.push_back(dropped(board, piece));
    }
  }
  return drops;
}

/// Deals as a bag does, but lets the drafter choose the order.
class Bag {
 public:
  /// The cheapest hard drop of any piece that is left. `cost_of` gives nothing for a bad one.
  template <class Cost>
  std::optional<Piece> take_best(const Board& board, Random& random, const Cost& cost_of) {
    // A bag that is nearly empty leaves too little choice, so the next one starts early.
    if (std::popcount(left_) < 3) left_ = all & ~last_;
    std::optional<Piece> best;
    int least = INT32_MAX;
    for (const PieceType type : blocks::all_piece_types) {
      if ((left_ >> static_cast<int>(type) & 1) == 0) continue;
      for (const Piece& piece : hard_drops(board, type)) {
        const std::optional<int> cost = cost_of(piece);
        const int felt = cost ? *cost + random.below(5) : INT32_MAX;
        if (felt < least) best = piece;
        least = std::min(least, felt);
      }
    }
    if (!best) return best;
    last_ = 1U << static_cast<int>(best->type);
    left_ &= ~last_;
    return best;
  }

 private:
  static constexpr unsigned all = (1U << blocks::piece_type_count) - 1;
  unsigned left_ = all;
  unsigned last_ = 0;
};

/// A stack that grows round some cells that must stay empty. Its full rows stay until the end.
struct Mould {
  Board board = Board();
  Board kept = board;
  /// The rows that are to be filled.
  int first_row = 0;
  int end_row = 0;
  std::vector<Piece> pieces;
  Bag bag;

  bool is_kept(Point cell) const { return cell.y >= 0 && (kept.row(cell.y) >> cell.x & 1) != 0; }

  void keep_column(int x, int from_row) {
    for (int y = from_row; y < tallest_draft + 8; ++y) kept.set({x, y}, Block::garbage);
  }

  bool is_filled() const {
    for (int y = 0; y < end_row; ++y) {
      if ((board.row(y) | kept.row(y)) != board.full_row()) return false;
    }
    return true;
  }

  /// Low and snug, over no gap but a kept one.
  std::optional<int> cost_of(const Piece& piece) const {
    const blocks::Cells cells = board.cells_of(piece);
    int cost = 0;
    for (const Point cell : cells) {
      const Point below{cell.x, cell.y - 1};
      const bool is_held_up = board.is_solid(below) || is_kept(below) ||
                              std::count(cells.begin(), cells.end(), below) > 0;
      if (is_kept(cell) || cell.y >= tallest_draft || !is_held_up) return std::nullopt;
      cost += 2 * cell.y - (is_kept(below) ? 14 : board.is_solid(below) ? 2 : 0);
      for (const int side : {-1, 1}) {
        const Point beside{board.column(cell.x + side), cell.y};
        if (board.is_solid(beside) || is_kept(beside)) cost -= 3;
      }
    }
    return cost;
  }

  bool grow(Random& random) {
    const auto piece = bag.take_best(board, random, [this](const Piece& p) { return cost_of(p); });
    if (!piece) return false;
    board.place(*piece);
    pieces.push_back(*piece);
    return true;
  }

  bool fill(Random& random) {
    while (!is_filled()) {
      if (board.height() > end_row + 3 || !grow(random)) return false;
    }
    return true;
  }

  /// It slides in under a roof, and the roof stands without it.
  bool is_tuck(const Piece& piece, const Board& without) const {
    if (!play::is_under_roof(without, piece) || play::is_wedged(without, piece)) return false;
    const auto is_held_up = [&](const Piece& other) {
      const blocks::Cells cells = other.cells();
      return other == piece || std::any_of(cells.begin(), cells.end(), [&](Point cell) {
               const Point below{cell.x, cell.y - 1};
               return without.is_solid(below) && std::count(cells.begin(), cells.end(), below) == 0;
             });
    };
    const auto all = play::placements_for(without, piece.type, blocks::default_rules);
    return std::count(all.begin(), all.end(), bot::Placement{piece}) > 0 &&
           std::all_of(pieces.begin(), pieces.end(), is_held_up);
  }

  /// Takes off a piece that the rows or a roof need: a tuck, or else one with nothing on top of it.
  std::optional<PieceType> take_back(Random& random, bool as_tuck = false) {
    random.shuffle(pieces);
    for (const Piece piece : pieces) {
      Board without = board;
      bool matters = false;
      for (const Point cell : board.cells_of(piece)) {
        without.set(cell, Block::empty);
        matters = matters || cell.y < end_row || is_kept({cell.x, cell.y - 1});
      }
      if (!matters || piece.lowest_row() < first_row ||
          (as_tuck ? !is_tuck(piece, without) : play::is_under_roof(without, piece)))
        continue;
      board = without;
      std::erase(pieces, piece);
      return piece.type;
    }
    return std::nullopt;
  }

  /// The rows below the first have been cleared, as in the middle of a game.
  void clear_floor() { board.remove_rows(board.full_rows() & ((1U << first_row) - 1)); }
};

struct Draft {
  Board board = Board();
  std::vector<PieceType> queue;
  play::Goal goal;
};

/// Takes pieces back off the finished stack, until the queue has this many.
std::optional<Draft> unbuild(Mould mould, Draft draft, int pieces, Random& random) {
  while (static_cast<int>(draft.queue.size()) < pieces) {
    const std::optional<PieceType> type = mould.take_back(random);
    if (!type) return std::nullopt;
    draft.queue.insert(draft.queue.begin(), *type);
  }
  mould.clear_floor();
  draft.board = mould.board;
  for (int rows = draft.goal.perfect_clear ? 0 : random.below(3); rows > 0; --rows) {
    const int hole = random.below(draft.board.width());
    if (draft.board.is_solid({hole, 0})) draft.board.raise_garbage(hole);
  }
  return draft;
}

Mould empty_mould(const Board& board, int rows, Random& random) {
  const int floor = random.below(3);
  return {.board = board, .first_row = floor, .end_row = floor + rows};
}

std::optional<Draft> draft_stacking(const Board& empty, int pieces, Random& random) {
  const bool is_quad = pieces > 1 && !empty.wraps() && random.one_in(3);
  const int lines = is_quad ? 4 : random.between(std::min(2, pieces), std::min(4, pieces + 1));
  Mould mould = empty_mould(empty, lines, random);
  Draft draft{empty, {}, {.lines = lines}};
  if (is_quad) {
    mould.keep_column(random.one_in(2) ? flat_width - 1 : random.below(flat_width),
                      mould.first_row);
    draft.queue = {PieceType::I};
  }
  return mould.fill(random) ? unbuild(mould, draft, pieces, random) : std::nullopt;
}

/// A tuck leaves its way in open, so another piece has to finish the rows.
std::optional<Draft> draft_tuck(int pieces, Random& random) {
  Draft draft{.goal = {.lines = random.between(2, std::min(4, pieces + 1))}};
  Mould mould = empty_mould(Board(), draft.goal.lines, random);
  if (!mould.fill(random)) return std::nullopt;
  for (int after_it = random.between(1, pieces - 1); after_it >= 0; --after_it) {
    const std::optional<PieceType> type = mould.take_back(random, after_it == 0);
    if (!type) return std::nullopt;
    draft.queue.insert(draft.queue.begin(), *type);
  }
  return unbuild(mould, draft, pieces, random);
}

std::optional<Draft> draft_perfect_clear(int pieces, Random& random) {
  const int lines = random.between(pieces > 3 ? 3 : 2, 4);
  Mould mould{.first_row = lines % 2, .end_row = lines + lines % 2};
  for (int x = 0; x < flat_width; ++x) mould.keep_column(x, mould.end_row);
  if (!mould.fill(random)) return std::nullopt;
  return unbuild(mould, {.goal = {.perfect_clear = true}}, pieces, random);
}

/// Where the last piece goes, and keeps its way there open: down, maybe sideways, and a turn.
std::optional<Piece> plan_way_in(Theme theme, Mould& mould, Random& random) {
  Piece last{random.pick(blocks::all_piece_types), Orientation(random.below(4)),
             random.below(flat_width)};
  if (theme == Theme::doubles) last = {PieceType::T, Orientation::south, last.x};
  if (theme == Theme::triples) last = {PieceType::T, Orientation(1 + 2 * random.below(2)), last.x};
  if (theme == Theme::spins && (last.type == PieceType::T || last.type == PieceType::O))
    return std::nullopt;
  last.y = mould.first_row - last.shape().low.y;

  const auto turn = random.one_in(2) ? blocks::Turn::cw : blocks::Turn::ccw;
  Piece way = last;
  way.orientation = turned(turned(last.orientation, turn), blocks::Turn::half);
  const blocks::Kicks& kicks = kicks_of(blocks::default_rules).of(way.type, way.orientation, turn);
  way = way.moved(Point{} - kicks[theme == Theme::triples ? 4 : random.below(kicks.count())]);
  const int side = random.one_in(2) ? 1 : -1;
  const int slides = theme == Theme::triples || random.one_in(4) ? 1 : 0;
  const Piece entry = way.moved({side * slides, 0});
  for (const Piece& piece : {last, way, entry}) {
    if (!mould.board.fits(piece) || piece.lowest_row() < mould.first_row) return std::nullopt;
    for (const Point cell : piece.cells()) mould.kept.set(cell, Block::garbage);
  }
  for (const Point cell : entry.cells()) mould.keep_column(cell.x, cell.y);
  return last;
}

/// It ends with a spin.
std::optional<Draft> draft_slot(Theme theme, int pieces, Random& random) {
  Mould mould = empty_mould(Board(), 0, random);
  const std::optional<Piece> last = plan_way_in(theme, mould, random);
  if (!last) return std::nullopt;
  const bool is_t_spin = theme == Theme::doubles || theme == Theme::triples;
  Board rest = mould.kept;
  for (const Point cell : last->cells()) rest.set(cell, Block::empty);
  int lines = 0;
  while (rest.row(mould.first_row + lines) == 0) ++lines;
  if (lines < (theme == Theme::triples ? 3 : is_t_spin || random.one_in(2) ? 2 : 1))
    return std::nullopt;
  mould.end_row = mould.first_row + lines;
  if (!mould.fill(random)) return std::nullopt;

  const bot::Placement wanted{bot::canonical(*last),
                              is_t_spin ? blocks::Spin::full : blocks::Spin::none};
  for (int roof_pieces = 0; roof_pieces < 5; ++roof_pieces) {
    const auto all = play::placements_for(mould.board, last->type, blocks::default_rules);
    if (std::count(all.begin(), all.end(), wanted) > 0 && play::is_under_roof(mould.board, *last) &&
        (is_t_spin || play::is_wedged(mould.board, *last)))
      return unbuild(mould, {Board(), {last->type}, {lines, wanted.spin}}, pieces, random);
    if (!mould.grow(random)) break;
  }
  return std::nullopt;
}

/// Plays on from the board with whichever pieces suit the theme, and asks for what they achieve.
std::optional<Draft> play_on(Theme theme, const Board& start, int pieces, Random& random) {
  if (start.full_rows() != 0) return std::nullopt;
  blocks::Game game({.rules = puzzle_rules(false, start.wraps()), .board = start});
  Draft draft{start};
  Bag bag;
  for (int count = 0; count < pieces; ++count) {
    const Board board = game.board();
    const auto cost_of = [&](const Piece& piece) -> std::optional<int> {
      const blocks::RowSet rows = play::rows_filled_by(board, piece);
      const bool gains = theme == Theme::two_pi
                             ? blocks::closes_ring_in_gate(board.cells_of(piece), rows)
                             : rows != 0;
      if (!gains && (theme == Theme::combos || count + 1 == pieces)) return std::nullopt;
      const Board next = play::board_after(board, piece);
      if (theme == Theme::combos) return 6 * std::popcount(rows) + 2 * play::count_holes(next);
      return 3 * play::count_holes(next) + 5 * play::blocks_over_garbage(next) +
             piece.lowest_row() - (gains ? 24 : 0);
    };
    const std::optional<Piece> piece = bag.take_best(board, random, cost_of);
    if (!piece) return std::nullopt;
    draft.queue.push_back(piece->type);
    game = blocks::Game({.rules = game.rules(), .board = board, .script = {piece->type}});
    play::play_piece(game, *piece);
    if (theme == Theme::digging) draft.goal.dig += game.stats().dug;
    if (theme == Theme::combos) ++draft.goal.combo;
    if (theme == Theme::two_pi) draft.goal.lines = draft.goal.gates += game.drum().gate_clears;
  }
  if (draft.goal == play::Goal{}) return std::nullopt;
  return draft;
}

std::optional<Draft> draft_digging(const Board& empty, int pieces, Random& random) {
  Mould mould{empty};
  const int rows = random.between(3, 5);
  for (int row = 0; row < rows; ++row) {
    // Each gate clear brings the next ring's hole into the gate.
    const int in_gate = blocks::gate_left + row * blocks::quarter_columns + random.below(3);
    mould.board.raise_garbage(empty.wraps() ? in_gate % empty.width() : random.below(flat_width));
  }
  for (int junk = random.between(2, 4); junk > 0; --junk)
    mould.board.place(tidy_drop(mould.board, random.pick(blocks::all_piece_types), random));
  return play_on(empty.wraps() ? Theme::two_pi : Theme::digging, mould.board, pieces, random);
}

std::optional<Draft> draft_combo(int pieces, Random& random) {
  Mould mould = empty_mould(Board(), pieces + random.below(2), random);
  const int width = random.between(pieces > 3 ? 3 : 2, 4);
  const int left = random.one_in(2) ? flat_width - width : random.below(flat_width + 1 - width);
  for (int x = left; x < left + width; ++x) mould.keep_column(x, mould.first_row + random.below(3));
  if (!mould.fill(random)) return std::nullopt;
  mould.clear_floor();
  return play_on(Theme::combos, mould.board, pieces, random);
}

std::optional<Draft> draft_of(Theme theme, int level, int pieces, Random& random) {
  const Board drum(blocks::widest_board, true);
  switch (theme) {
    case Theme::stacking: return draft_stacking(Board(), pieces, random);
    case Theme::digging: return draft_digging(Board(), pieces, random);
    case Theme::tucks: return draft_tuck(pieces, random);
    case Theme::combos: return draft_combo(pieces, random);
    case Theme::perfect_clears: return draft_perfect_clear(pieces, random);
    case Theme::two_pi:
      return level == 1 ? draft_stacking(drum, pieces, random)
                        : draft_digging(drum, pieces, random);
    default: return draft_slot(theme, pieces, random);
  }
}

/// By theme and level: how many pieces a solution has. A negative count needs the hold: the queue
/// is out of order, and has one piece to spare.
constexpr std::array<std::array<int, level_count>, theme_count> lengths{{{2, 3, 3, 4, 5},
                                                                         {2, 2, 3, -2, 4},
                                                                         {2, 2, 3, 3, 4},
                                                                         {1, 2, 3, -3, 4},
                                                                         {1, 2, 3, -3, 4},
                                                                         {1, 2, 3, 3, 4},
                                                                         {3, 4, 5, -5, 6},
                                                                         {2, 3, 4, -4, 5},
                                                                         {2, 2, 3, 3, 4}}};

}  // namespace

blocks::Piece tidy_drop(const Board& board, PieceType type, Random& random) {
  Piece best;
  int least = INT32_MAX;
  for (const Piece& piece : hard_drops(board, type)) {
    const Board next = play::board_after(board, piece);
    const int cost = 8 * play::count_holes(next) + play::roughness_of(next) +
                     2 * piece.lowest_row() + random.below(3);
    if (cost < least) best = piece;
    least = std::min(least, cost);
  }
  return best;
}

std::optional<play::Puzzle> draft_puzzle(Theme theme, int level, Random& random) {
  const int length = lengths[static_cast<int>(theme)][level - 1];
  const bool holds = length < 0;
  const int pieces = std::abs(length);
  std::optional<Draft> draft = draft_of(theme, level, pieces, random);
  if (!draft || draft->board.full_rows() != 0 || draft->board.empty()) return std::nullopt;
  std::vector<PieceType>& queue = draft->queue;
  if (holds) {
    const int early = random.below(pieces - 1);
    std::swap(queue[early], queue[early + 1]);
    queue.push_back(random.pick(blocks::all_piece_types));
  }
  // Two bags can give a piece twice, but no more.
  for (const PieceType type : queue) {
    if (std::count(queue.begin(), queue.end(), type) > 2) return std::nullopt;
  }
  return play::Puzzle{{.rules = puzzle_rules(holds, theme == Theme::two_pi),
                       .board = draft->board,
                       .script = queue,
                       .then_bags = false},
                      draft->goal};
}

}  // namespace tsumeru::teach
