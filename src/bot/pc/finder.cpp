#include "bot/pc/finder.h"

namespace tsumeru::bot::pc {
namespace {

/// Of playing a piece before an earlier one, beside the `Landing::cost`.
constexpr int passing_cost = 12;

}  // namespace

Finder::Finder(const Target& target, const Hold& hold, std::size_t most_bytes)
    : heights_(target.heights),
      filled_cells_(target.board.cell_count()),
      hold_(hold.is_allowed ? hold : Hold{.is_allowed = false}),
      graph_(target.movement, most_bytes) {
  if (!heights_.empty()) region_.board = resized<decltype(Region::board)>(bits_of(target.board));
}

void Finder::start(std::span<const PieceType> queue) {
  pieces_.clear();
  if (hold_.piece) pieces_.push_back(*hold_.piece);
  pieces_.insert(pieces_.end(), queue.begin(), queue.end());
  next_height_ = 0;
  turns_.clear();
  solution_.clear();
  lines_ = 0;
}

bool Finder::run(std::int64_t nodes) {
  const std::int64_t last_node = nodes_searched() + nodes;
  while (!has_solution()) {
    if (graph_.is_full()) make_room();
    if (!turns_.empty()) {
      step();
    } else if (!start_next_height()) {
      break;
    }
    if (nodes_searched() >= last_node) return has_solution();
  }
  return true;
}

double Finder::progress() {
  double share = 0;
  for (auto turn = turns_.rbegin(); turn != turns_.rend(); ++turn) {
    int tried = 0;
    int all = 0;
    for (const Choice& choice : turn->choices) {
      tried += choice.next_edge;
      if (choice.is_open) all += static_cast<int>(graph_.edges(turn->position, choice.type).size());
    }
    share = (std::max(tried - 1, 0) + share) / std::max(all, 1);
  }
  return share;
}

Deal Finder::deal() const {
  Deal deal{region_, graph_.movement(), pieces_, pieces_for(region_.lines), uses_hold_};
  if (hold_.is_spent && pieces_.size() > 1) deal.first = pieces_[held_count()];
  return deal;
}

std::vector<Step> Finder::steps_for(std::span<const Piece> order) const {
  std::vector<Step> steps;
  std::size_t in_play = held_count();
  bool has_held = hold_.piece.has_value();
  for (const Piece& piece : order) {
    const bool holds = in_play >= pieces_.size() || pieces_[in_play] != piece.type;
    steps.push_back({holds, piece});
    in_play += holds && !has_held ? 2 : 1;
    has_held = has_held || holds;
  }
  return steps;
}

int Finder::queue_used() const {
  if (!has_solution()) return longest_useful_queue();
  return std::max(1, static_cast<int>(turns_.size()) + turns_.back().chosen - held_count());
}

int Finder::longest_useful_queue() const {
  if (heights_.empty()) return 0;
  const int played = pieces_for(*std::max_element(heights_.begin(), heights_.end()));
  return played + (hold_.is_allowed ? 1 : 0) - held_count();
}

bool Finder::start_next_height() {
  if (next_height_ == heights_.size()) return false;
  region_.lines = heights_[next_height_++];
  const std::size_t needed = pieces_for(region_.lines);
  const bool has_spare = needed < pieces_.size();
  uses_hold_ = hold_.is_allowed && (has_spare || hold_.may_be_played_last);
  if (needed > pieces_.size() || (hold_.piece && !uses_hold_)) return true;

  Stock stock;
  const std::size_t usable = needed + (uses_hold_ && has_spare ? 1 : 0);
  for (std::size_t index = 0; index < usable; ++index) stock = stock.with(pieces_[index]);
  ++search_number_;
  const Graph::Id root = graph_.position(region_, stock);
  if (root != Graph::nowhere) begin_turn(root, pieces_[0]);
  return true;
}

void Finder::begin_turn(Graph::Id position, PieceType first_choice) {
  Turn turn{position, {{{first_choice, true}, {first_choice, false}}}};
  const std::size_t next = turns_.size() + 1;
  if (next < pieces_.size()) {
    const bool differs = pieces_[next] != first_choice;
    turn.choices[1] = {pieces_[next], uses_hold_ && differs};
    if (turns_.empty() && hold_.is_spent && differs) turn.choices[1 - held_count()].is_open = false;
  }
  turns_.push_back(turn);
}

/// Picks the choice whose next move is cheaper. False if both have run out.
bool Finder::choose(Turn& turn) {
  int lowest_cost = INT32_MAX;
  for (int index = 0; index < 2; ++index) {
    const Choice& choice = turn.choices[index];
    if (!choice.is_open) continue;
    const std::span<const Graph::Edge> edges = graph_.edges(turn.position, choice.type);
    if (choice.next_edge == static_cast<int>(edges.size())) continue;
    const int cost =
        edges[choice.next_edge].move.cost + (holds_sparingly_ ? index * passing_cost : 0);
    if (cost >= lowest_cost) continue;
    lowest_cost = cost;
    turn.chosen = index;
  }
  return lowest_cost != INT32_MAX;
}

void Finder::step() {
  Turn& turn = turns_.back();
  if (!choose(turn)) return turns_.pop_back();
  Choice& choice = turn.choices[turn.chosen];
  const Graph::Id next = graph_.follow(turn.position, choice.type, choice.next_edge);
  if (next == Graph::nowhere) return;
  ++choice.next_edge;
  if (static_cast<int>(turns_.size()) == pieces_for(region_.lines)) return record_solution();
  // The stock tells which piece is held, so a position that this search has met is a dead end.
  if (graph_.visit(next, search_number_)) begin_turn(next, turn.choices[1 - turn.chosen].type);
}

void Finder::record_solution() {
  lines_ = region_.lines;
  std::vector<Piece> order;
  for (const Turn& turn : turns_) {
    const Choice& choice = turn.choices[turn.chosen];
    graph_.promote(turn.position, choice.type, choice.next_edge - 1);
    order.push_back(graph_.edges(turn.position, choice.type)[0].move.piece(choice.type));
  }
  solution_ = steps_for(order);
}

void Finder::make_room() {
  std::vector<Graph::Id> path(turns_.size());
  for (std::size_t index = 0; index < path.size(); ++index) path[index] = turns_[index].position;
  graph_.keep_only(path);
  for (std::size_t index = 0; index < path.size(); ++index) turns_[index].position = path[index];
}

}  // namespace tsumeru::bot::pc
