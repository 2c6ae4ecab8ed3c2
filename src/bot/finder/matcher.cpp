#include "bot/finder/matcher.h"

namespace tsumeru::bot::finder {
namespace {

/// A word with so many of its lowest bits set.
std::uint64_t lowest_bits(int count) {
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

std::size_t words_for(std::int32_t queues) { return (queues + 63) / 64; }

std::uint64_t key_of(pc::Pattern::Start start, OrderGraph::Node node, int held) {
  return std::uint64_t(start.state) << 35 | std::uint64_t(node) << 3 | held;
}

}  // namespace

QueueSet Matcher::queues_of(const OrderGraph& graph) {
  if (graph.root == OrderGraph::nowhere) return {};
  begin(graph);
  const Start root = pattern_.root();
  const Part part = match(root, graph.root, no_piece);
  if (part == 0 || pulse_.has_stopped()) return {};
  if (root.size <= 64) return QueueSet({&part, 1});
  if (part != all) return QueueSet({&words_[part], words_for(root.size)});
  QueueSet every;
  every.append(0, root.size);
  return every;
}

bool Matcher::has_queue(const OrderGraph& graph) {
  begin(graph);
  return graph.root != OrderGraph::nowhere && matches(pattern_.root(), graph.root, no_piece);
}

void Matcher::begin(const OrderGraph& graph) {
  graph_ = &graph;
  parts_.clear();
  words_.resize(all + 1);
}

template <class Visit>
bool Matcher::for_each_move(Start start, Node node, int held, const Visit& visit) const {
  const pc::TypeSet types = pattern_.next_types(start);
  const auto hold_each = [&](Node to) {
    for (pc::TypeSet rest = types; rest != 0; rest &= rest - 1) {
      const int type = std::countr_zero(rest);
      if (!visit(pattern_.after(start, PieceType(type)), to, type)) return false;
    }
    return true;
  };
  // Holding the first piece at once loses nothing.
  if (holds_ && held == no_piece) return hold_each(node);
  for (const OrderGraph::Edge& edge : graph_->edges(node)) {
    if (static_cast<int>(edge.type) == held) {
      if (!hold_each(edge.to)) return false;
    } else if ((types & pc::set_of(edge.type)) != 0) {
      if (!visit(pattern_.after(start, edge.type), edge.to, held)) return false;
    }
  }
  return true;
}

/// The held piece can be played last even if the queue has run out.
bool Matcher::is_done(Node node, int held) const {
  if (node == OrderGraph::end) return true;
  for (const OrderGraph::Edge& edge : graph_->edges(node)) {
    if (edge.to != OrderGraph::end) return false;
    if (static_cast<int>(edge.type) == held) return true;
  }
  return false;
}

Matcher::Part Matcher::match(Start start, Node node, int held) {
  if (is_done(node, held)) return start.size <= 64 ? lowest_bits(start.size) : all;
  const std::uint64_t key = key_of(start, node, held);
  if (const Part* known = parts_.find(key)) return *known;
  if (!pulse_.goes_on(parts_.bytes() + 3 * words_.size() * sizeof(words_[0]))) return 0;
  Part whole = 0;
  for_each_move(start, node, held, [&](Start next, Node to, int next_held) {
    const Part part = match(next, to, next_held);
    if (start.size <= 64) {
      whole |= part << (next.first - start.first);
    } else if (part != 0) {
      add(whole, start, part, next);
    }
    return true;
  });
  return parts_.add(key, whole);
}

bool Matcher::matches(Start start, Node node, int held) {
  if (is_done(node, held)) return true;
  if (!parts_.is_new(key_of(start, node, held)) || !pulse_.goes_on(parts_.bytes())) return false;
  return !for_each_move(start, node, held, [this](Start next, Node to, int next_held) {
    return !matches(next, to, next_held);
  });
}

void Matcher::add(Part& whole, Start start, Part part, Start next) {
  if (whole == 0) {
    whole = words_.size();
    words_.resize(whole + words_for(start.size) + 1);  // Shifting may take a word more.
  }
  const int offset = next.first - start.first;
  const int shift = offset % 64;
  std::uint64_t* to = &words_[whole + offset / 64];
  std::uint64_t carry = 0;
  const auto put = [&](std::uint64_t bits) {
    *to++ |= bits << shift | carry;
    carry = bits >> 1 >> (63 - shift);
  };
  if (next.size <= 64) {
    put(part);
  } else if (part == all) {
    for (int left = next.size; left > 0; left -= 64) put(lowest_bits(left));
  } else {
    for (const std::uint64_t bits : std::span(&words_[part], words_for(next.size))) put(bits);
  }
  if (carry != 0) *to |= carry;
}

}  // namespace tsumeru::bot::finder
