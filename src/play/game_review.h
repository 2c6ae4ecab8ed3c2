#pragma once

#include <vector>

#include "bot/review.h"
#include "play/placements.h"

namespace tsumeru::play {

inline constexpr std::size_t most_mistakes = 5;

struct Mistake {
  /// When the piece spawned.
  blocks::Game before;
  blocks::Piece played;
  bot::Verdict verdict;
};

/// How many more empty cells have a block above them than after the bot's placement.
int extra_holes(const Mistake& mistake);

/// The bot knows only the guideline's rules on the flat board.
bool can_review(const Track& track);

/// Finds the placements of a game that cost the most.
class GameReview {
 public:
  /// The track must outlive it.
  explicit GameReview(const Track& track);

  /// Looks at about this many positions. Returns `is_done`.
  bool run(int nodes);
  bool is_done() const { return !placed_; }
  int pieces_judged() const { return pieces_judged_; }
  /// Of the pieces so far, the costliest first. Of pieces close together only one is kept.
  const std::vector<Mistake>& mistakes() const { return mistakes_; }

 private:
  void take_next_piece();
  void keep_if_costly(const bot::Verdict& verdict);

  PlacementReader reader_;
  std::optional<Placed> placed_;
  std::optional<bot::Review> review_;
  int pieces_judged_ = 0;
  std::vector<Mistake> mistakes_;
};

}  // namespace tsumeru::play
