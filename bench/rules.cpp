// Runs the rules through a 10-minute game of 1,500 pieces, and counts what they allocate.

#include <benchmark/benchmark.h>

#include <cstdlib>
#include <new>

#include "bot/search.h"
#include "play/round.h"

namespace {

std::int64_t allocations = 0;

}  // namespace

// None is inlined, or the compiler takes `malloc` and `free` for a mismatch with `new` and
// `delete`.
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocations;
  void* memory = std::malloc(size);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace tsumeru {
namespace {

constexpr int game_pieces = 1500;
constexpr Micros piece_time = millis(400);

/// The bot's game, with its presses spread over each piece's time.
play::Round ten_minute_game() {
  play::Round round({.rules = blocks::zen_rules(), .seed = 1});
  for (int piece = 0; piece < game_pieces; ++piece) {
    round.advance_to(piece * piece_time);
    bot::Search search(round.game().snapshot(), {.nodes = 500});
    search.run();
    const std::vector<blocks::Command> commands = search.best_move().value().commands;
    for (const blocks::Command command : commands) {
      round.advance_to(round.game().now() + piece_time / 2 / static_cast<Micros>(commands.size()));
      round.apply(command);
    }
  }
  round.advance_to(game_pieces * piece_time);
  return round;
}

void rules(benchmark::State& state) {
  const play::Round recorded = ten_minute_game();
  std::int64_t allocated = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    const std::int64_t before = allocations;
    blocks::Game game(recorded.setup());
    for (const play::Input& input : recorded.log()) {
      game.advance_to(input.time);
      game.apply(std::get<blocks::Command>(input.what));
    }
    benchmark::DoNotOptimize(game);
    allocated += allocations - before;
  }
  state.counters["allocations"] = static_cast<double>(allocated);
  state.counters["pieces"] = recorded.game().stats().pieces;
  state.counters["commands"] = static_cast<double>(recorded.log().size());
}
BENCHMARK(rules)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace tsumeru

BENCHMARK_MAIN();
