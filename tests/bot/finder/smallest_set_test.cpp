#include "bot/finder/smallest_set.h"

#include "bot/finder/fewest.h"
#include "plain.h"
#include "support/boards.h"

namespace tsumeru::bot::finder {
namespace {

std::vector<Solution> random_solutions(Random& random, int count, int queues, int most_each) {
  std::vector<std::uint64_t> words((queues + 63) / 64);
  std::vector<std::vector<std::uint64_t>> bits(count, words);
  for (int queue = 0; queue < queues; ++queue) {
    for (int each = random.between(2, most_each); each > 0; --each)
      random.pick(bits)[queue / 64] |= std::uint64_t{1} << queue % 64;
  }
  std::vector<Solution> solutions;
  for (const std::vector<std::uint64_t>& own : bits) {
    if (own != words) solutions.push_back({{}, QueueSet(own)});
  }
  return solutions;
}

/// Tries each solution of the first queue that is left.
bool can_cover(std::span<const Solution> solutions, std::uint64_t left, int most) {
  if (left == 0 || most == 0) return left == 0;
  return std::any_of(solutions.begin(), solutions.end(), [&](const Solution& solution) {
    const std::uint64_t bits = solution.queues.words()[0].bits;
    return (bits & left & -left) != 0 && can_cover(solutions, left & ~bits, most - 1);
  });
}

std::int64_t covered_by(std::span<const Solution> solutions, const SmallestSet& set) {
  QueueSet queues;
  for (const int index : set.chosen) queues = queues | solutions[index].queues;
  return queues.size();
}

TEST(FinderSmallestSet, NoFewerSolutionsCoverEveryQueue) {
  test::for_seeds(test::rounds(40, 3000), [](Random& random) {
    const int queues = random.between(1, 63);
    const auto solutions =
        random_solutions(random, random.between(2, test::rounds(14, 24)), queues, 4);
    const SmallestSet set = find_smallest_set(solutions);
    EXPECT_TRUE(set.is_proved());
    EXPECT_EQ(covered_by(solutions, set), queues);
    EXPECT_FALSE(can_cover(solutions, (std::uint64_t{1} << queues) - 1, set.at_least - 1));
  });
}

// The guess is nearly always the best already, so the proof is tried by itself too.
TEST(FinderSmallestSet, TheProofImprovesOnAPoorGuess) {
  test::for_seeds(test::rounds(10, 500), [](Random& random) {
    const auto solutions = random_solutions(random, 36, 120, 5);
    Needs needs{.prices = std::vector<float>(120)};
    for (const Solution& solution : solutions) {
      solution.queues.for_each([&](std::int64_t queue) { needs.needs_of.add(queue); });
      needs.needs_of.end_list();
      needs.names.push_back(static_cast<int>(needs.names.size()));
    }
    needs.options_of = needs.needs_of.transposed(120);
    const auto proved = [&](int threads) {
      const Host host = plain::host_with_threads(threads);
      Crew crew(host);
      std::vector<int> names = needs.names;
      prove_fewest(needs, 1, names, crew);
      return names;
    };
    const std::vector<int> names = proved(1);
    EXPECT_EQ(covered_by(solutions, {names}), 120);
    EXPECT_EQ(names.size(), find_smallest_set(solutions).chosen.size());
    EXPECT_EQ(proved(3), names);
  });
}

TEST(FinderSmallestSet, CoversEveryQueueEvenWhenCutShort) {
  Random random(1);
  const auto solutions = random_solutions(random, 150, 1500, 12);
  for (const int reports : {0, 200}) {
    int count = 0;
    const SmallestSet set =
        find_smallest_set(solutions, {.goes_on = [&](double) { return ++count <= reports; }});
    EXPECT_FALSE(set.is_proved());
    EXPECT_EQ(covered_by(solutions, set), 1500);
  }
  const SmallestSet brief = find_smallest_set(solutions, {}, Effort::brief);
  EXPECT_FALSE(brief.is_proved());
  EXPECT_EQ(covered_by(solutions, brief), 1500);
}

TEST(FinderSmallestSet, OfNoSolutionsIsEmpty) { EXPECT_TRUE(find_smallest_set({}).is_proved()); }

}  // namespace
}  // namespace tsumeru::bot::finder
