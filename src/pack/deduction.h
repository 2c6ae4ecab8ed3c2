#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "pack/search.h"

// Solves a box as a person does: one certain cat after another, and never a guess.
// docs/generators.md describes the techniques.

namespace tsumeru::pack {

/// From the plainest to the hardest.
enum class Technique : std::uint8_t {
  only_fit,    ///< Just one cat, lying one way, can cover a cell.
  only_place,  ///< A cat has just one place.
  gap,         ///< Every other way walls in a gap of a size that no cats add up to.
  stranding,   ///< Every other way leaves a cell that nobody can cover, or a cat with no place.
  chain,       ///< Every other way forces a cat or a few, and then ends in one of those.
  cases,       ///< The same, but it goes further, or through a choice of ways that all end so.
};

/// The enumerator's name.
std::string_view id_of(Technique technique);

/// A cat whose place is certain.
struct Deduction {
  Way way;
  Focus focus;
  Technique technique = Technique::only_fit;  ///< The hardest that it takes.
  int effort = 0;                             ///< Of ruling out the other ways. A glance is 1.
};

/// The way that is left for `focus`, if a person can rule out all the others. Here and below,
/// `limit` is the hardest technique to use, which is `stranding` or later.
std::optional<Deduction> deduce(const Prospects& prospects, const Focus& focus, Technique limit,
                                int& nodes);

/// Finds the deduction that takes the least effort, in slices. Like a person, it thinks
/// further ahead only when it has to.
class Deducer {
 public:
  /// There is no trouble, and the box is not full.
  explicit Deducer(Prospects prospects, Technique limit = Technique::cases);

  /// Returns whether it has finished. What it uses is taken from `nodes`.
  bool run(int& nodes);
  /// Nothing if the player would have to guess.
  const std::optional<Deduction>& easiest() const { return easiest_; }
  const Prospects& prospects() const { return prospects_; }

 private:
  Prospects prospects_;
  Technique limit_;
  Technique reach_ = Technique::stranding;  ///< The limit of this pass through the focuses.
  std::vector<Focus> focuses_;              ///< The narrowest is first.
  std::size_t tried_ = 0;
  std::optional<Deduction> easiest_;
};

inline constexpr int easiest = 1;
inline constexpr int hardest = 5;

/// The effort at which each difficulty starts, and at which the hardest generated boxes end.
inline constexpr std::array<int, hardest + 1> least_effort = {0, 16, 36, 65, 105, 250};

struct Rating {
  int effort = 0;                             ///< Of all the deductions.
  Technique technique = Technique::only_fit;  ///< The hardest among them.

  /// From `easiest` to `hardest`.
  int difficulty() const;
};

/// Rates a stage by making the easiest deduction until the box is full, in slices.
class Rater {
 public:
  explicit Rater(const Stage& stage, Technique limit = Technique::cases)
      : limit_(limit), deducer_(Prospects(riddle_of(stage)), limit) {}

  /// Returns whether it has finished.
  bool run(int nodes) { return advance(nodes); }
  /// The same, taking what it uses from `nodes`.
  bool advance(int& nodes);
  /// Nothing if the stage takes a guess, as any with two solutions does.
  const std::optional<Rating>& rating() const { return rating_; }

 private:
  Technique limit_;
  Deducer deducer_;
  std::optional<Rating> rating_ = Rating{};
  bool is_finished_ = false;
};

/// All at once.
std::optional<Rating> rate(const Stage& stage);

}  // namespace tsumeru::pack
