#include <benchmark/benchmark.h>

#include "base/strings.h"
#include "bot/pc/finder.h"
#include "native/files.h"

// bench_first_pc QUEUES: the mean time to the first four-line perfect clear from an empty board,
// with a new search set up for each line of the file.

int main(int argc, char** argv) {
  using namespace tsumeru;
  benchmark::Initialize(&argc, argv);
  const Result<std::string> file = native::read_file(argc == 2 ? argv[1] : "", 1 << 20);
  if (!file) {
    fmt::print(stderr, "usage: bench_first_pc tests/cases/first_pc_queues.txt\n");
    return 2;
  }
  const std::vector<std::string_view> lines = split(trim(*file), '\n');

  const auto solve_in_turn = [&lines](benchmark::State& state) {
    while (state.KeepRunningBatch(static_cast<std::int64_t>(lines.size()))) {
      for (const std::string_view line : lines) {
        const auto queue = blocks::parse_queue(line);
        if (!queue) return state.SkipWithError("a line is not a queue");
        bot::pc::Finder finder({.heights = {4}});
        finder.start(*queue);
        finder.run(INT32_MAX);
        if (!finder.has_solution()) return state.SkipWithError("a queue has no solution");
      }
    }
  };
  benchmark::RegisterBenchmark("first_pc", solve_in_turn)->Unit(benchmark::kMillisecond);
  benchmark::RunSpecifiedBenchmarks();
}
