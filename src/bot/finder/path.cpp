#include "bot/finder/path.h"

#include <algorithm>
#include <map>

#include "bot/finder/builder.h"
#include "bot/finder/matcher.h"
#include "bot/finder/tilings.h"

namespace tsumeru::bot::finder {
namespace {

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

/// Finds the orders of solutions again, since keeping them would take more memory than all else.
class Rebuilder {
 public:
  explicit Rebuilder(const ClearQuestion& question)
      : board_(field_of(question.board)),
        builder_(Builder::make(question.lines, {question.handling}, pulse_)) {}

  const OrderGraph& orders(const Solution& solution) {
    tiles_ = tiles_of(board_, solution.pieces);
    return builder_->orders(board_, addresses_of(tiles_));
  }
  /// The last solution's pieces.
  std::vector<Placed> in_order(std::span<const int> order) const {
    return played(board_, addresses_of(tiles_), order);
  }

 private:
  Host host_;
  Crew crew_{host_};
  Pulse pulse_{crew_};
  Field board_;
  std::vector<Tile> tiles_;
  std::unique_ptr<Builder> builder_;
};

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

/// Each solution's orders, numbered as if they were queues.
std::vector<QueueSet> order_sets_of(const ClearQuestion& question,
                                    std::span<const Solution> solutions) {
  Rebuilder rebuilder(question);
  std::map<std::vector<PieceType>, std::size_t> numbers;
  std::vector<QueueSet> sets;
  for (const Solution& solution : solutions) {
    std::vector<std::size_t> own;
    for (std::vector<PieceType>& order : rebuilder.orders(solution).type_orders())
      own.push_back(numbers.try_emplace(std::move(order), numbers.size()).first->second);
    std::sort(own.begin(), own.end());
    sets.emplace_back();
    for (const std::size_t number : own) sets.back().append(number);
  }
  return sets;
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

std::vector<Orders> orders_of(const ClearQuestion& question, std::span<const Solution> solutions) {
  Rebuilder rebuilder(question);
  std::vector<Orders> all;
  for (const Solution& solution : solutions) {
    Orders orders{rebuilder.orders(solution).type_orders()};
    for (const std::vector<PieceType>& order : orders.all) {
      if (can_play(question.pattern, question.handling.holds, order))
        orders.in_pattern.push_back(order);
    }
    all.push_back(std::move(orders));
  }
  return all;
}

std::vector<int> minimal_solutions(const ClearQuestion& question,
                                   std::span<const Solution> solutions, bool by_queues) {
  const auto order_sets = by_queues ? std::vector<QueueSet>() : order_sets_of(question, solutions);
  std::vector<const QueueSet*> sets;
  for (std::size_t index = 0; index < solutions.size(); ++index)
    sets.push_back(by_queues ? &solutions[index].queues : &order_sets[index]);
  return widest_of(sets);
}

std::vector<Placed> play_of(const ClearQuestion& question, const Solution& solution,
                            std::int64_t queue) {
  std::vector<PieceType> pieces(question.pattern.length());
  question.pattern.write_queue(queue, pieces);
  Rebuilder rebuilder(question);
  const auto order = rebuilder.orders(solution).order_for(pieces, question.handling.holds);
  return order ? rebuilder.in_order(*order) : solution.pieces;
}

std::array<QueueSet, blocks::piece_type_count> saves_of(const pc::Pattern& pattern,
                                                        std::span<const Solution> solutions) {
  std::map<std::uint64_t, std::pair<pc::Stock, QueueUnion>> by_stock;
  for (const Solution& solution : solutions) {
    pc::Stock used;
    for (const Placed& placed : solution.pieces) used = used.with(placed.piece.type);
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
