#pragma once

#include <vector>

#include "bot/finder/crew.h"
#include "bot/finder/needs.h"

namespace tsumeru::bot::finder {

/// The names of few options that meet every need, and often of the fewest. It gives up when it is
/// down to `enough`, or after so many swaps that bring nothing.
std::vector<int> swap_for_fewer(const Needs& needs, int enough, int patience, Crew& crew);

}  // namespace tsumeru::bot::finder
