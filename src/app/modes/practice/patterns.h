#pragma once

#include <array>
#include <string>

#include "base/text.h"
#include "blocks/game.h"

namespace tsumeru::app::practice {

/// A pattern of queues that the finder offers, so that nobody has to know the notation.
struct Preset {
  std::string_view id;
  Text name;
  Text meaning;
  /// In solution-finder's notation, where a held piece is the first of each queue.
  std::string pattern;
  double queue_count = 1;
};

using Presets = std::array<Preset, 3>;

/// For a perfect clear of so many pieces from this moment of the game.
Presets presets_for(const blocks::Game& game, int pieces, bool uses_hold);

/// The first that has a choice of queues and will be quick, or else the one with the fewest.
int usual_preset(const Presets& presets);

}  // namespace tsumeru::app::practice
