#pragma once

#include <vector>

#include "bot/finder/crew.h"
#include "bot/finder/needs.h"

namespace tsumeru::bot::finder {

struct Fewest {
  /// Of options that meet every need.
  std::vector<int> names;
  /// As many as those, unless the search was stopped.
  int at_least = 0;
};

/// Every need has an option. Without `proves`, it makes do with a good guess.
Fewest fewest_options(Needs needs, bool proves, Crew& crew);

}  // namespace tsumeru::bot::finder
