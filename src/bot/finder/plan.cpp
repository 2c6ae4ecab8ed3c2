#include "bot/finder/plan.h"

#include "bot/finder/builder.h"
#include "bot/finder/matcher.h"

namespace tsumeru::bot::finder {

Result<std::vector<Plan>> plans_of(std::span<const SetUp> set_ups) {
  std::vector<Plan> plans;
  for (const SetUp& set_up : set_ups) {
    const std::size_t number = plans.size() + 1;
    if (set_up.board.height() > Field::rows) {
      return fail(
          {"set-up {} is more than {} rows high", "{}番目の積み方は高さが{}行を超えています"},
          number, Field::rows);
    }
    Plan plan{field_of(set_up.board), field_of(set_up.board)};
    for (const Piece& piece : set_up.pieces) {
      const std::optional<Tile> tile = tile_of(piece, full_rows(plan.built));
      if (!tile || (tile->cells & plan.built).any()) {
        return fail({"in set-up {}, piece {} is on other blocks or outside the lowest {} rows",
                     "{}番目の積み方で、{}個目のピースが他のブロックと重なるか、下から{}"
                     "行の外に出ています"},
                    number, plan.tiles.size() + 1, Field::rows);
      }
      plan.built |= tile->cells;
      plan.tiles.push_back(*tile);
    }
    plans.push_back(std::move(plan));
  }
  return plans;
}

Ending for_each_plan(const CoverQuestion& question, std::span<const Plan> plans, int lines,
                     const Host& host, const std::function<void(PlanOrders&)>& visit) {
  Crew crew(host);
  crew.run(plans.size(), [&] {
    Pulse pulse(crew);
    const auto builder =
        Builder::make(lines, {question.handling, question.goal, question.last_soft_drops}, pulse);
    Matcher matcher(question.pattern, question.handling.holds, pulse);
    for (std::size_t job = 0; crew.take(job);) {
      const OrderGraph& orders = builder->orders(plans[job].board, addresses_of(plans[job].tiles));
      PlanOrders found{job, orders, matcher.queues_of(orders), crew, pulse};
      crew.spend(found.queues.words().size_bytes());
      visit(found);
    }
  });
  return crew.ending();
}

}  // namespace tsumeru::bot::finder
