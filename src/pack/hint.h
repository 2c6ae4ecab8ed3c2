#pragma once

#include <optional>
#include <vector>

#include "pack/deduction.h"
#include "pack/packing.h"

namespace tsumeru::pack {

/// Why a hint says what it does.
struct Reason {
  /// To light up: the corner that only one cat fits, the sunny spot, the gap that nobody can fill.
  Cells cells;
  /// The wish that it rests on, if any.
  std::optional<Wish> wish;
};

/// One of the two fields is filled, or neither if the box is already full.
struct Hint {
  struct Move {
    int cat;  ///< It is in the tray.
    Placement placement;
  };

  /// If the box can still be finished: a step toward that.
  std::optional<Move> move;
  /// If it cannot: as few cats as will make it possible again.
  std::vector<int> take_out;
  Reason reason;
};

/// The hint and its reason in a sentence or two. `names` has one for each cat of the stage.
Message explain(const Hint& hint, const std::vector<Text>& names);

/// Finds a hint for the box as the player has left it, in slices.
class HintSearch {
 public:
  explicit HintSearch(const Packing& packing);

  /// Returns whether the hint is ready.
  bool run(int nodes);
  const Hint& hint() const { return hint_; }

 private:
  void start_search();
  void lift_other_cats();
  Hint::Move move_for(Placement placement) const;

  Packing packing_;
  std::vector<int> placed_;
  unsigned lifted_ = 0;              ///< Bit i is set if the search is without `placed_[i]`.
  std::optional<Deduction> search_;  ///< Nothing once the hint is ready.
  Hint hint_;
};

}  // namespace tsumeru::pack
