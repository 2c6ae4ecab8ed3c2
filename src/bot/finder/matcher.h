#pragma once

#include <vector>

#include "bot/finder/crew.h"
#include "bot/finder/memo.h"
#include "bot/finder/order_graph.h"
#include "bot/finder/queue_set.h"
#include "bot/pc/pattern.h"

namespace tsumeru::bot::finder {

/// Finds which of a pattern's queues can play one of a graph's orders. It walks the two graphs
/// together, so all queues that go on alike from the same point are settled at once.
class Matcher {
 public:
  Matcher(const pc::Pattern& pattern, bool holds, Pulse& pulse)
      : pattern_(pattern), holds_(holds), pulse_(pulse) {}

  QueueSet queues_of(const OrderGraph& graph);
  bool has_queue(const OrderGraph& graph);

 private:
  using Start = pc::Pattern::Start;
  using Node = OrderGraph::Node;
  /// Some of the queues with one start, and 0 if there are none. If the start has up to 64 queues
  /// it is their bits, and otherwise `all` or where their bits are in `words_`.
  using Part = std::uint64_t;
  static constexpr Part all = 1;
  /// The hold is one of the pieces, or else this.
  static constexpr int no_piece = blocks::piece_type_count;

  /// Calls `visit(next, node, held)` for each way to draw a piece and play one, until it is false.
  template <class Visit>
  bool for_each_move(Start start, Node node, int held, const Visit& visit) const;
  bool is_done(Node node, int held) const;

  void begin(const OrderGraph& graph);
  Part match(Start start, Node node, int held);
  bool matches(Start start, Node node, int held);
  /// Adds the part of `next` to that of `start`.
  void add(Part& whole, Start start, Part part, Start next);

  const pc::Pattern& pattern_;
  bool holds_;
  Pulse& pulse_;
  const OrderGraph* graph_ = nullptr;
  Memo<std::uint64_t, Part> parts_;
  std::vector<std::uint64_t> words_;
};

}  // namespace tsumeru::bot::finder
