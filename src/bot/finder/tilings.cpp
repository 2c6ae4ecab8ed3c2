#include "bot/finder/tilings.h"

#include <algorithm>
#include <utility>

namespace tsumeru::bot::finder {
namespace {

/// Enough for even progress on many threads.
constexpr std::size_t enough_jobs = 1000;
/// Each thread keeps some 25 MB of points, and 64 MB of ways from one job to the next.
constexpr std::size_t most_known_points = 1 << 20;
constexpr std::size_t most_kept_ways = 1 << 22;

/// The cells in the order in which they are covered. A short front leaves the fewest ragged edges.
std::vector<Point> in_sweep_order(const Field& cells) {
  std::vector<Point> points;
  std::array<int, columns> in_column{};
  std::array<int, Field::rows> in_row{};
  for_each_cell(cells, [&](Point cell) { points.push_back(cell); });
  // These sum the squares of the lengths.
  int across_columns = 0;
  int across_rows = 0;
  for (const Point cell : points) {
    across_columns += 2 * in_column[cell.x]++ + 1;
    across_rows += 2 * in_row[cell.y]++ + 1;
  }
  if (across_columns <= 2 * across_rows) {
    std::sort(points.begin(), points.end(),
              [](Point a, Point b) { return a.x != b.x ? a.x < b.x : a.y < b.y; });
  }
  return points;
}

}  // namespace

Tilings::Tilings(std::span<const Tile> tiles, const Field& wanted, const Stocks& stocks,
                 int most_tiles, Stocks::Id used)
    : stocks_(stocks), most_tiles_(most_tiles) {
  std::vector<Point> points = in_sweep_order(wanted);
  wanted_ = (Cells{1} << points.size()) - 1;
  choices_.resize(points.size());

  Field spare;
  for (const Tile& tile : tiles) spare |= tile.cells - wanted;
  for_each_cell(spare, [&](Point cell) { points.push_back(cell); });
  std::array<std::array<std::uint8_t, columns>, Field::rows> numbers{};
  for (std::size_t number = 0; number < points.size(); ++number)
    numbers[points[number].y][points[number].x] = number;

  for (const Tile& tile : tiles) {
    Choice choice{0, &tile};
    std::size_t first = points.size();
    for_each_cell(tile.cells, [&](Point cell) {
      choice.cells |= Cells{1} << numbers[cell.y][cell.x];
      first = std::min<std::size_t>(first, numbers[cell.y][cell.x]);
    });
    if (first < choices_.size()) choices_[first][static_cast<int>(tile.type)].push_back(choice);
  }
  jobs_.push_back({(Cells{1} << points.size()) - 1, used});
  split_jobs();
}

template <class Visit>
void Tilings::for_each_choice(Cells open, Stocks::Id stock, int laid, const Visit& visit) const {
  const auto low = static_cast<std::uint64_t>(open & wanted_);
  const auto high = static_cast<std::uint64_t>((open & wanted_) >> 64);
  if (std::popcount(low) + std::popcount(high) > 4 * (most_tiles_ - laid)) return;
  const auto& by_type = choices_[low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(high)];
  for_each_type(stocks_.next_types(stock), [&](PieceType type) {
    for (const Choice& choice : by_type[static_cast<int>(type)]) {
      if ((choice.cells & ~open) == 0) visit(choice, stocks_.with(stock, type));
    }
  });
}

void Tilings::split_jobs() {
  // The last few tiles are too quick to be worth a job.
  for (int laid = 0; laid + 4 < most_tiles_ && jobs_.size() < enough_jobs; ++laid) {
    for (const Job& job : std::exchange(jobs_, {})) {
      if ((job.open & wanted_) == 0) {
        jobs_.push_back(job);
        continue;
      }
      for_each_choice(job.open, job.stock, laid, [&](const Choice& choice, Stocks::Id stock) {
        jobs_.push_back({job.open ^ choice.cells, stock, job.tiles});
        jobs_.back().tiles.push_back(choice.tile);
      });
    }
  }
}

void Tilings::Walker::walk(std::size_t job, const Visit& visit) {
  const Job& start = tilings_.jobs_[job];
  RowOrder order{};
  for (const Tile* tile : start.tiles) {
    if (!add_to(order, *tile)) return;
  }
  if (ways_.size() > most_kept_ways) {
    ways_.resize(done + 1);
    known_.assign(known_.size(), {});
  }
  visit_ = &visit;
  tiles_ = start.tiles;
  follow(map(start.open, start.stock, static_cast<int>(tiles_.size())), start.stock, order);
}

bool Tilings::Walker::add_to(RowOrder& order, const Tile& tile) {
  Rows earlier = tile.gaps;
  for (Rows gaps = tile.gaps; gaps != 0; gaps &= gaps - 1) earlier |= order[std::countr_zero(gaps)];
  for (int y = 0; y < most_tiled_lines; ++y) {
    if (((order[y] | 1U << y) & tile.rows) != 0) order[y] |= earlier;
  }
  return (earlier & tile.rows) == 0;
}

Tilings::Walker::Known& Tilings::Walker::slot_for(const Known& point) {
  const std::size_t hash = mixed(mixed(hash_of(point.low), point.high), point.stock) >> 40;
  return known_[hash & (known_.size() - 1)];
}

Tilings::Walker::Node Tilings::Walker::map(Cells open, Stocks::Id stock, int laid) {
  if ((open & tilings_.wanted_) == 0) return done;
  Known point{static_cast<std::uint64_t>(open), static_cast<std::uint64_t>(open >> 64), stock};
  const Known& known = slot_for(point);
  if (known.low == point.low && known.high == point.high && known.stock == stock) return known.node;
  if (!pulse_.goes_on(3 * ways_.size() * sizeof(Way))) return dead_end;

  const std::size_t first = pending_.size();
  tilings_.for_each_choice(open, stock, laid, [&](const Choice& choice, Stocks::Id next) {
    const Node to = map(open ^ choice.cells, next, laid + 1);
    if (to != dead_end) pending_.push_back({choice.tile, to});
  });
  if (pending_.size() > first) {
    point.node = static_cast<Node>(ways_.size());
    ways_.insert(ways_.end(), pending_.begin() + first, pending_.end());
    ways_.emplace_back();
    pending_.resize(first);
  }
  // A small search shouldn't pay for a large table.
  if (++point_count_ > known_.size() && known_.size() < most_known_points) {
    for (const Known& old : std::exchange(known_, std::vector<Known>(4 * known_.size())))
      slot_for(old) = old;
  }
  slot_for(point) = point;
  return point.node;
}

void Tilings::Walker::follow(Node node, Stocks::Id stock, const RowOrder& order) {
  if (node == done) return (*visit_)(tiles_, stock);
  for (const Way* way = &ways_[node]; way->tile != nullptr && pulse_.goes_on(); ++way) {
    RowOrder next = order;
    if (way->tile->gaps != 0 && !add_to(next, *way->tile)) continue;
    tiles_.push_back(way->tile);
    follow(way->to, tilings_.stocks_.with(stock, way->tile->type), next);
    tiles_.pop_back();
  }
}

}  // namespace tsumeru::bot::finder
