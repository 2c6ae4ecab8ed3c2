#pragma once

#include <span>
#include <vector>

#include "blocks/piece.h"

namespace tsumeru::bot::finder {

/// Orders in which pieces can be played. Each is a path from the root to the end. All are of one
/// length, and no path leads anywhere else.
class OrderGraph {
 public:
  using Node = std::int32_t;
  static constexpr Node nowhere = -1;
  static constexpr Node end = 0;

  struct Edge {
    Node to;
    blocks::PieceType type;
    /// Which of the pieces it is.
    std::uint8_t index;
  };

  /// `nowhere` if there is no order.
  Node root = nowhere;

  void clear();
  /// The edges lead to nodes that were added before. Without any, it gives `nowhere`.
  Node add(std::span<const Edge> edges);
  /// Copies another's nodes, with `sequel` in place of its end. Returns where its root now is.
  Node add(const OrderGraph& other, Node sequel);

  std::span<const Edge> edges(Node node) const {
    return {edges_.data() + firsts_[node], edges_.data() + firsts_[node + 1]};
  }
  std::size_t bytes() const { return 2 * (edges_.size() + firsts_.size()) * sizeof(Edge); }

  /// It stops at the largest number that it can return.
  std::int64_t order_count() const;
  /// As indices.
  std::vector<int> first_order() const;
  /// The orders of the types, each once, in `pc::queue_order`.
  std::vector<std::vector<blocks::PieceType>> type_orders() const;

 private:
  std::vector<Edge> edges_;
  /// Where each node's edges start, and then where the last one's end.
  std::vector<std::uint32_t> firsts_{0, 0};
};

}  // namespace tsumeru::bot::finder
