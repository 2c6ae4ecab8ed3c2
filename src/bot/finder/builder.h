#pragma once

#include <memory>
#include <span>

#include "bot/finder/crew.h"
#include "bot/finder/goal.h"
#include "bot/finder/order_graph.h"
#include "bot/finder/stocks.h"
#include "bot/finder/tile.h"

namespace tsumeru::bot::finder {

/// What an order of tiles must keep to.
struct BuildRules {
  const Handling& handling;
  Goal goal;
  /// So many of the last pieces may be soft dropped, whatever the handling.
  int last_soft_drops = 0;
  /// If given, orders that start with pieces that no queue can start with are left out.
  const Stocks* stocks = nullptr;
};

/// Finds the orders in which tiles can be played. What has been played decides the board, so it
/// searches the sets of tiles and not their orders.
class Builder {
 public:
  /// As many as fill a `Field`.
  static constexpr int most_tiles = Field::rows * columns / 4;

  /// For tiles and boards within the lowest `lines` rows.
  static std::unique_ptr<Builder> make(int lines, const BuildRules& rules, Pulse& pulse);
  virtual ~Builder() = default;

  /// The graph lasts until the next call.
  virtual const OrderGraph& orders(const Field& board, std::span<const Tile* const> tiles) = 0;
  /// The same with only one of the orders.
  virtual const OrderGraph& one_order(const Field& board, std::span<const Tile* const> tiles) = 0;
};

}  // namespace tsumeru::bot::finder
