#pragma once

#include <array>

#include "bot/pc/advice.h"
#include "bot/solo.h"
#include "pack/generator.h"

// The searches that run in the page's own module, each in slices as the app runs it. A job returns
// a number that depends on its answers.

namespace tsumeru::bench {

inline int play_by_bot() {
  bot::Solo solo({.rules = bot::Solo::usual_rules, .seed = 1}, 4);
  int values = 0;
  for (int piece = 0; piece < 150; ++piece) values += solo.play({}).value;
  return values;
}

inline int advise_perfect_clears() {
  std::int64_t orders = 0;
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    bot::pc::Advice advice(blocks::Game({.rules = bot::Solo::usual_rules, .seed = seed}));
    while (!advice.run(2000)) {
    }
    orders += advice.odds().success;
  }
  return static_cast<int>(orders);
}

inline int pack_boxes() {
  int slices = 0;
  for (int seed = 0; seed < 10; ++seed) {
    pack::Generator generator(pack::hardest, seed);
    while (!generator.run(pack::nodes_per_slice)) ++slices;
  }
  return slices;
}

struct SolverJob {
  const char* name;
  int (*run)();
};

inline constexpr std::array<SolverJob, 3> solver_jobs{
    {{"The bot, 150 pieces", play_by_bot},
     {"Perfect-clear hints", advise_perfect_clears},
     {"Packing new boxes", pack_boxes}}};

}  // namespace tsumeru::bench
