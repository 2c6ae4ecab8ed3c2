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

/// Makes `names`, which meet every need, as few as can be. No fewer than `at_least` can.
void prove_fewest(const Needs& needs, int at_least, std::vector<int>& names, Crew& crew);

/// Every need has an option. Without `proves`, it makes do with a good guess.
Fewest fewest_options(Needs needs, bool proves, Crew& crew);

}  // namespace tsumeru::bot::finder
