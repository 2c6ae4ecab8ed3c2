#include "bot/search.h"

#include <utility>

#include "base/random.h"

namespace tsumeru::bot {
namespace {

/// A stack above this height costs something at every piece, and more the higher it is.
constexpr int safe_height = 9;
constexpr int risk_per_square_row = line_value / 40;
/// It goes on costing for about this many pieces past the last in view, while it is dug down.
constexpr int pieces_to_dig_down = 10;
constexpr int top_out_cost = 1000 * line_value;

/// Each layer keeps enough positions to spend its nodes if they have this few placements each.
constexpr int few_placements = 24;

int risk_of(const Position& position) {
  const int excess = height_of(position.stack) + position.garbage_rows() - safe_height;
  return excess > 0 ? risk_per_square_row * excess * excess : 0;
}

/// Whether the stack, once lifted by the garbage, has a cell where pieces spawn.
bool blocks_spawn(const Position& position) {
  constexpr std::uint64_t spawn_columns = 0b0001111000;
  const int y = std::max(blocks::well_height - position.risen_rows, 0);
  if (height_of(position.stack) <= y) return false;
  return (row_of(position.stack.shadow(), y) & spawn_columns) != 0;
}

/// Returns what the lock earns.
int play(Position& position, const Placement& placement) {
  const bool locks_out = placement.piece.lowest_row() + position.risen_rows >= blocks::well_height;
  const int lines = lock(position.stack, placement.piece);
  const bool is_perfect = !position.stack.any() && position.risen_rows == 0;
  const int attack = attack_for(position.chain.add_lock(lines, placement.spin, is_perfect));
  position.incoming_rows -= std::min<int>(position.incoming_rows, attack);
  if (lines == 0) position.risen_rows += std::exchange(position.incoming_rows, 0);
  const bool tops_out = locks_out || blocks_spawn(position);
  return attack * line_value - risk_of(position) - (tops_out ? top_out_cost : 0);
}

}  // namespace

Search::Search(const blocks::Snapshot& snapshot, const SearchOptions& options)
    : snapshot_(snapshot), options_(options) {
  if (!snapshot.active) return;
  options_.nodes = std::clamp(options.nodes, 1, most_nodes);
  start_ = {resized<Stack>(field_of(snapshot.board)), snapshot.chain, snapshot.held,
            static_cast<std::uint8_t>(std::min(snapshot.incoming_rows, blocks::well_height))};
  if (!snapshot.rules.hold) start_.spare.reset();

  // An empty hold offers the same choices as holding the active piece and playing the next.
  const bool fills_hold = snapshot.can_hold && !snapshot.held && snapshot.preview_count > 0;
  if (fills_hold) {
    start_.spare = snapshot.active->type;
  } else {
    queue_.push_back(snapshot.active->type);
  }
  const int previews = std::clamp(options.previews, fills_hold ? 1 : 0, snapshot.preview_count);
  for (int index = 0; index < previews; ++index) queue_.push_back(snapshot.previews[index]);

  const int layer_nodes = options_.nodes / std::max(static_cast<int>(queue_.size()) - 1, 1);
  width_ = layer_nodes / few_placements + 1;
  seen_.resize(std::bit_ceil(static_cast<unsigned>(layer_nodes) + 256));
}

bool Search::run(int nodes) {
  const int stop_at = nodes_ + std::min(nodes, most_nodes);
  while (!is_done() && nodes_ < stop_at) {
    if (depth_ == 0) {
      expand_start();
    } else {
      expand(beam_[expanded_++]);
    }
    if (expanded_ == beam_.size() || nodes_ >= layer_ends_at_) end_layer();
  }
  return is_done();
}

std::optional<Move> Search::best_move() const {
  if (beam_.empty()) return std::nullopt;
  const auto& [holds, start, placement] = first_moves_[beam_.front().first_move];
  Route route = *route_to(snapshot_.board, start, placement, snapshot_.rules.half_turns);
  if (holds) route.commands.insert(route.commands.begin(), blocks::Command::hold);
  return Move{holds, {route.piece, placement.spin}, std::move(route.commands), beam_.front().value};
}

std::vector<Position> Search::endings() const {
  std::vector<Position> positions;
  positions.reserve(beam_.size());
  for (const Node& node : beam_) positions.push_back(node.position);
  return positions;
}

bool Search::is_better(const Node& a, const Node& b) {
  return a.value != b.value ? a.value > b.value : a.serial < b.serial;
}

void Search::end_layer() {
  const int layers = static_cast<int>(queue_.size());
  if (children_.empty()) {
    depth_ = layers;
    return;
  }
  std::sort_heap(children_.begin(), children_.end(), is_better);
  beam_.swap(children_);
  children_.clear();
  expanded_ = 0;
  beam_depth_ = ++depth_;
  if (nodes_ >= options_.nodes) depth_ = layers;
  if (depth_ < layers) layer_ends_at_ = nodes_ + (options_.nodes - nodes_) / (layers - depth_);
}

void Search::expand_start() {
  const Piece& active = *snapshot_.active;
  const bool fills_hold = start_.spare && !snapshot_.held;
  const auto other = fills_hold ? queue_[0] : start_.spare;
  add_first_moves(active, false, other);
  if (other && snapshot_.can_hold) {
    add_first_moves(game_spawn(field_of(snapshot_.board), *other), true, active.type);
  }
}

void Search::add_first_moves(const Piece& start, bool holds, std::optional<PieceType> spare) {
  find_placements(field_of(snapshot_.board), start);
  for (const Placement& placement : placements_) {
    const auto& only = options_.first_move;
    if (only && placement != Placement{canonical(only->piece), only->spin}) continue;
    Node node{.position = start_, .first_move = static_cast<int>(first_moves_.size())};
    node.position.spare = spare;
    node.earned = Random(options_.seed + mix(node.first_move))
                      .between(-options_.misjudgement, options_.misjudgement);
    first_moves_.push_back({holds, start, placement});
    add_child(node, placement);
  }
}

void Search::expand(const Node& parent) {
  const auto field = resized<TallField>(parent.position.stack);
  const auto add_children = [&](const Node& node, PieceType type) {
    find_placements(field, game_spawn(field, type));
    for (const Placement& placement : placements_) add_child(node, placement);
  };
  const PieceType next = queue_[depth_];
  add_children(parent, next);
  if (const auto spare = parent.position.spare; spare && spare != next) {
    Node swapped = parent;
    swapped.position.spare = next;
    add_children(swapped, *spare);
  }
}

void Search::find_placements(const TallField& field, const Piece& start) {
  list_placements(field, start, snapshot_.rules.half_turns, placements_);
  if (options_.soft_drops) return;
  const TallField covered = field.shadow();
  const auto needs_soft_drop = [&](const Placement& placement) {
    return placement.spin != Spin::none || overlaps(covered, placement.piece);
  };
  // A piece that is already under a roof may have nothing else.
  if (!std::all_of(placements_.begin(), placements_.end(), needs_soft_drop)) {
    std::erase_if(placements_, needs_soft_drop);
  }
}

void Search::add_child(Node node, const Placement& placement) {
  node.serial = nodes_++;
  node.earned += play(node.position, placement);
  if (!is_new(node)) return;
  node.value = node.earned + evaluate(node.position, *options_.weights) -
               pieces_to_dig_down * risk_of(node.position);
  keep_if_good(node);
}

/// Different orders of the same pieces often meet.
bool Search::is_new(const Node& node) {
  const Position& position = node.position;
  std::uint64_t hash = node.earned;
  hash = hash * 8 + static_cast<int>(position.spare.value_or(PieceType::I));
  hash = hash * 8 + depth_;
  hash = hash * 64 + position.chain.clears_in_a_row * 2 + (position.chain.after_hard_clear ? 1 : 0);
  const auto& words = position.stack.words;
  hash = mix(mix(mix(hash) + words[0]) + words[1] + mix(words[2] + (words[3] << 24)));
  const auto check = static_cast<std::uint32_t>(hash >> 32);
  return std::exchange(seen_[hash & (seen_.size() - 1)], check) != check;
}

void Search::keep_if_good(const Node& node) {
  if (children_.size() == width_) {
    if (!is_better(node, children_.front())) return;
    std::pop_heap(children_.begin(), children_.end(), is_better);
    children_.pop_back();
  }
  children_.push_back(node);
  std::push_heap(children_.begin(), children_.end(), is_better);
}

}  // namespace tsumeru::bot
