#include "play/game_review.h"

#include <algorithm>

namespace tsumeru::play {
namespace {

/// For each search. A game of several hundred pieces then takes seconds.
constexpr int review_nodes = 6000;
/// Smaller differences are matters of taste.
constexpr int least_mistake = bot::line_value / 2;

}  // namespace

bool can_review(const Track& track) {
  const blocks::Rules& rules = track.setup.rules;
  return rules.style == blocks::Style::guideline && !rules.drum && track.claimed.pieces > 0;
}

GameReview::GameReview(const Track& track) : reader_(track) { take_next_piece(); }

bool GameReview::run(int nodes) {
  if (!is_done() && review_->run(nodes)) {
    if (const auto verdict = review_->verdict()) keep_if_costly(*verdict);
    ++pieces_judged_;
    take_next_piece();
  }
  return is_done();
}

void GameReview::take_next_piece() {
  placed_ = reader_.next();
  if (placed_) review_.emplace(placed_->before.snapshot(), placed_->placement, review_nodes);
}

void GameReview::keep_if_costly(const bot::Verdict& verdict) {
  if (verdict.cost < least_mistake) return;
  const auto is_cheaper = [&verdict](const Mistake& other) {
    return other.verdict.cost < verdict.cost;
  };
  mistakes_.insert(std::find_if(mistakes_.begin(), mistakes_.end(), is_cheaper),
                   {placed_->before, placed_->placement.piece, verdict});
  if (mistakes_.size() > most_mistakes) mistakes_.pop_back();
}

}  // namespace tsumeru::play
