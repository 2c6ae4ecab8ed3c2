#include "bot/finder/price_bound.h"

#include <algorithm>

namespace tsumeru::bot::finder {
namespace {

/// Prices are whole multiples of this, so that their sums are exact.
constexpr float price_step = 1.0F / (1 << 14);

/// Works out the slack of each option, and returns the bound.
double bound_of(const Needs& needs, std::span<const int> prices, std::vector<float>& slack) {
  constexpr int one = 1 / price_step;
  std::int64_t bound = 0;
  for (const int price : prices) bound += price;
  for (int option = 0; option < needs.option_count(); ++option) {
    std::int64_t left = one;
    for (const int need : needs.needs_of[option]) left -= prices[need];
    bound += std::min<std::int64_t>(left, 0);
    slack[option] = static_cast<float>(left) * price_step;
  }
  return static_cast<double>(bound) * price_step;
}

}  // namespace

// This is the volume algorithm: it steps from the best prices so far, by how far a running average
// of the options that look cheap is from meeting each need once.
PriceBound raise_prices(Needs& needs, int goal, int rounds, Crew& crew) {
  constexpr float least_fresh = 0.05F;  // The newest round's part in the average.
  const std::size_t count = needs.need_count();
  PriceBound best{-1e9, std::vector<float>(needs.option_count()),
                  std::vector<float>(needs.option_count())};
  std::vector<float> slack(needs.option_count());
  std::vector<int> prices(count);
  std::vector<float> shortfalls(count);
  float stride = 0.05F;
  float step = 0;
  for (int round = 0; round < rounds && best.least <= goal; ++round) {
    if (round % 8 == 7 && !crew.goes_on(8 * (needs.needs_of.item_count() + 4 * count))) break;
    for (std::size_t need = 0; need < count; ++need) {
      const float price = needs.prices[need] + step * shortfalls[need];
      prices[need] = static_cast<int>(std::min(std::max(price, 0.0F), 1.0F) / price_step);
    }
    const double bound = bound_of(needs, prices, slack);
    const float fresh = std::max(least_fresh, 1.0F / static_cast<float>(round + 1));
    for (float& shortfall : shortfalls) shortfall += fresh * (1 - shortfall);
    for (int option = 0; option < needs.option_count(); ++option) {
      best.shares[option] *= 1 - fresh;
      if (slack[option] >= 0) continue;
      best.shares[option] += fresh;
      for (const int need : needs.needs_of[option]) shortfalls[need] -= fresh;
    }
    stride *= bound > best.least ? 1.1F : 0.95F;
    if (bound > best.least) {
      best.least = bound;
      best.slack = slack;
      for (std::size_t need = 0; need < count; ++need)
        needs.prices[need] = static_cast<float>(prices[need]) * price_step;
    }
    float norm = 1e-3F;
    for (std::size_t need = 0; need < count; ++need) {
      const float shortfall =
          needs.prices[need] > 0 ? shortfalls[need] : std::max(shortfalls[need], 0.0F);
      norm += shortfall * shortfall;
    }
    step = stride * static_cast<float>(goal + 0.5 - best.least) / norm;
  }
  return best;
}

}  // namespace tsumeru::bot::finder
