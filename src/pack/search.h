#pragma once

#include <cstdint>
#include <vector>

#include "pack/prospects.h"

namespace tsumeru::pack {

/// A budget for the game's searches that takes a millisecond or two in a browser.
inline constexpr int nodes_per_slice = 2000;

/// Finds every solution of a riddle, always working on the cell or the cat with the fewest ways.
/// Solutions that differ only in which twin lies where, or in which end of the noodle is its head,
/// are one. For plain packing the searches in solver/ are faster, but they know no ideas.
class Search {
 public:
  enum class Ending : std::uint8_t { found, exhausted, out_of_nodes };

  explicit Search(const Riddle& riddle);

  /// Goes on to the next solution, taking what it uses from `nodes`.
  Ending next(int& nodes);

  /// After `found`: every cat's cells.
  Layout solution() const;
  /// After `found`: the cat that was laid down first, in the tightest spot.
  Way first_way() const { return forks_.front().ways[forks_.front().tried - 1]; }

 private:
  struct Fork {
    Prospects prospects;
    std::vector<Way> ways;
    std::size_t tried = 0;
  };

  void add_fork(Prospects prospects);

  Layout start_;
  bool is_solved_at_start_ = false;  ///< Until `next` has said so.
  std::vector<Fork> forks_;
};

/// Counts a stage's solutions, in slices, for the editor.
class SolutionCounter {
 public:
  /// Counting stops here, unless it is told otherwise.
  static constexpr int limit = 100'000;

  explicit SolutionCounter(const Stage& stage, int most = limit)
      : search_(riddle_of(stage)), most_(most) {}

  /// Returns whether counting has finished.
  bool run(int nodes);

  /// So far. Once finished, it is exact if it is below the limit.
  int count() const { return count_; }

 private:
  Search search_;
  int most_;
  int count_ = 0;
};

}  // namespace tsumeru::pack
