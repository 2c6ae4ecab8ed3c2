#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/result.h"
#include "teach/themes.h"

// The ladder's file, which docs/formats.md describes.

namespace tsumeru::teach {

/// Its path in data/.
inline constexpr std::string_view ladder_file = "puzzles/ladder.tsv";
inline constexpr std::size_t most_ladder_bytes = 1 << 20;

struct Rung {
  /// Its chapter's name and a checksum, so that progress stays true if the ladder changes.
  std::string id;
  play::Puzzle puzzle;
  /// See `Solver::difficulty`.
  int difficulty = 0;
};

/// By theme. The first of each is the chapter's demonstration, and the rest are the easiest first.
using Ladder = std::array<std::vector<Rung>, theme_count>;

/// Every chapter has a demonstration and at least one puzzle.
Result<Ladder> parse_ladder(std::string_view text);
std::string to_text(const Ladder& ladder);

}  // namespace tsumeru::teach
