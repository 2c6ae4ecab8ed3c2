#include "bot/finder/best_set_up.h"

#include <algorithm>

#include "bot/finder/builder.h"
#include "bot/finder/matcher.h"
#include "bot/finder/percent.h"
#include "bot/finder/plan.h"
#include "bot/finder/tilings.h"

namespace tsumeru::bot::finder {
namespace {

/// The queues that can build the plan in one of these orders, and then clear the lines.
QueueSet clearing_queues(const CoverQuestion& question, const Plan& plan, const OrderGraph& opening,
                         int lines, const Stocks& stocks, Pulse& pulse) {
  const Field open = lowest_rows(lines) - plan.built;
  Stocks::Id used = Stocks::empty;
  for (const Tile& tile : plan.tiles) {
    if (used != Stocks::none) used = stocks.with(used, tile.type);
  }
  if (used == Stocks::none) return {};
  const std::vector<Tile> tiles = tiles_within(open, plan.built);
  const Tilings tilings(tiles, open, stocks, count_of(open) / 4, used);
  Tilings::Walker walker(tilings, pulse);
  const auto builder = Builder::make(lines, {question.handling}, pulse);
  Matcher matcher(question.pattern, question.handling.holds, pulse);
  QueueUnion queues;
  OrderGraph whole;
  for (std::size_t job = 0; job < tilings.job_count(); ++job) {
    walker.walk(job, [&](std::span<const Tile* const> tiling, Stocks::Id /*stock*/) {
      whole.clear();
      whole.root =
          whole.add(opening, whole.add(builder->orders(plan.built, tiling), OrderGraph::end));
      queues.add(matcher.queues_of(whole));
    });
  }
  return queues.set();
}

/// How many pieces the longest of the perfect clears takes.
Result<int> most_pieces_needed(const CoverQuestion& question, std::span<const Plan> plans, int seen,
                               int lines) {
  int most = 0;
  for (std::size_t index = 0; index < plans.size(); ++index) {
    const Result<int> count =
        pieces_needed({question.set_ups[index].board, lines, question.pattern}, most_tiled_lines);
    if (!count) return count.error();
    if (height_of(plans[index].built) > lines) {
      return fail({"set-up {} is higher than the {} lines to be cleared",
                   "{}番目の積み方は、消す{}ラインより高くなっています"},
                  index + 1, lines);
    }
    most = std::max(most, *count);
  }
  if (seen < 0 || seen > question.pattern.length()) {
    return fail({"{} pieces can't be seen of queues of {}",
                 "見えるピースが{}個では、ツモの{}個に収まりません"},
                seen, question.pattern.length());
  }
  return most;
}

}  // namespace

Result<BestSetUps> find_best_set_ups(const CoverQuestion& question, int seen, int lines,
                                     const Host& host) {
  const Result<std::vector<Plan>> plans = plans_of(question.set_ups);
  if (!plans) return plans.error();
  const Result<int> most_pieces = most_pieces_needed(question, *plans, seen, lines);
  if (!most_pieces) return most_pieces.error();
  const Stocks stocks(question.pattern, *most_pieces, question.handling.holds);

  std::vector<QueueSet> building(plans->size());
  std::vector<QueueSet> clearing(plans->size());
  BestSetUps best{for_each_plan(question, *plans, lines, host, [&](PlanOrders& found) {
    if (found.queues.empty()) return;
    building[found.index] = std::move(found.queues);
    clearing[found.index] =
        clearing_queues(question, (*plans)[found.index], found.orders, lines, stocks, found.pulse);
    found.crew.spend(clearing[found.index].words().size_bytes());
  })};
  for (std::int64_t first = 0; first < question.pattern.size();) {
    BestSetUp choice{first, question.pattern.start_of(first, seen).size};
    first += choice.total;
    for (std::size_t index = 0; index < plans->size(); ++index) {
      if (building[index].count_in(choice.first_queue, first) < choice.total) continue;
      const std::int64_t success = clearing[index].count_in(choice.first_queue, first);
      if (choice.set_up >= 0 && success <= choice.success) continue;
      choice.set_up = static_cast<int>(index);
      choice.success = success;
    }
    best.choices.push_back(choice);
  }
  return best;
}

}  // namespace tsumeru::bot::finder
