#include "pack/daily/filler.h"

#include <cassert>
#include <optional>

namespace tsumeru::pack::daily {
namespace {

/// Counts for all 64 cells at once, with one word for each binary digit.
class ChoiceCounts {
 public:
  void add_one_to(std::uint64_t cells) {
    for (std::uint64_t& digit : digits_) {
      const std::uint64_t carry = digit & cells;
      digit ^= cells;
      cells = carry;
    }
    overflowed_ |= cells;
  }

  /// The first of `cells` with the lowest count.
  Cell least_of(Cells cells) const {
    const auto prefer_without = [&cells](std::uint64_t digit) {
      if (!Cells(digit).contains(cells)) cells -= Cells(digit);
    };
    prefer_without(overflowed_);
    for (auto digit = digits_.rbegin(); digit != digits_.rend(); ++digit) prefer_without(*digit);
    return cells.first();
  }

 private:
  std::array<std::uint64_t, 4> digits_{};
  std::uint64_t overflowed_ = 0;
};

/// A shape in one of its turns, and the positions at which it lies within a room.
struct Fits {
  Fits() = default;
  Fits(Shape of, int turn, Cells room) : shape(of), cells(cells_of(of, turn).bits()) {
    const Cells own(cells);
    positions = Cells::rectangle(grid_side + 1 - own.width(), grid_side + 1 - own.height()).bits();
    for (std::uint64_t rest = cells; rest != 0; rest &= rest - 1) {
      positions &= room.bits() >> std::countr_zero(rest);
    }
  }

  /// Leaves only the positions from which it covers `cell`.
  void keep_covering(Cell cell) {
    std::uint64_t covering = 0;
    for (std::uint64_t rest = cells; rest != 0; rest &= rest - 1) {
      covering |= Cells::only(cell).bits() >> std::countr_zero(rest);
    }
    positions &= covering;
  }

  Shape shape;
  std::uint64_t cells;
  std::uint64_t positions;
};

/// Every way in which one of the remaining cats could be laid down.
class Choices {
 public:
  Choices(Cells room, const Litter& cats) {
    for (int index = 0; index < first_shape_count; ++index) {
      const Shape shape = all_shapes[index];
      const int copies = cats[index];
      if (copies == 0) continue;
      const int places = add(shape, room);
      if (places < copies) {
        size_ = 0;
        return;
      }
      // With twins, choosing a place for "one of them" would find each solution twice.
      if (copies == 1 && (!fussiest_ || places < fussiest_places_)) {
        fussiest_ = shape;
        fussiest_places_ = places;
      }
    }
  }

  /// Leaves the choices for one cell or for one cat, whichever are fewer.
  void narrow(Cells room) {
    const Cell tightest = tightest_cell(room);
    auto for_cell = fits_;
    int cell_choices = 0;
    for (int index = 0; index < size_; ++index) {
      for_cell[index].keep_covering(tightest);
      cell_choices += std::popcount(for_cell[index].positions);
    }
    if (!fussiest_ || cell_choices <= fussiest_places_) {
      fits_ = for_cell;
      return;
    }
    for (Fits& fits : *this) {
      if (fits.shape != *fussiest_) fits.positions = 0;
    }
  }

  Fits* begin() { return fits_.data(); }
  Fits* end() { return fits_.data() + size_; }

 private:
  /// Returns how many places the shape has.
  int add(Shape shape, Cells room) {
    int places = 0;
    for (int turn = distinct_turns(shape) - 1; turn >= 0; --turn) {
      const Fits fits(shape, turn, room);
      if (fits.positions == 0) continue;
      places += std::popcount(fits.positions);
      fits_[size_++] = fits;
    }
    return places;
  }

  Cell tightest_cell(Cells room) {
    ChoiceCounts counts;
    for (const Fits& fits : *this) {
      for (std::uint64_t rest = fits.cells; rest != 0; rest &= rest - 1) {
        counts.add_one_to(fits.positions << std::countr_zero(rest));
      }
    }
    return counts.least_of(room);
  }

  std::array<Fits, first_shape_count * turn_count> fits_{};
  int size_ = 0;
  std::optional<Shape> fussiest_;  ///< The cat with the fewest places.
  int fussiest_places_ = 0;
};

}  // namespace

Filler::Filler(Cells room, const Litter& cats) : room_(room), cats_(cats) { add_choices(); }

Filler::Ending Filler::next(int& nodes) {
  while (!untried_.empty()) {
    if (nodes <= 0) return Ending::out_of_nodes;
    --nodes;
    const Move move = untried_.back();
    untried_.pop_back();
    while (laid_.size() > move.depth) lift_last();
    lay(move);
    if (room_.empty()) return Ending::found;
    add_choices();
  }
  return Ending::exhausted;
}

std::vector<Placement> Filler::solution() const {
  std::vector<Placement> cats;
  cats.reserve(laid_.size());
  for (const Move& move : laid_) cats.push_back(*placement_covering(move.cells));
  return cats;
}

void Filler::add_choices() {
  Choices choices(room_, cats_);
  choices.narrow(room_);
  const auto depth = static_cast<std::uint8_t>(laid_.size());
  for (const Fits& fits : choices) {
    for (std::uint64_t rest = fits.positions; rest != 0; rest &= rest - 1) {
      untried_.push_back({Cells(fits.cells << std::countr_zero(rest)), fits.shape, depth});
    }
  }
}

void Filler::lay(const Move& move) {
  assert(room_.contains(move.cells) && cats_[index_of(move.shape)] > 0);
  room_ -= move.cells;
  --cats_[index_of(move.shape)];
  laid_.push_back(move);
  ++moves_;
}

void Filler::lift_last() {
  room_ |= laid_.back().cells;
  ++cats_[index_of(laid_.back().shape)];
  laid_.pop_back();
}

}  // namespace tsumeru::pack::daily
