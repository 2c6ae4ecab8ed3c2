// Usage: make-ladder > data/puzzles/ladder.tsv
// Generates candidates for each chapter and level, and chooses those that differ most. Standard
// error gets how long the generator took.

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <set>

#include "base/hash.h"
#include "blocks/board_text.h"
#include "play/surface.h"
#include "teach/generator.h"
#include "teach/ladder.h"

namespace tsumeru::teach {
namespace {

constexpr int candidates_a_level = 32;
constexpr int chosen_a_level = 4;

/// None is among `ids`, which they join.
std::vector<Rung> candidates_for(Theme theme, int level, std::set<std::string>& ids) {
  std::vector<Rung> all;
  std::vector<double> times;
  for (int seed = 0; all.size() < candidates_a_level && seed < 10 * candidates_a_level; ++seed) {
    const auto start = std::clock();
    Generator generator(theme, level, seed);
    while (!generator.run()) {
    }
    times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    const blocks::Setup& position = generator.puzzle().position;
    const std::string content = fmt::format("{}{}", blocks::letters_of(position.script),
                                            fmt::join(rows_of(*position.board), ""));
    const std::string id = fmt::format("{}-{:06x}", chapter_of(theme).name, crc32(content) >> 8);
    if (ids.insert(id).second) all.push_back({id, generator.puzzle(), generator.difficulty()});
  }
  std::sort(times.begin(), times.end());
  fmt::print(stderr, "{} {}: median {:.0f} ms, longest {:.0f} ms\n", chapter_of(theme).name, level,
             times[times.size() / 2], times.back());
  return all;
}

void sort_by_difficulty(std::vector<Rung>& rungs) {
  std::stable_sort(rungs.begin(), rungs.end(),
                   [](const Rung& a, const Rung& b) { return a.difficulty < b.difficulty; });
}

/// What a player would notice as the same again.
std::vector<std::uint64_t> traits_of(const play::Puzzle& puzzle) {
  const blocks::Piece& first = puzzle.solution.front();
  const blocks::Piece& last = puzzle.solution.back();
  const play::Goal& goal = puzzle.goal;
  return {hash_of("queue", blocks::letters_of(puzzle.position.script)),
          hash_of("first", first.type, first.orientation),
          hash_of("last", last.type, last.orientation), hash_of("place", last.x, last.orientation),
          hash_of("goal", goal.lines, goal.dig, goal.combo, puzzle.solution.size())};
}

/// A ragged or riddled board looks less like one from a game.
int oddness_of(const play::Puzzle& puzzle) {
  const blocks::Board& board = *puzzle.position.board;
  return play::roughness_of(board) / 3 + play::count_holes(board) / 2;
}

std::vector<Rung> make_chapter(Theme theme) {
  std::vector<Rung> chosen;
  Rung demonstration;
  std::set<std::string> ids;
  std::multiset<std::uint64_t> seen;
  for (int level = 1; level <= level_count; ++level) {
    std::vector<Rung> all = candidates_for(theme, level, ids);
    sort_by_difficulty(all);
    if (level == 2) {
      demonstration = all.front();
      all.erase(all.begin());
    }
    const auto staleness = [&seen](const Rung& rung) {
      int sum = oddness_of(rung.puzzle);
      for (const std::uint64_t trait : traits_of(rung.puzzle))
        sum += 2 * static_cast<int>(seen.count(trait));
      return sum;
    };
    // One from each part of the level's range of difficulty.
    const auto size = static_cast<int>(all.size());
    for (int part = 0; part < chosen_a_level; ++part) {
      chosen.push_back(*std::min_element(
          all.begin() + size * part / chosen_a_level,
          all.begin() + size * (part + 1) / chosen_a_level,
          [&](const Rung& a, const Rung& b) { return staleness(a) < staleness(b); }));
      for (const std::uint64_t trait : traits_of(chosen.back().puzzle)) seen.insert(trait);
    }
  }
  sort_by_difficulty(chosen);
  chosen.insert(chosen.begin(), demonstration);
  return chosen;
}

}  // namespace
}  // namespace tsumeru::teach

int main() {
  using namespace tsumeru::teach;
  Ladder ladder;
  for (int theme = 0; theme < theme_count; ++theme)
    ladder[theme] = make_chapter(static_cast<Theme>(theme));
  std::fputs(to_text(ladder).c_str(), stdout);
  return 0;
}
