#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "bot/finder/crew.h"
#include "bot/finder/stocks.h"
#include "bot/finder/tile.h"

namespace tsumeru::bot::finder {

/// A bit for each of their cells fits in two words.
inline constexpr int most_tiled_lines = 12;

/// The ways to cover some cells with tiles that don't overlap and that a queue could supply. Each
/// tile covers at least one of the cells. Whether they can be played is not asked, except that
/// split tiles must agree on the order in which rows are cleared.
class Tilings {
 public:
  /// The tiles lie within `most_tiled_lines`. `used` is what was played before them.
  Tilings(std::span<const Tile> tiles, const Field& wanted, const Stocks& stocks, int most_tiles,
          Stocks::Id used = Stocks::empty);

  /// The tilings are split into so many jobs, however many threads there are.
  std::size_t job_count() const { return jobs_.size(); }

  class Walker;

 private:
  /// The wanted cells come first, numbered along the short way across them.
  __extension__ using Cells = unsigned __int128;

  struct Choice {
    Cells cells;
    const Tile* tile;
  };

  /// The start of some tilings.
  struct Job {
    Cells open;
    Stocks::Id stock;
    std::vector<const Tile*> tiles;
  };

  /// Calls `visit(choice, stock)` for each tile that can cover the first wanted cell that is open.
  template <class Visit>
  void for_each_choice(Cells open, Stocks::Id stock, int laid, const Visit& visit) const;
  void split_jobs();

  const Stocks& stocks_;
  int most_tiles_;
  Cells wanted_ = 0;
  /// By their first cell and their type.
  std::vector<std::array<std::vector<Choice>, blocks::piece_type_count>> choices_;
  std::vector<Job> jobs_;
};

/// One thread's search of the tilings. Many starts leave the same cells and pieces, so it first
/// maps the ways on from each such point, and then only follows the map.
class Tilings::Walker {
 public:
  using Visit = std::function<void(std::span<const Tile* const> tiles, Stocks::Id stock)>;

  Walker(const Tilings& tilings, Pulse& pulse) : tilings_(tilings), pulse_(pulse) {}

  void walk(std::size_t job, const Visit& visit);

 private:
  /// Where a point's ways start in `ways_`. They end with one that has no tile.
  using Node = std::int32_t;
  static constexpr Node dead_end = 0;
  static constexpr Node done = 1;

  struct Way {
    const Tile* tile = nullptr;
    Node to = dead_end;
  };

  /// A point, and what is known of it.
  struct Known {
    std::uint64_t low = 0;
    std::uint64_t high = 0;
    Stocks::Id stock = Stocks::none;
    Node node = dead_end;
  };

  /// For each row, those that split tiles need to be cleared before it.
  using RowOrder = std::array<std::uint16_t, most_tiled_lines>;
  /// False if the rows would then have to wait for each other.
  static bool add_to(RowOrder& order, const Tile& tile);

  Known& slot_for(const Known& point);
  Node map(Cells open, Stocks::Id stock, int laid);
  void follow(Node node, Stocks::Id stock, const RowOrder& order);

  const Tilings& tilings_;
  Pulse& pulse_;
  std::vector<Way> ways_ = std::vector<Way>(done + 1);
  /// Of the points that are being mapped.
  std::vector<Way> pending_;
  /// A newer point takes the place of an older.
  std::vector<Known> known_ = std::vector<Known>(1 << 10);
  std::size_t point_count_ = 0;

  const Visit* visit_ = nullptr;
  std::vector<const Tile*> tiles_;
};

}  // namespace tsumeru::bot::finder
