#include "bot/finder/path.h"

#include <algorithm>
#include <map>

#include "bot/finder/builder.h"
#include "bot/finder/matcher.h"
#include "bot/finder/tilings.h"

namespace tsumeru::bot::finder {
namespace {

constexpr std::size_t most_reorderings = 1'000'000;

/// Without those that would put another type on a reserved cell.
std::vector<Tile> tiles_for(const Field& open, const Field& board, const blocks::Board& reserved) {
  std::vector<Tile> tiles = tiles_within(open, board);
  if (reserved.empty()) return tiles;
  std::erase_if(tiles, [&](const Tile& tile) {
    bool trespasses = false;
    for_each_cell(tile.cells, [&](Point cell) {
      const blocks::Block block = reserved.at(cell);
      trespasses |= block < blocks::Block::garbage && block != blocks::block_of(tile.type);
    });
    return trespasses;
  });
  return tiles;
}

std::size_t bytes_of(const Solution& solution) {
  return 3 * sizeof(Solution) + solution.pieces.size() * sizeof(Placed) +
         solution.queues.words().size_bytes();
}

/// Whether a queue that starts so, with this piece in the hold, can play the order.
bool can_play(const pc::Pattern& pattern, pc::Pattern::Start start, std::optional<PieceType> held,
              std::span<const PieceType> order) {
  if (order.empty() || (order.size() == 1 && order[0] == held)) return true;
  bool can = false;
  const pc::TypeSet drawn = order[0] == held ? pc::all_types : pc::set_of(order[0]);
  for_each_type(pattern.next_types(start) & drawn, [&](PieceType type) {
    can = can || can_play(pattern, pattern.after(start, type), order[0] == held ? type : held,
                          order.subspan(1));
  });
  return can;
}

bool can_play(const pc::Pattern& pattern, bool holds, std::span<const PieceType> order) {
  if (!holds) return can_play(pattern, pattern.root(), std::nullopt, order);
  bool can = false;
  for_each_type(pattern.next_types(pattern.root()), [&](PieceType first) {
    can = can || can_play(pattern, pattern.after(pattern.root(), first), first, order);
  });
  return can;
}

/// A queue's start that has been drawn, and the piece of it that is in the hold.
struct Drawn {
  pc::Pattern::Start start;
  PieceType held;
};

/// Adds the orders of whole queues that start with `order`, which each of `ways` has played.
void add_reorderings(const pc::Pattern& pattern, std::span<const Drawn> ways,
                     pc::PatternLine& order, std::vector<pc::PatternLine>& orders) {
  const bool is_last = static_cast<int>(order.size()) + 1 == pattern.length();
  for (const PieceType type : pc::queue_order) {
    std::vector<Drawn> next;
    const auto add = [&](const Drawn& drawn) {
      const auto is_alike = [&](const Drawn& other) {
        return other.start.state == drawn.start.state && other.held == drawn.held;
      };
      if (std::none_of(next.begin(), next.end(), is_alike)) next.push_back(drawn);
    };
    for (const Drawn& way : ways) {
      if (is_last && way.held == type) add(way);
      for_each_type(pattern.next_types(way.start), [&](PieceType drawn) {
        if (drawn == type) add({pattern.after(way.start, drawn), way.held});
        if (way.held == type) add({pattern.after(way.start, drawn), drawn});
      });
    }
    if (next.empty() || orders.size() > most_reorderings) continue;
    order.push_back(pc::set_of(type));
    if (is_last) {
      orders.push_back(order);
    } else {
      add_reorderings(pattern, next, order, orders);
    }
    order.pop_back();
  }
}

/// Every order that the hold can put a queue in.
Result<pc::Pattern> reorderings_of(const pc::Pattern& pattern) {
  std::vector<Drawn> ways;
  for_each_type(pattern.next_types(pattern.root()), [&](PieceType first) {
    ways.push_back({pattern.after(pattern.root(), first), first});
  });
  pc::PatternLine order;
  std::vector<pc::PatternLine> orders;
  add_reorderings(pattern, ways, order, orders);
  if (orders.size() <= most_reorderings) return pc::Pattern::of(orders);
  return fail({"the hold can put the queues in more than {} orders",
               "ホールドで並べ替えたツモ順が{}通りを超えます"},
              most_reorderings);
}

/// Adds a tree of the orders, which are sorted and alike in their first `depth` pieces.
OrderGraph::Node add_tree(OrderGraph& graph, std::span<const std::vector<PieceType>> orders,
                          std::size_t depth) {
  if (depth == orders[0].size()) return OrderGraph::end;
  std::vector<OrderGraph::Edge> edges;
  while (!orders.empty()) {
    const PieceType type = orders[0][depth];
    std::size_t alike = 1;
    while (alike < orders.size() && orders[alike][depth] == type) ++alike;
    edges.push_back({add_tree(graph, orders.first(alike), depth + 1), type, 0});
    orders = orders.subspan(alike);
  }
  return graph.add(edges);
}

}  // namespace

Result<PathAnswer> find_paths(const ClearQuestion& question, const Host& host,
                              const blocks::Board& reserved) {
  const Result<int> count = pieces_needed(question, most_tiled_lines);
  if (!count) return count.error();
  const Field board = field_of(question.board);
  const Field open = lowest_rows(question.lines) - board;
  const Stocks stocks(question.pattern, *count, question.handling.holds);
  const std::vector<Tile> tiles = tiles_for(open, board, reserved);
  const Tilings tilings(tiles, open, stocks, *count);

  std::vector<std::vector<Solution>> found(tilings.job_count());
  Crew crew(host);
  crew.run(found.size(), [&] {
    Pulse pulse(crew);
    Tilings::Walker walker(tilings, pulse);
    const auto builder =
        Builder::make(question.lines, {.handling = question.handling, .stocks = &stocks}, pulse);
    Matcher matcher(question.pattern, question.handling.holds, pulse);
    for (std::size_t job = 0; crew.take(job);) {
      walker.walk(job, [&](std::span<const Tile* const> tiling, Stocks::Id /*stock*/) {
        const OrderGraph& orders = builder->orders(board, tiling);
        QueueSet queues = matcher.queues_of(orders);
        if (queues.empty()) return;
        found[job].push_back({played(board, tiling, orders.first_order()), std::move(queues)});
        crew.spend(bytes_of(found[job].back()));
      });
    }
  });

  PathAnswer answer{crew.ending()};
  QueueUnion solved;
  for (std::vector<Solution>& solutions : found) {
    for (Solution& solution : std::exchange(solutions, {})) {
      solved.add(solution.queues);
      answer.solutions.push_back(std::move(solution));
    }
  }
  answer.solved = solved.set();
  return answer;
}

// They are found again, since keeping them would take more memory than all else.
std::vector<Orders> orders_of(const ClearQuestion& question, std::span<const Solution> solutions) {
  const Host host;
  Crew crew(host);
  Pulse pulse(crew);
  const auto builder = Builder::make(question.lines, {question.handling}, pulse);
  const Field board = field_of(question.board);
  std::vector<Orders> all;
  for (const Solution& solution : solutions) {
    const std::vector<Tile> tiles = tiles_of(board, solution.pieces);
    Orders orders{builder->orders(board, addresses_of(tiles)).type_orders()};
    for (const std::vector<PieceType>& order : orders.all) {
      if (can_play(question.pattern, question.handling.holds, order))
        orders.in_pattern.push_back(order);
    }
    all.push_back(std::move(orders));
  }
  return all;
}

Result<Reordered> reordered(const ClearQuestion& question, std::span<const Solution> solutions) {
  Reordered result{question.pattern, {solutions.begin(), solutions.end()}};
  if (!question.handling.holds) return result;
  Result<pc::Pattern> pattern = reorderings_of(question.pattern);
  if (!pattern) return pattern.error();
  result.pattern = *std::move(pattern);

  const Host host;
  Crew crew(host);
  Pulse pulse(crew);
  Matcher matcher(result.pattern, true, pulse);
  for (Solution& solution : result.solutions) {
    OrderGraph tree;
    tree.root = add_tree(tree, orders_of(question, {&solution, 1})[0].in_pattern, 0);
    solution.queues = matcher.queues_of(tree);
  }
  return result;
}

std::vector<int> minimal_solutions(std::span<const Solution> solutions) {
  std::vector<const QueueSet*> sets;
  sets.reserve(solutions.size());
  for (const Solution& solution : solutions) sets.push_back(&solution.queues);
  return widest_of(sets);
}

std::array<QueueSet, blocks::piece_type_count> saves_of(const pc::Pattern& pattern,
                                                        std::span<const Solution> solutions) {
  std::map<std::uint64_t, std::pair<pc::Stock, QueueUnion>> by_stock;
  for (const Solution& solution : solutions) {
    const pc::Stock used = stock_of(solution.pieces);
    by_stock[used.bits()].first = used;
    by_stock[used.bits()].second.add(solution.queues);
  }
  std::array<QueueUnion, blocks::piece_type_count> saves;
  for (const auto& entry : by_stock) {
    const pc::Stock used = entry.second.first;
    std::array<QueueSet, blocks::piece_type_count> saving;
    std::vector<PieceType> pieces(std::min(used.size() + 1, pattern.length()));
    entry.second.second.set().for_each([&](std::int64_t queue) {
      pattern.write_queue(queue, pieces);
      pc::Stock left;
      for (const PieceType type : pieces) left = left.with(type);
      for_each_type(left.types(), [&](PieceType type) {
        if (left.count(type) > used.count(type)) saving[static_cast<int>(type)].append(queue);
      });
    });
    for (int type = 0; type < blocks::piece_type_count; ++type) saves[type].add(saving[type]);
  }
  std::array<QueueSet, blocks::piece_type_count> sets;
  for (int type = 0; type < blocks::piece_type_count; ++type) sets[type] = saves[type].set();
  return sets;
}

}  // namespace tsumeru::bot::finder
