#include <benchmark/benchmark.h>

#include "play/generated_games.h"
#include "play/playback.h"

namespace tsumeru::play {
namespace {

void read_and_verify(benchmark::State& state, const Handling& handling) {
  const Replay replay = generated::long_game(handling);
  const std::string file = encode(replay);
  for ([[maybe_unused]] const auto round : state) {
    if (!verify(*decode_replay(file)).ok) state.SkipWithError("it plays out differently");
  }
  state.SetLabel(fmt::format("{} bytes, {} inputs, {} s", file.size(),
                             replay.tracks.front().log.size(),
                             replay.tracks.front().end / seconds(1)));
}

void write(benchmark::State& state) {
  const Replay replay = generated::long_game(fast_handling);
  for ([[maybe_unused]] const auto round : state) benchmark::DoNotOptimize(encode(replay));
}

void seek(benchmark::State& state) {
  const Replay replay = generated::long_game(fast_handling);
  Playback playback(replay);
  Random random(1);
  for ([[maybe_unused]] const auto round : state) playback.seek(millis(random.below(600'000)));
}

BENCHMARK_CAPTURE(read_and_verify, gentle, gentle_handling)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(read_and_verify, fast, fast_handling)->Unit(benchmark::kMillisecond);
BENCHMARK(write)->Unit(benchmark::kMillisecond);
BENCHMARK(seek)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tsumeru::play

BENCHMARK_MAIN();
