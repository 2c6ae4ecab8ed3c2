#include "bot/finder/smallest_set.h"

#include <algorithm>
#include <queue>
#include <utility>

#include "bot/finder/fewest.h"

namespace tsumeru::bot::finder {
namespace {

/// Queues are taken on in batches that have about this many solutions between them. Those with the
/// fewest come first, and a set that covers them tends to cover the rest.
constexpr std::int64_t batch_items = 1 << 20;

/// Keeps adding whichever of the candidates covers the most of what is left.
void add_greedily(std::span<const Solution> solutions, std::span<const int> candidates,
                  QueueSet left, std::vector<int>& chosen) {
  // What a candidate adds only ever falls, so an old count is an upper limit.
  std::priority_queue<std::pair<std::int64_t, int>> best;
  for (const int index : candidates) best.emplace(solutions[index].queues.size(), -index);
  while (!left.empty()) {
    const int index = -best.top().second;
    best.pop();
    const std::int64_t added = solutions[index].queues.count_shared(left);
    if (!best.empty() && added < best.top().first) {
      if (added > 0) best.emplace(added, -index);
    } else {
      chosen.push_back(index);
      left = left - solutions[index].queues;
    }
  }
}

QueueSet queues_of(std::span<const Solution> solutions, std::span<const int> chosen) {
  QueueUnion queues;
  for (const int index : chosen) queues.add(solutions[index].queues);
  return queues.set();
}

/// The next batch, of the queues that are `left`.
QueueSet hardest_of(const QueueSet& left, std::span<const int> solution_counts) {
  std::vector<std::pair<int, int>> queues;
  left.for_each([&](std::int64_t queue) { queues.emplace_back(solution_counts[queue], queue); });
  std::sort(queues.begin(), queues.end());
  std::vector<std::uint64_t> bits(left.words().back().index + 1);
  std::int64_t items = 0;
  for (const auto& [count, queue] : queues) {
    bits[queue / 64] |= std::uint64_t{1} << queue % 64;
    items += count;
    if (items > batch_items) break;
  }
  return QueueSet(bits);
}

Needs needs_of(std::span<const Solution> solutions, std::span<const int> candidates,
               const QueueSet& queues) {
  // For each word, its queues and how many come before them.
  std::vector<std::pair<std::uint64_t, int>> words(queues.words().back().index + 1);
  int count = 0;
  for (const QueueSet::Word& word : queues.words()) {
    words[word.index] = {word.bits, count};
    count += std::popcount(word.bits);
  }
  Needs needs{.prices = std::vector<float>(count)};
  for (const int index : candidates) {
    for (const QueueSet::Word& word : solutions[index].queues.words()) {
      if (word.index >= static_cast<std::int64_t>(words.size())) break;
      const auto [wanted, before] = words[word.index];
      for (std::uint64_t bits = word.bits & wanted; bits != 0; bits &= bits - 1)
        needs.needs_of.add(before + std::popcount(wanted & ((bits & -bits) - 1)));
    }
    needs.needs_of.end_list();
    needs.names.push_back(index);
  }
  needs.options_of = needs.needs_of.transposed(count);
  return needs.without(Flags(count), Flags(candidates.size()));
}

}  // namespace

SmallestSet find_smallest_set(std::span<const Solution> solutions, const Host& host,
                              Effort effort) {
  if (solutions.empty()) return {};
  Host own_host = host;
  if (effort == Effort::brief) own_host.threads = 1;
  const std::int64_t brief_steps = 300'000 * std::clamp<std::int64_t>(solutions.size(), 50, 5000);
  Crew crew(own_host, effort == Effort::brief ? brief_steps : INT64_MAX);

  const std::vector<int> widest = minimal_solutions(solutions);
  const QueueSet solved = queues_of(solutions, widest);
  std::vector<int> solution_counts(64 * (solved.words().back().index + 1));
  for (std::size_t index = 0; index < widest.size() && crew.goes_on(); ++index)
    solutions[widest[index]].queues.for_each([&](std::int64_t queue) { ++solution_counts[queue]; });

  SmallestSet smallest{.at_least = 1};
  add_greedily(solutions, widest, solved, smallest.chosen);
  QueueSet asked;
  QueueSet left = solved;
  while (!smallest.is_proved() && crew.goes_on()) {
    if (!left.empty()) asked = asked | hardest_of(left, solution_counts);
    // A proof is worth its time only once a guess has left no queue out.
    const bool proves = left.empty() || asked == solved;
    Fewest fewest = fewest_options(needs_of(solutions, widest, asked), proves, crew);
    smallest.at_least = std::max(smallest.at_least, fewest.at_least);
    left = solved - queues_of(solutions, fewest.names);
    add_greedily(solutions, widest, left, fewest.names);
    if (fewest.names.size() < smallest.chosen.size()) smallest.chosen = std::move(fewest.names);
  }
  add_greedily(solutions, std::exchange(smallest.chosen, {}), solved, smallest.chosen);
  return smallest;
}

}  // namespace tsumeru::bot::finder
