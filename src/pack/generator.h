#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/random.h"
#include "pack/casting.h"
#include "pack/daily/dealer.h"
#include "pack/deduction.h"

namespace tsumeru::pack {

/// Rises whenever a seed would give a different stage than before. Version 1 is `daily::Dealer`.
inline constexpr int generator_version = 2;

/// With more, a box in which each of them matters can take minutes to find.
inline constexpr int most_generated_ideas = 2;

/// What kind of stage to make.
struct Recipe {
  /// Of those that the player has to put in.
  int fewest_cats = 0;
  int most_cats = 0;
  /// Those under four cells fit anywhere, so they multiply solutions.
  int most_small_cats = 0;
  int least_effort = 0;
  int most_effort = 0;
  Technique technique = Technique::chain;  ///< The hardest that it may take.
  std::vector<Idea> ideas;
  /// The cats to draw from. A shape that is here twice may come twice.
  std::vector<Shape> cast;
  /// Those who come for sure. They are not in `cast`.
  std::vector<Shape> guests;
  /// The box. If it is empty, any will do.
  Cells outline;
};

/// For an endless box. It takes the first `most_generated_ideas` different ideas.
Recipe recipe_for(int difficulty, const std::vector<Idea>& ideas = {});

/// Makes a stage that has exactly one solution, needs no guess, and needs each of its wishes, in
/// slices. The stage depends only on the arguments, not on the platform or the size of the slices.
class Generator {
 public:
  Generator(int difficulty, std::uint64_t seed, const std::vector<Idea>& ideas = {});
  Generator(Recipe recipe, std::uint64_t seed);
  /// These hand the work to the frozen dealer.
  explicit Generator(daily::Dealer dealer) : dealer_(std::move(dealer)) {}
  static Generator daily(Date date) { return Generator(daily::Dealer(date)); }

  /// Returns whether the stage is ready.
  bool run(int nodes);
  const Stage& stage() const { return dealer_ ? dealer_->stage() : *stage_; }

 private:
  bool wants(Idea idea) const;
  std::vector<Shape> draw_cats();
  void start_box();
  void find_solutions(int& nodes);
  void give_roles(int& nodes);
  void check_rating(int& nodes);

  std::optional<daily::Dealer> dealer_;

  Recipe recipe_;
  Random random_;
  // A try goes through these in turn.
  PlainBox box_;
  std::optional<Search> search_;
  std::optional<Stage> stage_;
  std::optional<Rater> rater_;
};

}  // namespace tsumeru::pack
