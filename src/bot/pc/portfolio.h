#pragma once

#include <memory>
#include <optional>

#include "bot/pc/finder.h"
#include "bot/pc/two_ended.h"

namespace tsumeru::bot::pc {

/// Looks for a perfect clear for one queue, however hard. A `Finder` goes first. If it is slow to
/// answer, other searches take turns with it, since each is quick where another is hopeless, and
/// the first to finish has the answer. One step may take some 20 ms, which is too long for a frame.
class Portfolio {
 public:
  /// About a quarter of a second.
  static constexpr std::int64_t default_head_start = 5'000'000;

  /// `queue` starts with the piece in play. The finder is alone for `head_start` nodes a height.
  Portfolio(Target target, const Hold& hold, std::span<const PieceType> queue,
            std::size_t most_bytes, std::int64_t head_start = default_head_start);

  /// As `Finder::run`.
  bool run(std::int64_t nodes);
  std::int64_t nodes_searched() const { return nodes_; }
  /// The share of the present height that the furthest search has ruled out, from 0 to 1.
  double progress();

  // Once it has finished, as the finder's:
  bool has_solution() const { return !solution_.empty(); }
  const std::vector<Step>& solution() const { return solution_; }
  int lines() const { return target_.heights[height_]; }

 private:
  struct Runner {
    TwoEndedSearch search;
    std::int64_t nodes = 0;
  };

  void start_height();
  bool take_turn();
  void start_runners();
  void restart_scout();

  Target target_;
  Hold hold_;
  std::vector<PieceType> queue_;
  std::size_t most_bytes_;
  std::int64_t head_start_;

  std::size_t height_ = 0;
  std::optional<Finder> finder_;
  /// Forwards, backwards, and last a scout, which keeps starting again in another way.
  std::vector<Runner> runners_;
  std::unique_ptr<TwoEndedSearch::Memory> memory_;
  Random random_;
  int scouts_ = 0;
  std::int64_t scout_end_ = 0;
  std::int64_t nodes_ = 0;
  std::vector<Step> solution_;
};

}  // namespace tsumeru::bot::pc
