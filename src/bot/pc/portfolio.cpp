#include "bot/pc/portfolio.h"

namespace tsumeru::bot::pc {
namespace {

constexpr int finder_slice = 2000;
/// The finder had its chance, so each other search gets this many nodes to one of its.
constexpr int runner_share = 4;
/// In nodes.
constexpr int shortest_scouting = 500'000;

}  // namespace

Portfolio::Portfolio(Target target, const Hold& hold, std::span<const PieceType> queue,
                     std::size_t most_bytes, std::int64_t head_start)
    : target_(std::move(target)),
      hold_(hold),
      queue_(queue.begin(), queue.end()),
      most_bytes_(most_bytes),
      head_start_(head_start) {
  start_height();
}

bool Portfolio::run(std::int64_t nodes) {
  const std::int64_t last_node = nodes_ + nodes;
  while (!has_solution() && height_ < target_.heights.size()) {
    if (nodes_ >= last_node) return false;
    if (!take_turn() || has_solution()) continue;
    ++height_;
    start_height();
  }
  return true;
}

double Portfolio::progress() {
  double share = finder_ ? finder_->progress() : 1;
  for (std::size_t index = 0; index + 1 < runners_.size(); ++index)
    share = std::max(share, runners_[index].search.progress());
  return share;
}

void Portfolio::start_height() {
  runners_.clear();
  memory_.reset();
  finder_.reset();
  if (height_ == target_.heights.size()) return;
  const bool is_alone = lines() > TallTiler::rows;
  finder_.emplace(Target{target_.board, {lines()}, target_.movement}, hold_,
                  is_alone ? most_bytes_ : most_bytes_ / 2);
  finder_->start(queue_);
}

/// Gives the search that is furthest behind a little time. Returns whether it has finished.
bool Portfolio::take_turn() {
  const std::int64_t searched = finder_->nodes_searched();
  if (runners_.empty() && searched > head_start_ && lines() <= TallTiler::rows) start_runners();
  const auto runner =
      std::min_element(runners_.begin(), runners_.end(),
                       [](const Runner& a, const Runner& b) { return a.nodes < b.nodes; });
  if (runners_.empty() || runner->nodes > runner_share * (searched - head_start_)) {
    const bool is_finished = finder_->run(std::min<std::int64_t>(finder_slice, head_start_ + 1));
    nodes_ += finder_->nodes_searched() - searched;
    solution_ = finder_->solution();
    return is_finished;
  }

  const std::int64_t before = memory_->work();
  const bool is_finished = runner->search.step();
  runner->nodes += memory_->work() - before;
  nodes_ += memory_->work() - before;
  if (is_finished) {
    solution_ = finder_->steps_for(runner->search.solution());
  } else if (runners_.back().nodes > scout_end_) {
    restart_scout();
  }
  return is_finished;
}

void Portfolio::start_runners() {
  memory_ = std::make_unique<TwoEndedSearch::Memory>(most_bytes_ / 2);
  const Deal deal = finder_->deal();
  for (const int backward_turns : {0, deal.turns - 1, 0})
    runners_.push_back({TwoEndedSearch(deal, backward_turns, *memory_)});
  scouts_ = 0;
  restart_scout();
}

/// A bad early move can hide every solution for hours. Most attempts are short, and each that is
/// twice as long comes half as often.
void Portfolio::restart_scout() {
  Runner& scout = runners_.back();
  const Deal deal = finder_->deal();
  const int backward_turns = random_.one_in(3) ? 0 : random_.below(deal.turns);
  scout.search = TwoEndedSearch(deal, backward_turns, *memory_, &random_);
  ++scouts_;
  scout_end_ = scout.nodes + std::int64_t{shortest_scouting} * (scouts_ & -scouts_);
}

}  // namespace tsumeru::bot::pc
