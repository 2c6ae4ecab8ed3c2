#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <vector>

#include "pack/solver/solver.h"

namespace tsumeru::pack {

/// How many pieces of each kind are left, as bit fields. No problem within the limits needs more
/// than 59 bits, since each further bit costs further cells.
using Stock = std::uint64_t;
inline constexpr int stock_bits = 61;

/// A problem made ready for searches that fill it in reading order. It is turned so that its rows
/// are short, since the work grows exponentially with their length. Cells are known by their index
/// in the bounding rectangle.
struct ScanPlan {
  /// The pieces' area must equal the box's.
  explicit ScanPlan(const Problem& original);
  /// Turned as given.
  ScanPlan(const Problem& original, Symmetry view);

  int index_of(Cell cell) const { return cell.y * size.x + cell.x; }
  int kind_of(Stock unit) const;

  /// Whether most of the box is filled by pieces that have no twin. Then a search is mostly a tree;
  /// otherwise its branches keep meeting again.
  bool is_varied() const;

  /// The symmetries that turn every tiling into a tiling.
  std::vector<Symmetry> symmetries() const;

  /// For a box with long rows but narrow corridors, such as a frame, a cross or many rooms: its
  /// cells in an order that spreads along the corridors. Empty if rows do about as well.
  std::vector<int> winding_order() const;

  Problem problem;
  Cell size;
  std::vector<Cell> original_cells;  ///< By index.
  std::vector<PieceKind> kinds;
  std::vector<Stock> stock_units;  ///< By kind: one piece of it.
  Stock full_stock = 0;
};

/// Makes a `Search<WORDS>` with enough 64-bit words for the plan.
template <class Interface, template <int> class Search, class... Arguments>
std::unique_ptr<Interface> make_for(const ScanPlan& plan, const Arguments&... arguments) {
  const int cells = plan.size.x * plan.size.y;
  if (cells <= 64) return std::make_unique<Search<1>>(plan, arguments...);
  if (cells <= 128) return std::make_unique<Search<2>>(plan, arguments...);
  if (cells <= 256) return std::make_unique<Search<4>>(plan, arguments...);
  return std::make_unique<Search<16>>(plan, arguments...);
}

/// A set of cell indices. Unlike std::bitset it can find its first member and be read in pieces.
template <int Words>
class Bits {
 public:
  Bits() = default;
  explicit Bits(std::uint64_t first_word) : words_{first_word} {}

  void set(int index) { words_[index / 64] |= std::uint64_t{1} << index % 64; }
  bool has(int index) const { return (words_[index / 64] >> index % 64 & 1) != 0; }

  std::uint64_t first_word() const { return words_[0]; }

  bool empty() const { return *this == Bits(); }

  int size() const {
    int members = 0;
    for (const std::uint64_t word : words_) members += std::popcount(word);
    return members;
  }

  /// The set must not be empty.
  int first() const {
    int word = 0;
    while (word < Words - 1 && words_[word] == 0) ++word;
    return word * 64 + __builtin_ctzll(words_[word]);
  }

  int pop_first() {
    const int index = first();
    std::uint64_t& word = words_[whole_words(index)];
    word &= word - 1;
    return index;
  }

  unsigned byte(unsigned index) const {
    return words_[whole_words(index * 8)] >> index % 8 * 8 & 0xff;
  }

  /// Best in its high bits.
  std::uint64_t hash(std::uint64_t seed) const {
    for (const std::uint64_t word : words_) {
      seed = (std::rotl(seed * 0xbf58476d1ce4e5b9, 32) ^ word) * 0x9e3779b97f4a7c15;
    }
    return seed;
  }

  /// Shifts are by less than the number of bits.
  Bits operator>>(unsigned shift) const {
    Bits result;
    for (unsigned word = whole_words(shift); word < Words; ++word) {
      const std::uint64_t above = word + 1 < Words ? words_[word + 1] : 0;
      result.words_[word - whole_words(shift)] =
          words_[word] >> shift % 64 | above << 1 << (63 - shift % 64);
    }
    return result;
  }

  Bits operator<<(unsigned shift) const {
    Bits result;
    std::uint64_t carry = 0;
    for (unsigned word = 0; word + whole_words(shift) < Words; ++word) {
      result.words_[word + whole_words(shift)] = words_[word] << shift % 64 | carry;
      carry = words_[word] >> 1 >> (63 - shift % 64);
    }
    return result;
  }

  friend Bits operator&(Bits a, const Bits& b) {
    for (int word = 0; word < Words; ++word) a.words_[word] &= b.words_[word];
    return a;
  }
  friend Bits operator|(Bits a, const Bits& b) {
    for (int word = 0; word < Words; ++word) a.words_[word] |= b.words_[word];
    return a;
  }
  friend Bits operator-(Bits a, const Bits& b) {
    for (int word = 0; word < Words; ++word) a.words_[word] &= ~b.words_[word];
    return a;
  }

  /// Without branches, which the searches could not predict.
  friend bool operator==(const Bits& a, const Bits& b) {
    std::uint64_t difference = 0;
    for (int word = 0; word < Words; ++word) difference |= a.words_[word] ^ b.words_[word];
    return difference == 0;
  }

 private:
  static constexpr unsigned whole_words(unsigned bits) { return Words == 1 ? 0 : bits / 64; }

  std::array<std::uint64_t, Words> words_{};
};

/// The cells of a box and which of them touch, for spotting holes that cannot be filled.
template <int Words>
class Floor {
 public:
  using CellSet = Bits<Words>;

  explicit Floor(const ScanPlan& plan)
      : width_(plan.size.x), fillable_(fillable_areas(plan.problem.pieces)) {
    for (const Cell cell : plan.problem.box) {
      const int index = plan.index_of(cell);
      cells_.set(index);
      if (cell.x > 0) off_left_edge_.set(index);
      if (cell.x < width_ - 1) off_right_edge_.set(index);
    }
    if (!allows_lone_cells()) needing_neighbours_ = cells_;
  }

  const CellSet& cells() const { return cells_; }

  /// The cells that lie next to one of `cells`, on each of the four sides.
  std::array<CellSet, 4> beside(const CellSet& cells) const {
    return {(cells << 1) & off_left_edge_, (cells >> 1) & off_right_edge_, cells << width_,
            cells >> width_};
  }

  bool allows_lone_cells() const { return fillable_[1]; }

  /// Whether a lone cell is walled in, with no piece small enough for it.
  bool has_lone_cell(const CellSet& empty) const {
    return !((empty & needing_neighbours_) - neighbours(empty)).empty();
  }

  /// Whether the area of each walled-in room is that of some of the pieces. It is slower than
  /// `has_lone_cell`, and finds more.
  bool has_fillable_rooms(CellSet empty) const {
    while (!empty.empty()) {
      CellSet room;
      CellSet edge;
      for (edge.set(empty.first()); !edge.empty(); edge = neighbours(edge) & empty) {
        room = room | edge;
        empty = empty - edge;
      }
      if (!fillable_[room.size()]) return false;
    }
    return true;
  }

 private:
  CellSet neighbours(const CellSet& cells) const {
    const std::array<CellSet, 4> sides = beside(cells);
    return sides[0] | sides[1] | sides[2] | sides[3];
  }

  int width_;
  AreaSet fillable_;
  CellSet cells_;
  CellSet off_left_edge_;
  CellSet off_right_edge_;
  CellSet needing_neighbours_;
};

/// Bit i stands for pose i of up to 64.
using PoseSet = std::uint64_t;

/// Tells which poses have all the bits that they need, with one look-up for each byte. The first
/// `QuickBytes` are enough for most puzzles, and are read without a loop.
template <int Words, int QuickBytes>
class Sieve {
 public:
  Sieve() = default;

  explicit Sieve(const std::vector<Bits<Words>>& needs) {
    Bits<Words> needed;
    for (const Bits<Words>& need : needs) needed = needed | need;
    for (int byte = 0; byte < QuickBytes; ++byte) quick_[byte] = table_for(needs, byte);
    for (int byte = QuickBytes; byte < Words * 8; ++byte) {
      if (needed.byte(byte) != 0) others_.push_back({byte, table_for(needs, byte)});
    }
  }

  /// Takes poses out of those that a value of the first byte allows.
  void forbid(unsigned first_byte, PoseSet poses) { quick_[0][first_byte] &= ~poses; }

  PoseSet allowed_by(const Bits<Words>& bits) const {
    PoseSet poses = ~PoseSet{0};
#pragma GCC unroll 8
    for (int byte = 0; byte < QuickBytes; ++byte) poses &= quick_[byte][bits.byte(byte)];
    for (const auto& [byte, table] : others_) poses &= table[bits.byte(byte)];
    return poses;
  }

 private:
  using ByteTable = std::array<PoseSet, 256>;

  static ByteTable table_for(const std::vector<Bits<Words>>& needs, int byte) {
    ByteTable table{};
    for (std::size_t pose = 0; pose < needs.size(); ++pose) {
      table[needs[pose].byte(byte)] |= PoseSet{1} << pose;
    }
    // A value allows whatever it would allow with one bit fewer.
    for (unsigned bit = 1; bit < table.size(); bit *= 2) {
      for (unsigned value = 0; value < table.size(); ++value) table[value] |= table[value & ~bit];
    }
    return table;
  }

  std::array<ByteTable, QuickBytes> quick_{};
  std::vector<std::pair<int, ByteTable>> others_;
};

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
  explicit Scan(const ScanPlan& plan) : floor_(plan), start_{floor_.cells(), plan.full_stock} {
    for (std::size_t kind = 0; kind < plan.kinds.size(); ++kind) {
      for (const Region& pose : plan.kinds[kind].poses) add_pose(plan, pose, kind);
    }
    for (PoseGroup<Words>& group : groups_) {
      add_sieves(group);
      if (!floor_.allows_lone_cells()) forbid_lone_cells(plan.size.x, group);
    }
  }

  const Floor<Words>& floor() const { return floor_; }
  const Position<Words>& start() const { return start_; }
  const std::vector<PoseGroup<Words>>& groups() const { return groups_; }

  /// Calls `visit` with each pose in each of its places, with its cells shifted there.
  template <class Visit>
  void for_each_placement(const Visit& visit) const {
    for (const PoseGroup<Words>& group : groups_) {
      for (std::size_t cell = 0; cell < group.within_box.size(); ++cell) {
        for (PoseSet poses = group.within_box[cell]; poses != 0; poses &= poses - 1) {
          const Pose<Words>& pose = group.poses[std::countr_zero(poses)];
          visit(Pose<Words>{pose.cells << cell, pose.unit, pose.field});
        }
      }
    }
  }

 private:
  void add_pose(const ScanPlan& plan, const Region& region, std::size_t kind) {
    const Cell size = size_of(region);
    if (size.x > plan.size.x || size.y > plan.size.y) return;
    if (groups_.empty() || groups_.back().poses.size() == 64) {
      groups_.emplace_back().within_box.resize(plan.size.x * plan.size.y);
    }
    PoseGroup<Words>& group = groups_.back();
    const Stock unit = plan.stock_units[kind];
    Pose<Words> pose{.unit = unit,
                     .field = unit * (std::bit_ceil(plan.kinds[kind].pieces.size() + 1) - 1)};
    for (const Cell cell : region) pose.cells.set(plan.index_of(cell - region.front()));

    for (int y = 0; y + size.y <= plan.size.y; ++y) {
      for (int x = 0; x + size.x <= plan.size.x; ++x) {
        const int cell = plan.index_of(Cell{x, y} + region.front());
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
