#pragma once

#include <optional>
#include <vector>

#include "pack/deduction.h"
#include "pack/packing.h"

namespace tsumeru::pack {

/// Why a hint says what it does.
struct Reason {
  /// To light up: the corner that only one cat fits, or the gap that nobody can fill.
  Cells cells;
  /// The wish that it rests on, or that is broken.
  std::optional<Wish> wish;
  /// For a move: how it follows. Nothing if it takes a guess, or if other moves do as well.
  std::optional<Technique> technique;
  /// For a move: whether it rests on the cat's not being the one too many.
  bool rules_out_spare = false;
  /// For cats to take out: what is wrong, if that shows yet.
  Trouble trouble;
};

/// Either `move` or `take_out` is filled, or neither if the box is already won.
struct Hint {
  struct Move {
    int cat;  ///< It is in the tray.
    Placement placement;
  };

  /// If the box can still be finished: the easiest step toward that.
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
  Riddle riddle() const;
  void lift_other_cats();
  void advise_taking_out();
  void advise(const Deduction& deduction);
  std::optional<Wish> wish_behind(const Deduction& deduction) const;
  Hint::Move move_for(const Way& way) const;

  Packing packing_;
  std::vector<int> placed_;
  unsigned lifted_ = 0;  ///< Bit i is set if the search is without `placed_[i]`.
  /// First it finds whether the box can be finished, and then how a person would go on.
  std::optional<Search> search_;
  std::optional<Deducer> deducer_;
  Hint hint_;
};

}  // namespace tsumeru::pack
