#pragma once

#include <span>
#include <utility>
#include <vector>

#include "bot/pc/moves.h"
#include "bot/pc/tiler.h"

namespace tsumeru::bot::pc {

/// The positions met so far and the moves between them. A position is a region and a stock of
/// pieces without their order, so what one queue's search learns serves every reordering of it.
class Graph {
 public:
  using Id = std::uint32_t;
  /// No position: the move hasn't been followed yet, or leads nowhere.
  static constexpr Id nowhere = 0;

  struct Edge {
    Landing move;
    Id to = nowhere;
  };

  Graph(const Movement& movement, std::size_t most_bytes);

  /// `nowhere` if the stock can't fill the region in any order.
  Id position(const Region& region, Stock stock);

  /// The moves not yet ruled out, best first. The span lasts until another is asked for anew.
  std::span<Edge> edges(Id from, PieceType type) {
    if ((nodes_[from].listed & set_of(type)) == 0) list_edges(from, type);
    const Range range = nodes_[from].edges[static_cast<int>(type)];
    return {edges_.data() + range.first, range.count};
  }

  /// Where an edge leads. If that is `nowhere`, the edge is removed and later ones move up.
  Id follow(Id from, PieceType type, int index);
  /// Makes an edge that led to a solution the first to be tried.
  void promote(Id from, PieceType type, int index);

  /// Marks a position as visited by search number `search`. False if it already was.
  bool visit(Id id, std::uint32_t search) {
    return std::exchange(nodes_[id].search, search) != search;
  }

  const Movement& movement() const { return movement_; }

  bool is_full() const;
  /// Forgets all but these positions and their moves, and changes the ids to their new ones.
  void keep_only(std::span<Id> ids);

  /// In units of about 50 ns.
  std::int64_t work() const { return work_ + tiler_.steps() / 4; }

 private:
  struct Range {
    std::uint32_t first : 23;
    std::uint32_t count : 9;
  };

  struct Node {
    Region region;
    Stock stock;
    std::array<Range, blocks::piece_type_count> edges{};
    Id next_in_bucket = nowhere;
    std::uint32_t search = 0;
    std::uint8_t listed = 0;
    /// The types that have edges or may have. Without any, the position is lost in every order.
    std::uint8_t playable = 0;
  };

  /// A chain of nodes.
  struct Bucket {
    Id first : 24;
    /// Each node sets one bit, by its hash, so most misses need no look at the nodes.
    Id marks : 8;
  };

  void list_edges(Id from, PieceType type);
  Bucket& bucket_for(std::uint64_t hash);
  void link(Id id);
  Id add(const Node& node);

  Movement movement_;
  std::size_t most_nodes_;
  std::size_t most_edges_;
  Tiler tiler_;
  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
  /// A hash table of chains of nodes. It grows by splitting one bucket for each new node (linear
  /// hashing), so that no slice of a search stalls to rebuild it.
  std::vector<Bucket> buckets_;
  std::vector<Landing> moves_;
  std::int64_t work_ = 0;
};

}  // namespace tsumeru::bot::pc
