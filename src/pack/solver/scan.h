#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "pack/solver/bits.h"
#include "pack/solver/layout.h"

namespace tsumeru::pack {

/// What is left to do: the empty cells, and the pieces to fill them with.
template <int Words>
struct Position {
  Bits<Words> empty;
  Stock stock = 0;

  std::uint64_t hash() const { return empty.hash(stock); }
  friend bool operator==(const Position&, const Position&) = default;
};

/// The moves of a search that always fills the first empty cell. No pose is ever tried against the
/// board: each byte of the board and of the stock looks up the set of poses that it allows, and
/// the moves are the intersection.
template <int Words>
class Scan {
 public:
  using Board = Bits<Words>;
  /// Bit i stands for pose i of a group.
  using PoseSet = std::uint64_t;

  struct Pose {
    Board cells;  ///< Shifted so that the first has index 0.
    Stock unit = 0;
    int kind = 0;
  };

  /// The poses that each value of a byte allows.
  struct Sieve {
    unsigned offset = 0;
    std::array<PoseSet, 256> allowed{};
  };

  /// Up to 64 poses.
  struct Group {
    std::vector<Pose> poses;
    std::vector<PoseSet> within_box;  ///< By the index of their first cell.
    std::vector<Sieve> by_board;
    std::vector<Sieve> by_stock;
  };

  explicit Scan(const Layout& layout) : width_(layout.size.x), height_(layout.size.y) {
    for (const Cell cell : layout.puzzle.box) {
      const int index = layout.index_of(cell);
      start_.empty.set(index);
      if (cell.x > 0) off_left_edge_.set(index);
      if (cell.x < width_ - 1) off_right_edge_.set(index);
    }
    start_.stock = layout.full_stock;
    fillable_ = fillable_areas(layout.puzzle.pieces);
    if (!fillable_[1]) needing_neighbours_ = start_.empty;
    for (std::size_t kind = 0; kind < layout.kinds.size(); ++kind) {
      field_rests_ |= top_bit(layout, kind) - layout.stock_units[kind];
      for (const Figure& pose : layout.kinds[kind].poses) add_pose(layout, kind, pose);
    }
    for (Group& group : groups_) add_sieves(layout, group);
  }

  const Position<Words>& start() const { return start_; }
  const std::vector<Group>& groups() const { return groups_; }

  /// The poses that can be put with their first cell on `cell`, the first empty one.
  PoseSet moves(const Group& group, const Position<Words>& position, int cell) const {
    const Board ahead = position.empty >> cell;
    const Stock in_stock = ((position.stock & field_rests_) + field_rests_) | position.stock;
    PoseSet poses = group.within_box[cell];
    for (const Sieve& sieve : group.by_board) poses &= sieve.allowed[ahead.byte_at(sieve.offset)];
    for (const Sieve& sieve : group.by_stock) {
      poses &= sieve.allowed[in_stock >> sieve.offset & 0xff];
    }
    return poses;
  }

  static Position<Words> after(const Position<Words>& position, const Pose& pose, int cell) {
    return {position.empty - (pose.cells << cell), position.stock - pose.unit};
  }

  /// The cells that lie next to one of `cells`, on each of the four sides.
  std::array<Board, 4> beside(const Board& cells) const {
    return {(cells << 1) & off_left_edge_, (cells >> 1) & off_right_edge_, cells << width_,
            cells >> width_};
  }

  Board neighbours(const Board& cells) const {
    const std::array<Board, 4> sides = beside(cells);
    return sides[0] | sides[1] | sides[2] | sides[3];
  }

  /// Whether a lone cell is walled in, with no piece small enough for it.
  bool has_lone_cell(const Board& empty) const {
    return !((empty & needing_neighbours_) - neighbours(empty)).empty();
  }

  /// Whether the area of each walled-in room is that of some of the pieces. It is slower than
  /// `has_lone_cell`, and finds more.
  bool has_fillable_rooms(Board empty) const {
    while (!empty.empty()) {
      Board room;
      Board edge;
      for (edge.set(empty.first()); !edge.empty(); edge = neighbours(edge) & empty) {
        room = room | edge;
        empty = empty - edge;
      }
      if (!fillable_[room.size()]) return false;
    }
    return true;
  }

 private:
  /// Of a kind's field in the stock.
  static Stock top_bit(const Layout& layout, std::size_t kind) {
    return layout.stock_units[kind] * std::bit_floor(layout.kinds[kind].pieces.size());
  }

  void add_pose(const Layout& layout, std::size_t kind, const Figure& figure) {
    const Cell size = size_of(figure);
    if (size.x > width_ || size.y > height_) return;
    if (groups_.empty() || groups_.back().poses.size() == 64) {
      groups_.emplace_back().within_box.resize(width_ * height_);
    }
    Group& group = groups_.back();
    Pose pose{{}, layout.stock_units[kind], static_cast<int>(kind)};
    for (const Cell cell : figure) pose.cells.set(layout.index_of(cell - figure.front()));

    for (int y = 0; y + size.y <= height_; ++y) {
      for (int x = 0; x + size.x <= width_; ++x) {
        const int cell = layout.index_of(Cell{x, y} + figure.front());
        const Board cells = pose.cells << cell;
        if ((cells - start_.empty).empty() && has_fillable_rooms(start_.empty - cells)) {
          group.within_box[cell] |= PoseSet{1} << group.poses.size();
        }
      }
    }
    group.poses.push_back(pose);
  }

  void add_sieves(const Layout& layout, Group& group) {
    std::vector<Board> cells;
    std::vector<Bits<1>> stock(group.poses.size());
    for (const Pose& pose : group.poses) {
      stock[cells.size()].set(std::countr_zero(top_bit(layout, pose.kind)));
      cells.push_back(pose.cells);
    }
    group.by_board = sieves_for(cells, 1);  // The first cell is known to be empty.
    group.by_stock = sieves_for(stock, 0);
  }

  /// Sieves that allow pose i where all the bits of `needs[i]` from `offset` on are set.
  template <int NeedWords>
  static std::vector<Sieve> sieves_for(const std::vector<Bits<NeedWords>>& needs, int offset) {
    Bits<NeedWords> needed;
    for (const auto& need : needs) needed = needed | need;
    std::vector<Sieve> sieves;
    while (offset < NeedWords * 64 && !(needed >> offset).empty()) {
      offset += (needed >> offset).first();
      Sieve& sieve = sieves.emplace_back();
      sieve.offset = offset;
      for (std::size_t pose = 0; pose < needs.size(); ++pose) {
        sieve.allowed[needs[pose].byte_at(offset)] |= PoseSet{1} << pose;
      }
      // A byte allows whatever it would allow with one bit fewer.
      for (unsigned bit = 1; bit < 256; bit *= 2) {
        for (unsigned byte = 0; byte < 256; ++byte)
          sieve.allowed[byte] |= sieve.allowed[byte & ~bit];
      }
      offset += 8;
    }
    return sieves;
  }

  int width_;
  int height_;
  Position<Words> start_;
  Board off_left_edge_;
  Board off_right_edge_;
  Board needing_neighbours_;
  Areas fillable_;
  /// The bits of each stock field below its top one. Adding them carries into the top bit unless
  /// the rest of the field is zero.
  Stock field_rests_ = 0;
  std::vector<Group> groups_;
};

}  // namespace tsumeru::pack
