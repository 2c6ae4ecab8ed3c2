#include "bot/pc/graph.h"

#include "base/random.h"

namespace tsumeru::bot::pc {
namespace {

constexpr std::size_t edges_per_node = 6;
/// Room for what one step of a search can add after `is_full` said no.
constexpr std::size_t spare_edges = 1024;

// What listing a piece's moves takes, in units of work.
constexpr int low_listing_work = 8;
constexpr int tall_listing_work = 60;

std::uint64_t hash_of(const Region& region, Stock stock) {
  std::uint64_t hash = stock.bits();
  for (const std::uint64_t word : region.board.words) hash = hash * 0x9e3779b97f4a7c15 + word;
  return mix(hash);
}

unsigned mark_of(std::uint64_t hash) { return 1U << (hash >> 61); }

}  // namespace

Graph::Graph(const Movement& movement, std::size_t most_bytes)
    : movement_(movement),
      most_nodes_(std::min<std::size_t>(
          most_bytes / (sizeof(Node) + sizeof(Bucket) + edges_per_node * sizeof(Edge)), 1 << 23)),
      most_edges_(std::min<std::size_t>(most_nodes_ * edges_per_node, (1 << 23) - spare_edges)) {
  // Untouched memory costs nothing, and this way no slice is spent on copying.
  nodes_.reserve(most_nodes_ + 1);
  edges_.reserve(most_edges_ + spare_edges);
  buckets_.reserve(most_nodes_ + 1);
  keep_only({});
}

Graph::Id Graph::position(const Region& region, Stock stock) {
  ++work_;
  if (!can_balance_columns(region, stock)) return nowhere;
  // Most positions can't be tiled, and finding that out is quicker than a miss in the cache.
  const std::uint64_t hash = hash_of(region, stock);
  const Bucket& bucket = bucket_for(hash);
  __builtin_prefetch(&bucket);
  if (region.is_one_word() && !tiler_.may_fill(region.empty_cells(), stock)) return nowhere;
  if ((bucket.marks & mark_of(hash)) != 0) {
    for (Id id = bucket.first; id != nowhere; id = nodes_[id].next_in_bucket) {
      if (nodes_[id].stock == stock && nodes_[id].region == region) return id;
    }
  }
  // A cleared region has no moves, but is not lost.
  const TypeSet playable = region.lines == 0 ? all_types : stock.types();
  return add({.region = region, .stock = stock, .playable = static_cast<std::uint8_t>(playable)});
}

Graph::Id Graph::follow(Id from, PieceType type, int index) {
  ++work_;
  Range& range = nodes_[from].edges[static_cast<int>(type)];
  Edge* edge = &edges_[range.first + index];
  if (edge->to == nowhere)
    edge->to =
        position(after(nodes_[from].region, type, edge->move), nodes_[from].stock.without(type));
  if (nodes_[edge->to].playable != 0) return edge->to;

  std::copy_backward(edge - index, edge, edge + 1);
  ++range.first;
  if (--range.count == 0) nodes_[from].playable &= ~set_of(type);
  return nowhere;
}

void Graph::promote(Id from, PieceType type, int index) {
  const std::span<Edge> list = edges(from, type);
  std::rotate(list.begin(), list.begin() + index, list.begin() + index + 1);
  list[0].move.cost = 0;
}

bool Graph::is_full() const { return nodes_.size() >= most_nodes_ || edges_.size() >= most_edges_; }

void Graph::keep_only(std::span<Id> ids) {
  std::vector<Node> kept_nodes;
  std::vector<Edge> kept_edges;
  for (Id& id : ids) {
    Node& node = kept_nodes.emplace_back(nodes_[id]);
    id = static_cast<Id>(kept_nodes.size());
    for (Range& range : node.edges) {
      const std::span<const Edge> list(edges_.data() + range.first, range.count);
      range.first = kept_edges.size();
      for (const Edge& edge : list) kept_edges.push_back({edge.move});
    }
  }
  nodes_.assign(1, {});
  buckets_.assign(1, Bucket{});
  for (const Node& node : kept_nodes) add(node);
  edges_.assign(kept_edges.begin(), kept_edges.end());
}

void Graph::list_edges(Id from, PieceType type) {
  Node& node = nodes_[from];
  work_ +=
      node.region.is_one_word() && !movement_.half_turns ? low_listing_work : tall_listing_work;
  list_moves(node.region, type, movement_, moves_);
  Range& range = node.edges[static_cast<int>(type)];
  range.first = edges_.size();
  range.count = moves_.size();
  for (const Landing& move : moves_) edges_.push_back({move});
  node.listed |= set_of(type);
  if (moves_.empty()) node.playable &= ~set_of(type);
}

Graph::Bucket& Graph::bucket_for(std::uint64_t hash) {
  const std::size_t half = std::bit_floor(buckets_.size());
  const std::size_t index = hash & (2 * half - 1);
  return buckets_[index < buckets_.size() ? index : index - half];
}

void Graph::link(Id id) {
  Node& node = nodes_[id];
  const std::uint64_t hash = hash_of(node.region, node.stock);
  Bucket& bucket = bucket_for(hash);
  node.next_in_bucket = bucket.first;
  bucket = {id, bucket.marks | mark_of(hash)};
}

Graph::Id Graph::add(const Node& node) {
  Id moving =
      std::exchange(buckets_[buckets_.size() - std::bit_floor(buckets_.size())], Bucket{}).first;
  buckets_.push_back({});
  // The next split's first node will be wanted soon.
  __builtin_prefetch(&nodes_[buckets_[buckets_.size() - std::bit_floor(buckets_.size())].first]);
  while (moving != nowhere) {
    const Id next = nodes_[moving].next_in_bucket;
    link(moving);
    moving = next;
  }

  const auto id = static_cast<Id>(nodes_.size());
  nodes_.push_back(node);
  link(id);
  return id;
}

}  // namespace tsumeru::bot::pc
