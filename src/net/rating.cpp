#include "net/rating.h"

#include <algorithm>
#include <cmath>

#include "net/limits.h"

namespace tsumeru::net {
namespace {

/// Rating points to one unit of the paper's own scale.
constexpr double glicko_scale = 173.7178;
/// The paper's tau: how fast volatility can change.
constexpr double volatility_bound = 0.5;
constexpr double highest_volatility = 0.1;
constexpr double volatility_tolerance = 1e-6;
constexpr double pi_squared = 9.869604401089358;

constexpr double squared(double value) { return value * value; }

/// The paper's step 5, which finds a root by the Illinois method.
double next_volatility(double volatility, double phi, double variance, double gain) {
  const double start = std::log(squared(volatility));
  const double spread = squared(phi) + variance;
  const auto f = [&](double x) {
    const double grown = spread + std::exp(x);
    return std::exp(x) * (squared(gain) - grown) / (2 * squared(grown)) -
           (x - start) / squared(volatility_bound);
  };
  double a = start;
  double b = start - volatility_bound;
  if (squared(gain) > spread) {
    b = std::log(squared(gain) - spread);
  } else {
    while (f(b) < 0) b -= volatility_bound;
  }
  for (double f_a = f(a), f_b = f(b); std::abs(b - a) > volatility_tolerance;) {
    const double c = a + (a - b) * f_a / (f_b - f_a);
    const double f_c = f(c);
    if (f_c * f_b <= 0) {
      a = b;
      f_a = f_b;
    } else {
      f_a /= 2;
    }
    b = c;
    f_b = f_c;
  }
  return std::exp(a / 2);
}

}  // namespace

int Rating::shown() const {
  return static_cast<int>(std::lround(std::clamp<double>(value, 0, highest_rating)));
}

Rating rated(const Rating& player, std::span<const RatedGame> games) {
  double information = 0;
  double surprise = 0;
  for (const auto& [opponent, score] : games) {
    const double weight =
        1 / std::sqrt(1 + 3 * squared(opponent.deviation / glicko_scale) / pi_squared);
    const double odds = std::exp(weight * (player.value - opponent.value) / glicko_scale);
    information += squared(weight) * odds / squared(1 + odds);
    surprise += weight * (score - odds / (1 + odds));
  }
  const double phi = player.deviation / glicko_scale;
  const double volatility =
      next_volatility(player.volatility, phi, 1 / information, surprise / information);
  const double next_phi = 1 / std::sqrt(1 / (squared(phi) + squared(volatility)) + information);
  // Arranged results can make volatility run away, and with it the rating.
  return {std::clamp<double>(player.value + glicko_scale * squared(next_phi) * surprise, 0,
                             highest_rating),
          std::min(glicko_scale * next_phi, Rating().deviation),
          std::min(volatility, highest_volatility)};
}

Rating rested(Rating player, double periods) {
  const double growth = std::max(0.0, periods) * squared(glicko_scale * player.volatility);
  player.deviation = std::min(std::sqrt(squared(player.deviation) + growth), Rating().deviation);
  return player;
}

}  // namespace tsumeru::net
