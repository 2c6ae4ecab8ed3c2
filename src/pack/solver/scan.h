#pragma once

#include <bit>
#include <vector>

#include "pack/solver/floor.h"
#include "pack/solver/sieve.h"

namespace tsumeru::pack {

/// What is left to do: the empty cells, and the pieces to fill them with.
template <int Words>
struct Position {
  Bits<Words> empty;
  Stock stock = 0;

  std::uint64_t hash() const { return empty.hash(stock); }
  friend bool operator==(const Position&, const Position&) = default;
};

/// A piece turned one way.
template <int Words>
struct Pose {
  Bits<Words> cells;  ///< Shifted so that the first has index 0.
  Stock unit = 0;     ///< What it takes from the stock.
  Stock field = 0;    ///< The bits of the stock that count its kind.

  /// With its first cell on `cell`.
  Position<Words> laid_in(const Position<Words>& position, int cell) const {
    return {position.empty - (cells << cell), position.stock - unit};
  }
};

/// Up to 64 poses, whose moves are found all at once.
template <int Words>
struct PoseGroup {
  std::vector<Pose<Words>> poses;
  std::vector<PoseSet> within_box;  ///< By the index of their first cell.
  Sieve<Words, 4> by_cells_ahead;
  Sieve<1, 2> by_stock;
  /// The bits of each stock field below its top one. Adding them carries into the top bit unless
  /// the rest of the field is zero.
  Stock below_tops = 0;

  /// The poses that can be laid on `cell`, which is the position's first empty one.
  PoseSet moves(const Position<Words>& position, int cell) const {
    const Stock in_stock = ((position.stock & below_tops) + below_tops) | position.stock;
    return within_box[cell] & by_cells_ahead.allowed_by(position.empty >> cell >> 1) &
           by_stock.allowed_by(Bits<1>(in_stock));
  }
};

/// The moves of a search that always fills the first empty cell.
template <int Words>
class Scan {
 public:
  explicit Scan(const Layout& layout) : floor_(layout), start_{floor_.cells(), layout.full_stock} {
    for (std::size_t kind = 0; kind < layout.kinds.size(); ++kind) {
      for (const Figure& pose : layout.kinds[kind].poses) {
        add_pose(layout, pose, kind);
      }
    }
    for (PoseGroup<Words>& group : groups_) {
      add_sieves(group);
      if (!floor_.allows_lone_cells()) forbid_lone_cells(layout.size.x, group);
    }
  }

  const Floor<Words>& floor() const { return floor_; }
  const Position<Words>& start() const { return start_; }
  const std::vector<PoseGroup<Words>>& groups() const { return groups_; }

  /// Each pose in each of its places, with its cells shifted there.
  std::vector<Pose<Words>> placements() const {
    std::vector<Pose<Words>> placed;
    for (const PoseGroup<Words>& group : groups_) {
      for (std::size_t cell = 0; cell < group.within_box.size(); ++cell) {
        for (PoseSet poses = group.within_box[cell]; poses != 0; poses &= poses - 1) {
          Pose<Words>& pose = placed.emplace_back(group.poses[std::countr_zero(poses)]);
          pose.cells = pose.cells << cell;
        }
      }
    }
    return placed;
  }

 private:
  void add_pose(const Layout& layout, const Figure& figure, std::size_t kind) {
    const Cell size = size_of(figure);
    if (size.x > layout.size.x || size.y > layout.size.y) return;
    if (groups_.empty() || groups_.back().poses.size() == 64) {
      groups_.emplace_back().within_box.resize(layout.size.x * layout.size.y);
    }
    PoseGroup<Words>& group = groups_.back();
    const Stock unit = layout.stock_units[kind];
    Pose<Words> pose{.unit = unit,
                     .field = unit * (std::bit_ceil(layout.kinds[kind].pieces.size() + 1) - 1)};
    for (const Cell cell : figure) pose.cells.set(layout.index_of(cell - figure.front()));

    for (int y = 0; y + size.y <= layout.size.y; ++y) {
      for (int x = 0; x + size.x <= layout.size.x; ++x) {
        const int cell = layout.index_of(Cell{x, y} + figure.front());
        const Bits<Words> cells = pose.cells << cell;
        if ((cells - start_.empty).empty() && floor_.has_fillable_rooms(start_.empty - cells)) {
          group.within_box[cell] |= PoseSet{1} << group.poses.size();
        }
      }
    }
    group.poses.push_back(pose);
  }

  static void add_sieves(PoseGroup<Words>& group) {
    std::vector<Bits<Words>> cells_ahead;
    std::vector<Bits<1>> stock_tops;
    for (const Pose<Words>& pose : group.poses) {
      const Stock top = std::bit_floor(pose.field);
      group.below_tops |= top - pose.unit;
      stock_tops.emplace_back(top);
      cells_ahead.push_back(pose.cells >> 1);
    }
    group.by_cells_ahead = Sieve<Words, 4>(cells_ahead);
    group.by_stock = Sieve<1, 2>(stock_tops);
  }

  /// Most moves that wall in a lone cell do it among the next eight cells, whatever lies beyond.
  /// Ignoring the side walls only adds neighbours, so no good move is lost.
  static void forbid_lone_cells(int width, PoseGroup<Words>& group) {
    for (std::size_t pose = 0; pose < group.poses.size(); ++pose) {
      const std::uint64_t covered = group.poses[pose].cells.first_word() >> 1;
      for (unsigned ahead = 0; ahead < 256; ++ahead) {
        const std::uint64_t empty = (~std::uint64_t{0xff} | ahead) & ~covered;
        const std::uint64_t lone =
            empty & ~(empty << 1 | empty >> 1 | empty << width | empty >> width);
        if ((lone & 0xff) != 0) group.by_cells_ahead.forbid(ahead, PoseSet{1} << pose);
      }
    }
  }

  Floor<Words> floor_;
  Position<Words> start_;
  std::vector<PoseGroup<Words>> groups_;
};

}  // namespace tsumeru::pack
