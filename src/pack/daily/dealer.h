#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/random.h"
#include "pack/daily/filler.h"
#include "pack/stage.h"

// Frozen. The daily box is dealt by the first release's generator, so that everyone gets the same
// box on the same date, whichever release they have. Nothing in this folder may change what it
// deals: a test holds years of dates to one hash. Endless boxes come from pack/generator.h, which
// is free to.

namespace tsumeru::pack {

/// A day of the Gregorian calendar.
struct Date {
  int year = 0;
  int month = 0;  ///< 1 to 12.
  int day = 0;    ///< From 1.
};

/// It rises through the week, from 2 on Monday to 5 on Sunday.
int daily_difficulty(Date date);

namespace daily {

/// Makes a stage with exactly one solution, in slices. The stage depends only on the difficulty
/// and the seed, not on the platform or the size of the slices.
class Dealer {
 public:
  Dealer(int difficulty, std::uint64_t seed);
  explicit Dealer(Date date);

  /// Returns whether the stage is ready.
  bool run(int nodes);
  const Stage& stage() const { return *stage_; }

 private:
  void start_afresh();
  void repair();
  void start_counting(Cells box);

  int difficulty_;
  Random random_;

  Litter cats_{};
  int cat_count_ = 0;
  Cells frame_;  ///< The rectangle that the box is cut from.
  Cells box_;
  int repairs_left_ = 0;

  std::optional<Filler> search_;
  std::vector<Placement> solution_;  ///< The first one of this box; empty until it is found.
  std::optional<Stage> stage_;
};

}  // namespace daily
}  // namespace tsumeru::pack
