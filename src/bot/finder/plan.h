#pragma once

#include <functional>
#include <span>
#include <vector>

#include "bot/finder/cover.h"
#include "bot/finder/crew.h"
#include "bot/finder/order_graph.h"
#include "bot/finder/tile.h"

namespace tsumeru::bot::finder {

/// A set-up as tiles.
struct Plan {
  Field board;
  /// With the tiles on it.
  Field built;
  std::vector<Tile> tiles;
};

/// Fails if a piece has no room.
Result<std::vector<Plan>> plans_of(std::span<const SetUp> set_ups);

/// How one of the plans can be built.
struct PlanOrders {
  std::size_t index;
  const OrderGraph& orders;
  /// Those that can play one of the orders. Their memory is counted as spent.
  QueueSet queues;
  /// For any more searching on this thread.
  Crew& crew;
  Pulse& pulse;
};

/// Calls `visit` for each plan, on the host's threads. None is higher than `lines`.
Ending for_each_plan(const CoverQuestion& question, std::span<const Plan> plans, int lines,
                     const Host& host, const std::function<void(PlanOrders&)>& visit);

}  // namespace tsumeru::bot::finder
