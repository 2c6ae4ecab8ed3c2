#pragma once

#include "base/random.h"
#include "teach/guide.h"

namespace tsumeru::teach {

/// Something to repeat with fresh pieces until it needs no guide.
struct Drill {
  enum class Kind : std::uint8_t { opener, second_perfect_clear, four_wide, downstack, finesse };

  /// As in addresses and saves.
  std::string_view name;
  Kind kind;
  Text title;
  Text advice;
  /// Rows joined by slashes. An opener may have a second form; other drills only show theirs.
  std::array<std::string_view, 2> pictures;
  /// How many T-spins finish an opener.
  int spins = 0;
  /// The piece of its first bag that waits in the hold, if the picture lacks it.
  std::optional<blocks::PieceType> spare;
  bool ends_in_perfect_clear = false;
};

std::span<const Drill> drills();
/// Null if there is none of that name.
const Drill* find_drill(std::string_view name);

/// From 1 to 4. The guide fades with each: keys, then the outline, then the shape.
constexpr int drill_level(int skill) { return std::min(4, 1 + skill / 2); }

/// An opener's forms, each followed by its mirror.
std::vector<Shape> shapes_of(const Drill& drill);

/// The pieces that a drill of a shape is dealt.
struct Supply {
  /// One of these, or if there are none, shuffled bags.
  std::vector<std::vector<blocks::PieceType>> queues;
  bool uses_hold = true;
};

/// Deals one round of a drill, and works out whether it can be done.
class Dealer {
 public:
  /// `shapes` are the opener's, or the player's own. If it `insists`, it deals again, up to a
  /// point, until the round can be done.
  Dealer(const Drill& drill, std::vector<Shape> shapes, std::uint64_t seed, bool insists,
         Supply supply = {});
  Dealer(const Dealer&) = delete;
  Dealer& operator=(const Dealer&) = delete;

  /// A fraction of a millisecond of work. Returns whether the round is ready.
  bool run();
  const Task& task() const { return task_; }
  bool is_possible() const { return !guide_->plan().empty(); }

 private:
  void deal();
  void deal_shape();
  void add_bag(unsigned types = 0x7f);

  const Drill& drill_;
  std::vector<Shape> shapes_;
  Supply supply_;
  Random random_;
  int deals_left_;
  Task task_;
  std::optional<Guide> guide_;
};

}  // namespace tsumeru::teach
