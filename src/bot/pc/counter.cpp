#include "bot/pc/counter.h"

namespace tsumeru::bot::pc {
namespace {

constexpr int nodes_to_start_a_queue = 4;
constexpr int settling_steps_per_node = 8;
/// For one solution, so that a slice stays short.
constexpr int most_settling_steps = 16'000;

}  // namespace

Counter::Counter(const Target& target, Pattern pattern, const Hold& hold, std::size_t most_bytes,
                 std::shared_ptr<Successes> successes)
    : finder_(target, hold, most_bytes),
      pattern_(std::move(pattern)),
      hold_(hold),
      successes_(successes ? std::move(successes) : std::make_shared<Successes>(pattern_.size())),
      queue_(std::min(pattern_.length(), finder_.longest_useful_queue())) {
  finder_.hold_sparingly();
  start(0, pattern_.size());
}

void Counter::start(std::int64_t first, std::int64_t end) {
  index_ = first;
  end_ = end;
  odds_ = {};
  has_queue_ = false;
}

bool Counter::run(std::int64_t nodes, const OnSolution& on_solution) {
  if (!has_queue_) start_queue();
  while (index_ < end_ && nodes > 0) {
    const std::int64_t before = finder_.nodes_searched();
    if (!finder_.run(nodes)) return false;
    nodes -= finder_.nodes_searched() - before + nodes_to_start_a_queue;

    const Pattern::Start alike =
        pattern_.start_of(index_, std::min(finder_.queue_used(), pattern_.length()));
    const std::int64_t alike_end = alike.first + alike.size;
    if (finder_.has_solution()) {
      const std::int64_t served = successes_->add(index_, alike_end) + settle_queues();
      nodes -= settling_steps_ / settling_steps_per_node;
      if (on_solution) on_solution(finder_.solution(), served);
    } else {
      const std::int64_t failed = std::min(alike_end, end_) - index_;
      odds_.total += failed;
      index_ += failed;
    }
    start_queue();
  }
  return index_ == end_;
}

/// Starts on the next that isn't settled.
void Counter::start_queue() {
  const std::int64_t settled = successes_->first_missing(index_, end_) - index_;
  odds_.success += settled;
  odds_.total += settled;
  index_ += settled;
  has_queue_ = index_ < end_;
  if (!has_queue_) return;
  pattern_.write_queue(index_, queue_);
  finder_.start(queue_);
}

/// Adds the other queues that can play the finder's solution. Returns how many were new.
std::int64_t Counter::settle_queues() {
  settling_steps_ = 0;
  if (!finder_.could_hold()) return 0;
  const Pattern::Start root = pattern_.root();
  const PieceType first = finder_.solution().front().piece.type;

  if (hold_.is_spent)
    return settle(pattern_.after(root, first), hold_.piece ? 1 : 0, hold_.piece.value_or(first));
  if (hold_.piece) return settle(root, 0, *hold_.piece);
  std::int64_t added = 0;
  for (TypeSet types = pattern_.next_types(root); types != 0; types &= types - 1) {
    const auto type = PieceType(std::countr_zero(types));
    added += settle(pattern_.after(root, type), 0, type);
  }
  return added;
}

/// Does so for the queues with this start, which have played the solution up to `turn` and have
/// `kept` in hand. Each turn plays either that or the queue's next piece.
std::int64_t Counter::settle(Pattern::Start start, std::size_t turn, PieceType kept) {
  const std::vector<Step>& steps = finder_.solution();
  for (; turn < steps.size() && steps[turn].piece.type != kept; ++turn, ++settling_steps_) {
    const PieceType type = steps[turn].piece.type;
    if ((pattern_.next_types(start) & set_of(type)) == 0) return 0;
    start = pattern_.after(start, type);
  }
  const std::int64_t end = start.first + start.size;
  if (end <= index_ || ++settling_steps_ > most_settling_steps) return 0;
  if (turn + 1 >= steps.size()) return successes_->add(start.first, end);
  if (successes_->first_missing(std::max<std::int64_t>(start.first, index_), end) == end) return 0;

  std::int64_t added = 0;
  for (TypeSet types = pattern_.next_types(start); types != 0; types &= types - 1) {
    const auto type = PieceType(std::countr_zero(types));
    added += settle(pattern_.after(start, type), turn + 1, type);
  }
  return added;
}

}  // namespace tsumeru::bot::pc
