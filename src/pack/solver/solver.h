#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/result.h"
#include "pack/stage.h"

// Packs any polyominoes in any box, for the command line. The game's own boxes go to `Search`,
// which knows their ideas but only the cats and the 8x8 grid. docs/engines.md describes both.

namespace tsumeru::pack {

/// The cells of a piece or a box of any size, in reading order.
using Region = std::vector<Cell>;

inline constexpr std::array<Cell, 4> four_steps = {{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// One of the eight ways to turn or mirror the plane.
struct Symmetry {
  bool swaps_axes = false;
  bool reverses_x = false;
  bool reverses_y = false;

  constexpr bool is_mirror() const { return swaps_axes != (reverses_x != reverses_y); }

  /// Where a cell of a rectangle at the origin goes, if the rectangle stays at the origin.
  constexpr Cell apply(Cell cell, Cell size) const {
    const int x = reverses_x ? size.x - 1 - cell.x : cell.x;
    const int y = reverses_y ? size.y - 1 - cell.y : cell.y;
    return swaps_axes ? Cell{y, x} : Cell{x, y};
  }
};

inline constexpr std::array<Symmetry, 8> all_symmetries = {{
    {false, false, false},
    {false, false, true},
    {false, true, false},
    {false, true, true},
    {true, false, false},
    {true, false, true},
    {true, true, false},
    {true, true, true},
}};

/// Puts cells in reading order.
void sort_cells(Region& cells);

/// Of the bounding rectangle. Here and below, a region is not empty.
Cell top_left_of(const Region& region);
/// The width and height of the bounding rectangle.
Cell size_of(const Region& region);

/// The image of a region, moved to the origin.
Region transformed(const Region& region, Symmetry symmetry = {});

bool has_cell(const Region& region, Cell cell);

/// The parts of a region that are not joined to each other by an edge.
std::vector<Region> rooms_of(const Region& region);

inline constexpr int most_box_cells = 256;
inline constexpr int longest_box_side = 32;
inline constexpr int most_pieces = 4096;

/// Any polyominoes to pack in any box. Every piece is used and every cell covered once.
struct Problem {
  Region box;
  std::vector<Region> pieces;
  bool flips = false;  ///< Whether pieces may be mirrored as well as turned.
};

Problem problem_of(const Stage& stage);

/// The rows of '#' and '.' that a stage file has.
std::vector<std::string> rows_of(const Region& region);

/// Pieces that can be turned into each other, and so are interchangeable.
struct PieceKind {
  std::vector<Region> poses;
  std::vector<int> pieces;  ///< Indices in the problem.

  int area() const { return static_cast<int>(poses.front().size()); }
  int copies() const { return static_cast<int>(pieces.size()); }
};

std::vector<PieceKind> kinds_of(const Problem& problem);

/// A set of numbers of cells.
using AreaSet = std::bitset<most_box_cells + 1>;

/// The areas that some of the pieces add up to.
AreaSet fillable_areas(const std::vector<Region>& pieces);

/// A reason why the problem has no solution, if one shows without a search: areas that do not add
/// up, a cell or a piece that fits nothing, or a colouring that cannot be balanced.
std::optional<Message> find_obstacle(const Problem& problem);

/// The cells of each piece, in the problem's order and the box's coordinates.
using Tiling = std::vector<Region>;

/// Finds one tiling of a problem or shows that there is none, in slices.
class TilingFinder {
 public:
  /// The pieces' area must equal the box's: ask `find_obstacle` first.
  static std::unique_ptr<TilingFinder> make(const Problem& problem);
  virtual ~TilingFinder() = default;

  /// A node is one piece laid down. Returns whether the search has finished.
  virtual bool run(std::int64_t nodes) = 0;
  /// Once it has finished.
  virtual std::optional<Tiling> tiling() const = 0;
  /// The fraction of the pieces that the best attempt so far has placed.
  virtual double progress() const = 0;
};

/// Counts a problem's tilings, in slices. Pieces of one kind are interchangeable, and the box's own
/// symmetries are not factored out.
class TilingCounter {
 public:
  static constexpr std::size_t default_memory = std::size_t{390} << 20;  ///< Bytes.
  /// More would leave each too little memory.
  static constexpr int most_shares = 32;

  /// The pieces' area must equal the box's: ask `find_obstacle` first. With less memory the count
  /// is slower, but the same.
  static std::unique_ptr<TilingCounter> make(const Problem& problem,
                                             std::size_t memory = default_memory);
  virtual ~TilingCounter() = default;

  /// A node is one position whose moves are made. Returns whether the count has finished.
  virtual bool run(std::int64_t nodes) = 0;
  /// So far, with its shares' counts, in decimal.
  virtual std::string count() const = 0;
  /// An estimate from 0 to 1.
  virtual double progress() const = 0;

  /// Whether the work has begun to fall into parts. Until then every position is met only once,
  /// and shares would just repeat each other's work.
  virtual bool is_worth_sharing() const = 0;
  /// Hands the rest of the work and the memory to counters that may run on different threads.
  /// This one is then finished, and owns them.
  virtual std::vector<TilingCounter*> share(int shares) = 0;
};

}  // namespace tsumeru::pack
