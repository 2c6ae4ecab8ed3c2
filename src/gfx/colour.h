#pragma once

#include <algorithm>
#include <cstdint>

namespace tsumeru::gfx {

/// sRGB with straight alpha.
struct Colour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  friend constexpr bool operator==(Colour, Colour) = default;

  /// With its alpha multiplied by `opacity`, 0-1.
  constexpr Colour faded(float opacity) const {
    return {r, g, b, static_cast<std::uint8_t>(a * std::clamp(opacity, 0.0F, 1.0F))};
  }
  constexpr std::uint32_t rgba() const {
    return std::uint32_t{r} << 24 | std::uint32_t{g} << 16 | std::uint32_t{b} << 8 | a;
  }
};

constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex), 255};
}

inline constexpr Colour white = rgb(0xffffff);
inline constexpr Colour black = rgb(0x000000);
inline constexpr Colour transparent{};

/// `from` at 0 and `to` at 1.
constexpr Colour blend(Colour from, Colour to, float share) {
  const auto channel = [share](int a, int b) {
    return static_cast<std::uint8_t>(a + (b - a) * std::clamp(share, 0.0F, 1.0F));
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
          channel(from.a, to.a)};
}

}  // namespace tsumeru::gfx
