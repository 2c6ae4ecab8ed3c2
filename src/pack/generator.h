#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/random.h"
#include "pack/deduction.h"

namespace tsumeru::pack {

/// Rises whenever a seed or a date would give a different stage than before.
inline constexpr int generator_version = 1;

inline constexpr int easiest = 1;
inline constexpr int hardest = 5;

/// A day of the Gregorian calendar.
struct Date {
  int year = 0;
  int month = 0;  ///< 1 to 12.
  int day = 0;    ///< From 1.
};

/// It rises through the week, from 2 on Monday to 5 on Sunday.
int daily_difficulty(Date date);

// A generated box is a rectangle with a few notches in its edges.

/// Whether the cells, which are at the origin, are in one piece, fill three quarters of their
/// bounding rectangle, and have no hole, deep slot or thin arm.
bool looks_like_a_box(Cells box);

/// A rectangle at the origin, nearly square, with a few cells to spare for a box of `area` cells,
/// which is 11 to 48.
Cells random_frame(int area, Random& random);

/// Makes a stage with exactly one solution, in slices. The stage depends only on the difficulty
/// and the seed, not on the platform or the size of the slices.
class Generator {
 public:
  Generator(int difficulty, std::uint64_t seed, const std::vector<Idea>& ideas = {});
  static Generator daily(Date date);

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

  std::optional<Deduction> search_;
  std::vector<Placement> solution_;  ///< The first one of this box; empty until it is found.
  std::optional<Stage> stage_;
};

}  // namespace tsumeru::pack
