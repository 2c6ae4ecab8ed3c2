#include "bot/pc/counter.h"

#include "bot/pc/puzzles.h"

namespace tsumeru::bot::pc {
namespace {

using test::must;

std::vector<PieceType> queue_at(const Pattern& pattern, std::int64_t index) {
  std::vector<PieceType> queue(pattern.length());
  pattern.write_queue(index, queue);
  return queue;
}

Odds finished(Counter& counter) {
  while (!counter.run(1000)) continue;
  return counter.odds();
}

TEST(PcCounter, AgreesWithBruteForce) {
  test::for_seeds(test::rounds(12, 1000), [](Random& random) {
    auto [target, pieces] = random_puzzle(random, 3, random.between(3, 8));
    target.movement.soft_drop = !random.one_in(4);
    const Hold hold{.is_allowed = !random.one_in(4)};
    Pattern pattern;
    pattern.append(set_of(pieces[0]) | set_of(pieces[1]), 1);
    pattern.append(all_types, random.between(2, 3));
    Odds expected{0, pattern.size()};
    for (int index = 0; index < pattern.size(); ++index) {
      if (brute_force(target.board, target.heights[0], queue_at(pattern, index), hold,
                      target.movement))
        ++expected.success;
    }
    Counter counter(target, pattern, hold);
    EXPECT_EQ(finished(counter), expected);
  });
}

TEST(PcCounter, WhatItRemembersChangesNoAnswer) {
  test::for_seeds(test::rounds(4, 200), [](Random& random) {
    const auto [target, pieces] = random_puzzle(random, 5, random.between(4, 7));
    const Hold hold{.is_allowed = !random.one_in(4)};
    const Pattern pattern = must(parse_pattern("[TI],[OTLJ]p4,[SZ]"));
    Counter counter(target, pattern, hold, random.one_in(2) ? default_memory : 32 << 10);
    const Odds whole = finished(counter);

    std::int64_t success = 0;
    for (int index = 0; index < pattern.size(); ++index) {
      Finder fresh(target, hold);
      fresh.start(queue_at(pattern, index));
      fresh.run(INT32_MAX);
      success += fresh.has_solution() ? 1 : 0;
    }
    EXPECT_EQ(whole, (Odds{success, pattern.size()}));

    const int middle = random.below(static_cast<int>(pattern.size()));
    counter.start(middle, pattern.size());
    const Odds second = finished(counter);
    counter.start(0, middle);
    EXPECT_EQ(finished(counter).success + second.success, success);
  });
}

TEST(PcCounter, SettlesEachQueueAsItsOwnSearchWould) {
  test::for_seeds(test::rounds(60, 5000), [](Random& random) {
    const auto [target, pieces, hold] = varied_puzzle(random, random.between(1, 4), 5);
    // The puzzle's own pieces in any order, so that many queues share a solution.
    TypeSet types = 0;
    for (const PieceType type : pieces) types |= set_of(type);
    Pattern pattern;
    for (std::size_t place = 0; place < std::min<std::size_t>(pieces.size(), 5); ++place)
      pattern.append(random.one_in(4) ? set_of(pieces[place]) : types, 1);

    // Two counters split the job, as threads do.
    const auto successes = std::make_shared<Successes>(pattern.size());
    const int middle = random.below(static_cast<int>(pattern.size()));
    Counter first(target, pattern, hold, default_memory, successes);
    Counter second(target, pattern, hold, default_memory, successes);
    first.start(0, middle);
    second.start(middle, pattern.size());
    while (!first.run(20)) second.run(20);
    finished(second);

    Finder finder(target, hold);
    std::int64_t success = 0;
    for (int index = 0; index < pattern.size(); ++index) {
      finder.start(queue_at(pattern, index));
      finder.run(INT32_MAX);
      ASSERT_EQ(successes->first_missing(index, index + 1) > index, finder.has_solution()) << index;
      success += finder.has_solution() ? 1 : 0;
    }
    EXPECT_EQ(first.odds().success + second.odds().success, success);
    EXPECT_EQ(first.odds().total + second.odds().total, pattern.size());
  });
}

TEST(PcCounter, PiecesThatCannotMatterCostNothing) {
  Counter counter({test::board_of({"XXXXXX____"}), {1}}, must(parse_pattern("*p7,*p7")));
  ASSERT_TRUE(counter.run(1000));
  EXPECT_EQ(counter.odds(), (Odds{5040 * 5040 / 7 * 2, 5040 * 5040}));
}

}  // namespace
}  // namespace tsumeru::bot::pc
