#include "bot/pc/tall_tiler.h"

#include "bot/pc/outlines.h"

namespace tsumeru::bot::pc {
namespace {

constexpr int verdict_bits = 16;
constexpr int tall_rows = TallTiler::rows;
constexpr unsigned tall_column = (1U << tall_rows) - 1;

struct Bridge {
  std::uint64_t bit = 0;
  std::uint64_t crossed = 0;
};

constexpr std::uint64_t bridge_bit(int low, int high) {
  return std::uint64_t{1} << ((high - 1) * (high - 2) / 2 + low);
}

/// By the lower row and the higher one. Neighbours need none.
constexpr auto bridges = [] {
  std::array<std::array<Bridge, tall_rows>, tall_rows> table{};
  for (int a = 0; a < tall_rows; ++a) {
    for (int c = a + 2; c < tall_rows; ++c) {
      table[a][c].bit = bridge_bit(a, c);
      for (int b = a + 1; b < c; ++b) {
        for (int d = c + 1; d < tall_rows; ++d) {
          table[a][c].crossed |= bridge_bit(b, d);
          table[b][d].crossed |= bridge_bit(a, c);
        }
      }
    }
  }
  return table;
}();

/// A row of up to four cells, with a column's room between them.
constexpr std::uint64_t spread_slice(std::uint64_t slice) {
  return slice * 0x200400801 & 0x1001001001;
}

/// Best in its high bits.
constexpr std::uint64_t hash_with(std::uint64_t word, Stock stock) {
  return (word + stock.bits() * 0x2545f4914f6cdd1d) * 0x9e3779b97f4a7c15;
}

/// Whether each of the outline's columns has that many cells left.
constexpr bool has_cells_for(std::uint64_t tally, const Outline& outline) {
  // A borrow changes the lowest bit of the next column's four.
  return (((tally - outline.tally) ^ tally ^ outline.tally) & 0x11110) == 0;
}

}  // namespace

/// The laying of one shape on the first cell of a space.
struct TallTiler::Attempt {
  const Space& space;
  int x;
  const Outline* outline = nullptr;
  Tally tally_left = 0;
  /// For each slice, the rows where it fits.
  std::array<unsigned, 4> rooms{};
  /// The barred bridges without which the attempts so far might not have failed.
  Bridges to_blame = 0;
};

TallTiler::TallTiler(std::size_t most_bytes)
    : failures_(std::bit_floor(most_bytes / sizeof(Space) + 1)), verdicts_(1 << verdict_bits) {}

bool TallTiler::may_fill(const Bits& cells, Stock stock, unsigned lasting_rows, int most_steps) {
  Space space{.stock = stock};
  Tally tally = 0;
  for_each_cell(cells, [&](Point cell) {
    space.cells |= Cells{1} << (cell.x * rows + cell.y);
    tally += Tally{1} << 4 * cell.x;
  });
  for (int low = 0; low < rows; ++low) {
    for (int high = low + 2 + std::countr_zero(lasting_rows >> (low + 1)); high < rows; ++high)
      space.barred |= bridges[low][high].bit;
  }
  last_step_ = steps_ + most_steps;
  Bridges to_blame = 0;
  return fill(space, tally, to_blame);
}

/// Whether the pieces could give each column its number of cells, in whatever rows.
bool TallTiler::adds_up(Tally tally, Stock stock) {
  if (tally == 0) return true;
  tally >>= std::countr_zero(tally) & ~3;
  TallyVerdict& verdict = verdicts_[hash_with(tally, stock) >> (64 - verdict_bits)];
  if (verdict.tally == tally && verdict.stock == stock) return verdict.adds_up;
  if (++steps_ > last_step_) return true;
  const bool does = std::any_of(outlines.begin(), outlines.end(), [&](const Outline& outline) {
    return stock.count(outline.type) > 0 && has_cells_for(tally, outline) &&
           adds_up(tally - outline.tally, stock.without(outline.type));
  });
  if (steps_ <= last_step_) verdict = {tally, stock, does};
  return does;
}

bool TallTiler::fill(const Space& space, Tally tally, Bridges& to_blame) {
  if (space.cells == 0 || ++steps_ > last_step_) return true;
  const auto low = static_cast<std::uint64_t>(space.cells);
  const auto high = static_cast<std::uint64_t>(space.cells >> 64);
  Space& failure =
      failures_[hash_with(low + std::rotl(high * 0xbf58476d1ce4e5b9, 32), space.stock) >> 32 &
                (failures_.size() - 1)];
  if (failure.cells == space.cells && failure.stock == space.stock &&
      (failure.barred & ~space.barred) == 0) {
    to_blame = failure.barred;
    return false;
  }

  Attempt attempt{space, std::countr_zero(tally) / 4};
  const auto window = static_cast<std::uint64_t>(space.cells >> attempt.x * rows);
  const unsigned first_cell = 1U << std::countr_zero(window);
  std::array<unsigned, 16> rooms{tall_column};
#pragma GCC unroll 15
  for (unsigned slice = 1; slice < rooms.size(); ++slice)
    rooms[slice] = rooms[slice & (slice - 1)] & window >> rows * std::countr_zero(slice);

  for (const Outline& outline : outlines) {
    if (space.stock.count(outline.type) == 0 ||
        (rooms[outline.slices[outline.first]] & first_cell) == 0 ||
        !has_cells_for(tally >> 4 * attempt.x, outline))
      continue;
    attempt.outline = &outline;
    attempt.tally_left = tally - (outline.tally << 4 * attempt.x);
    if (!adds_up(attempt.tally_left, space.stock.without(outline.type))) continue;
    for (int slice = 0; slice < 4; ++slice) attempt.rooms[slice] = rooms[outline.slices[slice]];
    attempt.rooms[outline.first] = first_cell;
    if (lay(attempt, 0, -1, 0, 0)) return true;
  }
  to_blame = attempt.to_blame;
  failure = {space.cells, space.stock, to_blame};
  return false;
}

/// Tries each row above `last_y` for this slice, and goes on. The lower slices have these `cells`,
/// and their bridges bar the `crossed` ones.
bool TallTiler::lay(Attempt& attempt, int slice, int last_y, std::uint64_t cells, Bridges crossed) {
  const Space& space = attempt.space;
  const Outline& outline = *attempt.outline;
  if (slice == outline.height) {
    const Space rest{space.cells ^ Cells{cells} << attempt.x * rows,
                     space.stock.without(outline.type), space.barred | crossed};
    Bridges to_blame = 0;
    if (fill(rest, attempt.tally_left, to_blame)) return true;
    attempt.to_blame |= to_blame & ~crossed;
    return false;
  }
  const std::uint64_t row = spread_slice(outline.slices[slice]);
  for (unsigned room = attempt.rooms[slice] & ~0U << (last_y + 1); room != 0; room &= room - 1) {
    const int y = std::countr_zero(room);
    const Bridge bridge = slice == 0 ? Bridge{} : bridges[last_y][y];
    if ((bridge.bit & space.barred) != 0) {
      attempt.to_blame |= bridge.bit;
    } else if (lay(attempt, slice + 1, y, cells | row << y, crossed | bridge.crossed)) {
      return true;
    }
  }
  return false;
}

}  // namespace tsumeru::bot::pc
