#pragma once

#include <array>
#include <vector>

#include "bot/pc/stock.h"

namespace tsumeru::bot::pc {

/// The `Tiler`'s question for up to twelve rows. There a piece could be split in so many ways that
/// nearly any space could be filled, so this one also minds the order in which rows are cleared.
///
/// A piece that lies in rows a and c with nothing between *bridges* the rows between, which must be
/// cleared before a and c are. So bridges never cross: with a < b < c < d, a bridge from a to c has
/// b cleared before c, and one from b to d has c cleared before b.
class TallTiler {
 public:
  using Bits = BoardBits<2>;
  static constexpr int rows = Bits::rows;

  explicit TallTiler(std::size_t most_bytes);

  /// False only if no pieces from `stock` fill `cells`. The `lasting_rows`, a bit for each, can't
  /// be bridged. It gives up, with true, after `most_steps`.
  bool may_fill(const Bits& cells, Stock stock, unsigned lasting_rows, int most_steps);

  /// Pieces tried so far.
  std::int64_t steps() const { return steps_; }

 private:
  /// (x, y) is bit 12 * x + y.
  using Cells = unsigned __int128;
  /// A bit for each pair of rows that aren't neighbours.
  using Bridges = std::uint64_t;
  /// How many cells each column has, in four bits.
  using Tally = std::uint64_t;

  struct Space {
    Cells cells = 0;
    Stock stock;
    Bridges barred = 0;
  };

  struct TallyVerdict {
    Tally tally = 0;
    Stock stock;
    bool adds_up = false;
  };

  struct Attempt;

  bool adds_up(Tally tally, Stock stock);
  bool fill(const Space& space, Tally tally, Bridges& to_blame);
  bool lay(Attempt& attempt, int slice, int last_y, std::uint64_t cells, Bridges crossed);

  /// Spaces that can't be filled while at least those bridges are barred.
  std::vector<Space> failures_;
  std::vector<TallyVerdict> verdicts_;
  std::int64_t steps_ = 0;
  std::int64_t last_step_ = 0;
};

}  // namespace tsumeru::bot::pc
