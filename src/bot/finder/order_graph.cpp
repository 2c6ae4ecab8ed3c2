#include "bot/finder/order_graph.h"

#include <algorithm>
#include <limits>

#include "bot/pc/pattern.h"

namespace tsumeru::bot::finder {
namespace {

using blocks::PieceType;
using Node = OrderGraph::Node;

/// Adds the orders that start with `order`, which leads to all of these nodes.
void add_type_orders(const OrderGraph& graph, std::span<const Node> nodes,
                     std::vector<PieceType>& order, std::vector<std::vector<PieceType>>& orders) {
  if (nodes[0] == OrderGraph::end) return orders.push_back(order);
  std::vector<Node> next;
  for (const PieceType type : pc::queue_order) {
    next.clear();
    for (const Node node : nodes) {
      for (const OrderGraph::Edge& edge : graph.edges(node)) {
        if (edge.type == type && std::count(next.begin(), next.end(), edge.to) == 0)
          next.push_back(edge.to);
      }
    }
    if (next.empty()) continue;
    order.push_back(type);
    add_type_orders(graph, next, order, orders);
    order.pop_back();
  }
}

}  // namespace

void OrderGraph::clear() {
  root = nowhere;
  edges_.clear();
  firsts_.resize(2);
}

Node OrderGraph::add(std::span<const Edge> edges) {
  if (edges.empty()) return nowhere;
  for (const Edge& edge : edges) edges_.push_back(edge);
  firsts_.push_back(edges_.size());
  return static_cast<Node>(firsts_.size()) - 2;
}

Node OrderGraph::add(const OrderGraph& other, Node sequel) {
  if (other.root == nowhere || sequel == nowhere) return nowhere;
  const auto shift = static_cast<Node>(firsts_.size()) - 2;
  const auto moved = [&](Node node) { return node == end ? sequel : node + shift; };
  for (Node node = 1; node <= other.root; ++node) {
    for (const Edge& edge : other.edges(node))
      edges_.push_back({moved(edge.to), edge.type, edge.index});
    firsts_.push_back(edges_.size());
  }
  return moved(other.root);
}

std::int64_t OrderGraph::order_count() const {
  if (root == nowhere) return 0;
  std::vector<std::int64_t> counts(root + 1);
  counts[end] = 1;
  for (Node node = 1; node <= root; ++node) {
    for (const Edge& edge : edges(node)) {
      counts[node] +=
          std::min(counts[edge.to], std::numeric_limits<std::int64_t>::max() - counts[node]);
    }
  }
  return counts[root];
}

std::vector<int> OrderGraph::first_order() const {
  std::vector<int> order;
  for (Node node = root; node > end; node = edges(node)[0].to)
    order.push_back(edges(node)[0].index);
  return order;
}

std::vector<std::vector<PieceType>> OrderGraph::type_orders() const {
  std::vector<std::vector<PieceType>> orders;
  std::vector<PieceType> order;
  if (root != nowhere) add_type_orders(*this, {&root, 1}, order, orders);
  return orders;
}

}  // namespace tsumeru::bot::finder
