#pragma once

#include <vector>

#include "bot/finder/crew.h"
#include "bot/finder/needs.h"

namespace tsumeru::bot::finder {

/// Whatever prices the needs are given, meeting them all takes at least as many options as their
/// sum, less whatever any option's needs are worth beyond 1 (a Lagrangian bound).
struct PriceBound {
  double least = 0;
  /// For each option, 1 less its needs' prices. Taking an option adds this to the bound if it is
  /// positive; if it is negative, ruling the option out adds its size.
  std::vector<float> slack;
  /// About how much of each option the best cover by fractions takes.
  std::vector<float> shares;
};

/// Improves the needs' prices for some rounds, or until the bound is past `goal`.
PriceBound raise_prices(Needs& needs, int goal, int rounds, Crew& crew);

}  // namespace tsumeru::bot::finder
