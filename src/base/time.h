#pragma once

#include <cstdint>
#include <limits>

namespace tsumeru {

/// A moment or a duration, in microseconds.
using Micros = std::int64_t;

/// A deadline that is not set. Far enough from the limit that adding a delay cannot overflow.
inline constexpr Micros never = std::numeric_limits<Micros>::max() / 4;

constexpr Micros millis(std::int64_t count) { return count * 1000; }
constexpr Micros seconds(std::int64_t count) { return count * 1'000'000; }
constexpr std::int64_t to_millis(Micros time) { return time / 1000; }
constexpr Micros floor_to_milli(Micros time) { return time - (time % 1000 + 1000) % 1000; }
constexpr Micros ceil_to_milli(Micros time) { return floor_to_milli(time + 999); }

}  // namespace tsumeru
