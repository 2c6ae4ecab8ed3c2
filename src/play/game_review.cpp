#include "play/game_review.h"

#include <algorithm>
#include <bit>

namespace tsumeru::play {
namespace {

/// For each search. A game of several hundred pieces then takes seconds.
constexpr int review_nodes = 6000;
/// Smaller differences are matters of taste.
constexpr int least_mistake = bot::line_value / 2;
/// A fault that isn't mended costs again on the next few pieces, which would crowd out the rest.
constexpr int echo_pieces = 2;

int holes_after(blocks::Board board, const blocks::Piece& piece) {
  board.place(piece);
  board.remove_rows(board.full_rows());
  int holes = 0;
  unsigned covered = 0;
  for (int y = board.height() - 1; y >= 0; --y) {
    const unsigned row = board.row(y);
    holes += std::popcount(covered & ~row);
    covered |= row;
  }
  return holes;
}

}  // namespace

int extra_holes(const Mistake& mistake) {
  const blocks::Board& board = mistake.before.board();
  return holes_after(board, mistake.played) -
         holes_after(board, mistake.verdict.best.placement.piece);
}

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
  const auto is_close = [this](const Mistake& other) {
    return pieces_judged_ - other.before.stats().pieces <= echo_pieces;
  };
  if (const auto close = std::find_if(mistakes_.begin(), mistakes_.end(), is_close);
      close != mistakes_.end()) {
    if (close->verdict.cost >= verdict.cost) return;
    mistakes_.erase(close);
  }
  const auto is_cheaper = [&verdict](const Mistake& other) {
    return other.verdict.cost < verdict.cost;
  };
  mistakes_.insert(std::find_if(mistakes_.begin(), mistakes_.end(), is_cheaper),
                   {placed_->before, placed_->placement.piece, verdict});
  if (mistakes_.size() > most_mistakes) mistakes_.pop_back();
}

}  // namespace tsumeru::play
