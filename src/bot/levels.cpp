#include "bot/levels.h"

namespace tsumeru::bot {
namespace {

constexpr std::array<Level, level_count> all_levels{{
    {{.previews = 0, .soft_drops = false, .misjudgement = 4 * line_value, .weights = &flat_weights},
     millis(2400)},
    {{.nodes = 400,
      .previews = 1,
      .soft_drops = false,
      .misjudgement = line_value,
      .weights = &flat_weights},
     millis(1500)},
    {{.nodes = 600, .previews = 1, .misjudgement = line_value / 4}, millis(1000)},
    {{.nodes = 3000, .previews = 3}, millis(650)},
    {{.has_opponent = true}, millis(400)},
}};

}  // namespace

const Level& level_of(int number) { return all_levels[std::clamp(number, 1, level_count) - 1]; }

}  // namespace tsumeru::bot
