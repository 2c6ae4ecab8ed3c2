// The mean and the worst CPU time of a new stage and of a hint. It needs only the standard library,
// so that it can be built for WebAssembly too.

#include <algorithm>
#include <ctime>

#include "pack/generator.h"
#include "pack/hint.h"

namespace tsumeru::pack {
namespace {

constexpr int stages_per_difficulty = 200;

class Timings {
 public:
  template <class Search>
  void time(Search& search) {
    const std::clock_t start = std::clock();
    while (!search.run(nodes_per_slice)) {
    }
    const double ms = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    total_ms_ += ms;
    worst_ms_ = std::max(worst_ms_, ms);
  }

  std::string summary() const {
    return fmt::format("mean {:.2f} ms, worst {:.2f} ms", total_ms_ / stages_per_difficulty,
                       worst_ms_);
  }

 private:
  double total_ms_ = 0;
  double worst_ms_ = 0;
};

/// The hardest case for a hint: many cats in the box, nearly all of them wrong.
Packing badly_packed(const Stage& stage, Random& random) {
  Packing packing(stage);
  for (int attempt = 0; attempt < 1000; ++attempt) {
    const int cat = random.below(stage.cat_count());
    const int turn = random.below(turn_count);
    packing.place(cat, turn, {random.below(grid_side), random.below(grid_side)});
  }
  return packing;
}

void measure(int difficulty) {
  Random random;
  Timings stages;
  Timings hints;
  for (int seed = 0; seed < stages_per_difficulty; ++seed) {
    Generator generator(difficulty, seed);
    stages.time(generator);
    HintSearch hint(badly_packed(generator.stage(), random));
    hints.time(hint);
  }
  fmt::print("difficulty {}: new stage {}; hint {}\n", difficulty, stages.summary(),
             hints.summary());
}

}  // namespace
}  // namespace tsumeru::pack

int main() {
  using namespace tsumeru::pack;
  for (int difficulty = easiest; difficulty <= hardest; ++difficulty) measure(difficulty);
}
