// The mean and the worst CPU time of a new stage and of a hint, and their longest slice. It needs
// only the standard library, so that it can be built for WebAssembly too.

#include <algorithm>
#include <ctime>

#include "pack/generator.h"
#include "pack/hint.h"
#include "pack/named_stages.h"

namespace tsumeru::pack {
namespace {

constexpr int stages_per_difficulty = 60;

double ms_since(std::clock_t start) {
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

class Timings {
 public:
  template <class Search>
  void time(Search& search) {
    const std::clock_t start = std::clock();
    for (bool is_done = false; !is_done;) {
      const std::clock_t slice_start = std::clock();
      is_done = search.run(nodes_per_slice);
      worst_slice_ms_ = std::max(worst_slice_ms_, ms_since(slice_start));
    }
    const double ms = ms_since(start);
    total_ms_ += ms;
    worst_ms_ = std::max(worst_ms_, ms);
  }

  std::string summary() const {
    return fmt::format("mean {:.2f} ms, worst {:.2f} ms, slice {:.2f} ms",
                       total_ms_ / stages_per_difficulty, worst_ms_, worst_slice_ms_);
  }

 private:
  double total_ms_ = 0;
  double worst_ms_ = 0;
  double worst_slice_ms_ = 0;
};

/// The hardest case for a hint: many cats in the box, nearly all of them wrong.
Packing badly_packed(const Stage& stage, Random& random) {
  Packing packing(stage);
  for (int attempt = 0; attempt < 1000; ++attempt) {
    const int cat = random.below(stage.cat_count());
    const int turn = random.below(turn_limit(stage.shape(cat)));
    packing.place(cat, turn, {random.below(grid_side), random.below(grid_side)});
  }
  return packing;
}

void measure(int difficulty, int idea_count) {
  Random random;
  Timings stages;
  Timings hints;
  for (int seed = 0; seed < stages_per_difficulty; ++seed) {
    std::vector<Idea> ideas(all_ideas.begin(), all_ideas.end());
    random.shuffle(ideas);
    ideas.resize(idea_count);
    Generator generator(difficulty, seed, ideas);
    stages.time(generator);
    HintSearch hint(badly_packed(generator.stage(), random));
    hints.time(hint);
  }
  fmt::print("difficulty {}, {} ideas: new stage {}; hint {}\n", difficulty, idea_count,
             stages.summary(), hints.summary());
}

}  // namespace
}  // namespace tsumeru::pack

int main() {
  using namespace tsumeru::pack;
  const std::clock_t start = std::clock();
  const std::size_t shipped = named_stages().size();
  fmt::print("reading the {} shipped boxes: {:.2f} ms\n", shipped, ms_since(start));
  for (int difficulty = easiest; difficulty <= hardest; ++difficulty) {
    for (const int ideas : {0, most_generated_ideas}) measure(difficulty, ideas);
  }
}
