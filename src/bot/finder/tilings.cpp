#include "bot/finder/tilings.h"

#include <algorithm>

namespace tsumeru::bot::finder {
namespace {

/// Enough for even progress on many threads.
constexpr std::size_t enough_jobs = 1000;
constexpr std::size_t most_dead_ends = 1 << 19;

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
  visit_ = &visit;
  tiles_ = tilings_.jobs_[job].tiles;
  cover(tilings_.jobs_[job].open, tilings_.jobs_[job].stock);
}

bool Tilings::Walker::cover(Cells open, Stocks::Id stock) {
  if (!pulse_.goes_on()) return false;
  if ((open & tilings_.wanted_) == 0) {
    (*visit_)(tiles_, stock);
    return true;
  }
  const DeadEnd here{static_cast<std::uint64_t>(open), static_cast<std::uint64_t>(open >> 64),
                     stock};
  const std::size_t hash = mixed(mixed(hash_of(here.low), here.high), stock) >> 40;
  if (dead_ends_[hash & (dead_ends_.size() - 1)] == here) return false;

  bool has_tiling = false;
  const auto laid = static_cast<int>(tiles_.size());
  tilings_.for_each_choice(open, stock, laid, [&](const Choice& choice, Stocks::Id next) {
    tiles_.push_back(choice.tile);
    has_tiling |= cover(open ^ choice.cells, next);
    tiles_.pop_back();
  });
  if (has_tiling) return true;

  // A small search shouldn't pay for a large table.
  if (++dead_end_count_ > 2 * dead_ends_.size() && dead_ends_.size() < most_dead_ends)
    dead_ends_.assign(8 * dead_ends_.size(), {});
  dead_ends_[hash & (dead_ends_.size() - 1)] = here;
  return false;
}

}  // namespace tsumeru::bot::finder
