#include <ctime>

#include "base/random.h"
#include "base/strings.h"
#include "bot/pc/portfolio.h"

// bench_hard_pc LINES QUEUES SECONDS: times `pc find` on random queues of S and Z with one to six
// other pieces, from an empty board. It gives up on a queue after SECONDS of CPU time.

namespace tsumeru {
namespace {

using blocks::PieceType;

constexpr int most_other_pieces = 6;

std::vector<PieceType> hard_queue(Random& random, int length, int other_pieces) {
  using enum PieceType;
  constexpr std::array others{I, O, T, L, J};
  std::vector<PieceType> queue(length);
  for (PieceType& type : queue) type = random.one_in(2) ? S : Z;
  for (int index = 0; index < other_pieces; ++index) queue[index] = random.pick(others);
  random.shuffle(queue);
  return queue;
}

void time_queue(const std::vector<PieceType>& queue, int lines, int most_seconds) {
  const std::clock_t start = std::clock();
  const auto seconds = [start] {
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  };
  bot::pc::Portfolio search({.heights = {lines}}, {}, queue, 320 << 20);
  bool is_finished = false;
  while (!is_finished && seconds() < most_seconds) is_finished = search.run(100'000);
  for (const PieceType type : queue) fmt::print("{}", letter_of(type));
  const char* answer = search.has_solution() ? "yes" : "no";
  fmt::print(" {:7} {:5.2f} s\n", is_finished ? answer : "gave up", seconds());
}

}  // namespace
}  // namespace tsumeru

int main(int argc, char** argv) {
  using namespace tsumeru;
  const auto number = [&](int index) {
    return argc == 4 ? parse_integer<int>(argv[index]).value_or(0) : 0;
  };
  const int lines = number(1);
  if (lines < 4 || lines > bot::pc::most_lines || lines % 2 != 0) {
    fmt::print(stderr, "usage: bench_hard_pc LINES QUEUES SECONDS, with 4, 6... or 20 lines\n");
    return 2;
  }
  Random random(1);
  for (int index = 0; index < number(2); ++index) {
    const int length = lines * bot::columns / 4 + 1;
    time_queue(hard_queue(random, length, 1 + index % most_other_pieces), lines, number(3));
  }
}
