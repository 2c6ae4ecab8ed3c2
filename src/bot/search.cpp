#include "bot/search.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/hash.h"
#include "base/random.h"
#include "blocks/moves.h"
#include "bot/route.h"
#include "bot/style.h"

namespace tsumeru::bot {
namespace {

/// A board filled above this height costs something at every piece, and more the higher it is.
constexpr int safe_height = 9;
constexpr int top_out_cost = 1000 * line_value;

/// Each layer keeps enough positions to spend its nodes if they have this few placements each.
constexpr int few_placements = 24;

// What the search needs of a board, in its two forms: as bits, and as the game's own.

int height_of(const blocks::Board& board) { return board.height(); }
using bot::height_of;
using bot::lock;

int lock(blocks::Board& board, const Piece& piece) {
  board.place(piece);
  const blocks::RowSet rows = board.full_rows();
  board.remove_rows(rows);
  return std::popcount(rows);
}

/// Of the cells that have a block at or above them.
std::uint64_t shadow_row(const PlanBits& board, int y) { return row_of(board.shadow(), y); }
std::uint64_t shadow_row(const blocks::Board& board, int y) {
  return y >= board.height() ? 0 : board.row(y) | shadow_row(board, y + 1);
}

int value_of(const Position& position, const Weights& weights) {
  return evaluate(position, weights);
}
int value_of(const PositionOn<blocks::Board>& position, const Weights& weights) {
  // A cell that is worth keeping makes it wait for quads.
  const bool waits = weights[terms::cell.first] > 0 && !position.board.wraps();
  return evaluate_plainly(position.board) +
         (waits ? position.board.cell_count() * line_value / position.board.width() : 0);
}

std::uint64_t mixed_with(std::uint64_t hash, const PlanBits& board) {
  const auto& words = board.words;
  return mix(mix(mix(hash) + words[0]) + words[1] + mix(words[2] + (words[3] << 24)));
}
std::uint64_t mixed_with(std::uint64_t hash, const blocks::Board& board) {
  for (int y = 0; y < board.height(); ++y) hash = mix(hash) + board.row(y);
  return mix(hash);
}

TallBits whole(const PlanBits& board) { return resized<TallBits>(board); }
const blocks::Board& whole(const blocks::Board& board) { return board; }

bool is_covered(const TallBits& board, const Piece& piece) {
  return overlaps(board.shadow(), piece);
}
bool is_covered(const blocks::Board& board, const Piece& piece) {
  const blocks::Cells cells = board.cells_of(piece);
  return std::any_of(cells.begin(), cells.end(), [&board](Point cell) {
    return (shadow_row(board, cell.y) >> cell.x & 1) != 0;
  });
}

/// The bitboards grade only a T's spins. A piece that is stuck where it lands came by a turn.
void grade_other_spins(const TallBits& board, blocks::Spins spins,
                       std::vector<Placement>& placements) {
  for (Placement& placement : placements) {
    const Piece& piece = placement.piece;
    const bool is_stuck =
        piece.type != PieceType::T && overlaps(board, piece.moved({0, 1})) &&
        (spot_of(piece).x == 0 || overlaps(board, piece.moved({-1, 0}))) &&
        (piece.x + piece.shape().high.x == columns - 1 || overlaps(board, piece.moved({1, 0})));
    if (is_stuck) placement.spin = spins == blocks::Spins::all ? Spin::full : Spin::mini;
  }
}

template <class AnyBoard>
int risk_of(const PositionOn<AnyBoard>& position, const Style& style) {
  const int excess = height_of(position.board) + position.garbage_rows() - safe_height;
  return excess > 0 ? style.risk_per_square_row * excess * excess : 0;
}

/// Whether the board, once lifted by the garbage, has a cell where pieces spawn.
template <class AnyBoard>
bool blocks_spawn(const PositionOn<AnyBoard>& position, int width) {
  const int y = std::max(blocks::well_height - position.risen_rows, 0);
  if (height_of(position.board) <= y) return false;
  return (shadow_row(position.board, y) >> (width - 4) / 2 & 0b1111) != 0;
}

/// Returns what the lock earns, before its risk.
template <class AnyBoard>
int play(PositionOn<AnyBoard>& position, const Placement& placement, const blocks::Rules& rules) {
  const bool locks_out = placement.piece.lowest_row() + position.risen_rows >= blocks::well_height;
  const int lines = lock(position.board, placement.piece);
  const bool is_perfect = position.risen_rows == 0 && lines > 0 && height_of(position.board) == 0;
  const int attack =
      attack_for(position.chain.add_lock(lines, placement.spin, is_perfect), rules.attack);
  position.incoming_rows -= std::min<int>(position.incoming_rows, attack);
  if (lines == 0) position.risen_rows += std::exchange(position.incoming_rows, 0);
  const bool tops_out = locks_out || blocks_spawn(position, rules.width);
  return (plays_for_attack(rules) ? attack * line_value : 0) - (tops_out ? top_out_cost : 0);
}

}  // namespace

template <class AnyBoard>
class Search::Beam final : public AnyBeam {
 public:
  Beam(const blocks::Snapshot& snapshot, const SearchOptions& options, const AnyBoard& board)
      : snapshot_(snapshot),
        options_(options),
        style_(style_for(snapshot.rules, options.has_opponent && has_bits)),
        gravity_(gravity_of(snapshot.rules, snapshot.stats.level)),
        start_{board, snapshot.chain, snapshot.rules.hold ? snapshot.held : std::nullopt,
               static_cast<std::uint8_t>(std::min(snapshot.incoming_rows, blocks::well_height))} {
    if (!snapshot.active) return;
    options_.nodes = std::clamp(options.nodes, 1, most_nodes);
    if (options.weights != nullptr) style_.weights = options.weights;
    // An empty hold offers the same choices as holding the active piece and playing the next.
    const bool fills_hold = snapshot.can_hold && !snapshot.held && snapshot.preview_count > 0;
    if (fills_hold) {
      start_.spare = snapshot.active->type;
    } else {
      queue_.push_back(snapshot.active->type);
    }
    const int previews = std::clamp(options.previews, fills_hold ? 1 : 0, snapshot.preview_count);
    for (int index = 0; index < previews; ++index) queue_.push_back(snapshot.previews[index]);

    const int layer_nodes = options_.nodes / std::max(layers() - 1, 1);
    width_ = layer_nodes / few_placements + 1;
    seen_.resize(std::bit_ceil(static_cast<unsigned>(layer_nodes) + 256));
  }

  bool run(int more_nodes) override {
    const int stop_at = nodes + std::min(more_nodes, most_nodes);
    while (!is_done() && nodes < stop_at) {
      if (layer_ == 0) {
        expand_start();
      } else {
        expand(beam_[expanded_++]);
      }
      if (expanded_ == beam_.size() || nodes >= layer_ends_at_) end_layer();
    }
    return is_done();
  }

  bool is_done() const override { return layer_ == layers(); }
  const blocks::Board& board() const override { return snapshot_.board; }

  std::optional<Move> best_move() const override {
    if (beam_.empty()) return std::nullopt;
    const auto& [holds, start, placement] = first_moves_[best_first_move()];
    Route route = *route_to(snapshot_.board, start, placement, snapshot_.rules, gravity_);
    if (holds) route.commands.insert(route.commands.begin(), blocks::Command::hold);
    return Move{
        holds, {route.piece, placement.spin}, std::move(route.commands), beam_.front().value};
  }

  std::vector<Position> endings() const override {
    std::vector<Position> positions;
    if constexpr (has_bits) {
      for (const Node& node : beam_) positions.push_back(node.position);
    }
    return positions;
  }

 private:
  static constexpr bool has_bits = std::is_same_v<AnyBoard, PlanBits>;

  struct Node {
    PositionOn<AnyBoard> position;
    int earned = 0;  ///< On the way here.
    int value = 0;   ///< That, and what the position promises.
    int serial = 0;  ///< Settles ties.
    int first_move = 0;
  };

  struct FirstMove {
    bool holds;
    Piece start;
    Placement placement;
  };

  static bool is_better(const Node& a, const Node& b) {
    return a.value != b.value ? a.value > b.value : a.serial < b.serial;
  }

  int layers() const { return static_cast<int>(queue_.size()); }

  int best_first_move() const {
    if (style_.doubt == 0) return beam_.front().first_move;
    constexpr int most_halvings = 24;
    std::vector<std::int64_t> votes(first_moves_.size());
    for (const Node& node : beam_) {
      const auto [halvings, rest] = std::div(beam_.front().value - node.value, style_.doubt);
      if (halvings > most_halvings) break;
      votes[node.first_move] += std::int64_t{2 * style_.doubt - rest} << (most_halvings - halvings);
    }
    return static_cast<int>(std::max_element(votes.begin(), votes.end()) - votes.begin());
  }

  void end_layer() {
    if (children_.empty()) {
      layer_ = layers();
      return;
    }
    std::sort_heap(children_.begin(), children_.end(), is_better);
    beam_.swap(children_);
    children_.clear();
    expanded_ = 0;
    depth = ++layer_;
    if (nodes >= options_.nodes) layer_ = layers();
    if (!is_done()) layer_ends_at_ = nodes + (options_.nodes - nodes) / (layers() - layer_);
  }

  void expand_start() {
    const Piece& active = *snapshot_.active;
    const bool fills_hold = start_.spare && !snapshot_.held;
    const auto other = fills_hold ? queue_[0] : start_.spare;
    add_first_moves(active, false, other);
    if (other && snapshot_.can_hold)
      add_first_moves(entry_of(snapshot_.board, *other, snapshot_.rules.rotation), true,
                      active.type);
  }

  void add_first_moves(const Piece& start, bool holds, std::optional<PieceType> spare) {
    if (has_bits && is_tuned_for(snapshot_.rules)) {
      list_placements(bits_of(snapshot_.board), start, snapshot_.rules.half_turns, placements_);
    } else {
      walk_placements(snapshot_.board, start, snapshot_.rules, placements_, gravity_);
    }
    if (!options_.soft_drops) keep_hard_drops(snapshot_.board);
    for (const Placement& placement : placements_) {
      const auto& only = options_.first_move;
      if (only && placement != plain_form(snapshot_.board, *only)) continue;
      Node node{.position = start_, .first_move = static_cast<int>(first_moves_.size())};
      node.position.spare = spare;
      node.earned = Random(options_.seed + mix(node.first_move))
                        .between(-options_.misjudgement, options_.misjudgement);
      first_moves_.push_back({holds, start, placement});
      add_child(node, placement);
    }
  }

  void expand(const Node& parent) {
    const auto& board = whole(parent.position.board);
    const auto add_children = [&](const Node& node, PieceType type) {
      find_later_placements(board, type);
      for (const Placement& placement : placements_) add_child(node, placement);
    };
    const PieceType next = queue_[layer_];
    add_children(parent, next);
    if (const auto spare = parent.position.spare; spare && spare != next) {
      Node swapped = parent;
      swapped.position.spare = next;
      add_children(swapped, *spare);
    }
  }

  /// Only the first move has to be exact. Under other kicks than SRS's, these are a guess.
  void find_later_placements(const TallBits& board, PieceType type) {
    const blocks::Rules& rules = snapshot_.rules;
    list_placements(board, game_spawn(board, type), rules.half_turns, placements_);
    if (!options_.soft_drops || !has_t_spins(rules)) {
      keep_hard_drops(board);
    } else if (rules.spins != blocks::Spins::t) {
      grade_other_spins(board, rules.spins, placements_);
    }
  }

  void find_later_placements(const blocks::Board& board, PieceType type) {
    walk_placements(board, entry_of(board, type, snapshot_.rules.rotation), snapshot_.rules,
                    placements_, gravity_);
    if (!options_.soft_drops) keep_hard_drops(board);
  }

  template <class WholeBoard>
  void keep_hard_drops(const WholeBoard& board) {
    const auto needs_soft_drop = [&board](const Placement& placement) {
      return placement.spin != Spin::none || is_covered(board, placement.piece);
    };
    // A piece that is already under a roof may have nothing else.
    if (!std::all_of(placements_.begin(), placements_.end(), needs_soft_drop)) {
      std::erase_if(placements_, needs_soft_drop);
    }
  }

  void add_child(Node node, const Placement& placement) {
    node.serial = nodes++;
    node.earned += play(node.position, placement, snapshot_.rules);
    const int risk = risk_of(node.position, style_);
    node.earned -= risk;
    if (!is_new(node)) return;
    node.value =
        node.earned + value_of(node.position, *style_.weights) - style_.pieces_to_dig_down * risk;
    keep_if_good(node);
  }

  /// Different orders of the same pieces often meet.
  bool is_new(const Node& node) {
    const auto& position = node.position;
    std::uint64_t hash = node.earned;
    hash = hash * 8 + static_cast<int>(position.spare.value_or(PieceType::I));
    hash = hash * 8 + layer_;
    hash =
        hash * 64 + position.chain.clears_in_a_row * 2 + (position.chain.after_hard_clear ? 1 : 0);
    hash = mixed_with(hash, position.board);
    const auto check = static_cast<std::uint32_t>(hash >> 32);
    return std::exchange(seen_[hash & (seen_.size() - 1)], check) != check;
  }

  void keep_if_good(const Node& node) {
    if (children_.size() == width_) {
      if (!is_better(node, children_.front())) return;
      std::pop_heap(children_.begin(), children_.end(), is_better);
      children_.pop_back();
    }
    children_.push_back(node);
    std::push_heap(children_.begin(), children_.end(), is_better);
  }

  blocks::Snapshot snapshot_;
  SearchOptions options_;
  Style style_;
  Gravity gravity_;
  PositionOn<AnyBoard> start_;
  /// The piece that each layer may play in place of the spare one.
  std::vector<PieceType> queue_;
  std::vector<FirstMove> first_moves_;

  int layer_ = 0;
  /// The last finished layer, best first.
  std::vector<Node> beam_;
  std::size_t expanded_ = 0;
  int layer_ends_at_ = 0;  ///< In nodes.

  /// The layer being built, as a heap with the worst on top.
  std::vector<Node> children_;
  std::size_t width_ = 0;
  /// Hashes of the positions met, by their low bits.
  std::vector<std::uint32_t> seen_;
  std::vector<Placement> placements_;
};

Search::Search(const blocks::Snapshot& snapshot, const SearchOptions& options) {
  if (snapshot.rules.width == columns &&
      gravity_of(snapshot.rules, snapshot.stats.level) == Gravity::ignored) {
    beam_ = std::make_unique<Beam<PlanBits>>(snapshot, options,
                                             resized<PlanBits>(bits_of(snapshot.board)));
  } else {
    beam_ = std::make_unique<Beam<blocks::Board>>(snapshot, options, snapshot.board);
  }
}

Review::Review(const blocks::Snapshot& snapshot, const Placement& played, int nodes)
    : free_(snapshot, {.nodes = nodes}),
      after_played_(snapshot, {.nodes = nodes, .first_move = played}) {}

bool Review::run(int nodes) {
  (free_.is_done() ? after_played_ : free_).run(nodes);
  return free_.is_done() && after_played_.is_done();
}

std::optional<Judgement> Review::judgement() const {
  if (!after_played_.is_done()) return std::nullopt;
  const auto best = free_.best_move();
  const auto played = after_played_.best_move();
  if (!best || !played) return std::nullopt;
  // The second search gives one move all its nodes, so it may find more than the first did.
  if (played->value >= best->value || played->placement == best->placement)
    return Judgement{*played};
  return Judgement{*best, std::min(best->value - played->value, greatest_cost)};
}

}  // namespace tsumeru::bot
