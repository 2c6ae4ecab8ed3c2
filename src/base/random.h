#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace tsumeru {

/// Spreads every input bit over the whole result (the SplitMix64 finaliser).
constexpr std::uint64_t mix(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

/// What a random sequence is for. One seed gives each its own numbers. Replays depend on the
/// values.
enum class Stream : std::uint8_t { general = 0, pieces = 1, garbage = 2, words = 3, effects = 4 };

/// SplitMix64. Unlike the standard distributions, it gives the same numbers on every platform.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed = 0, Stream stream = Stream::general)
      : state_(mix(seed) + mix(static_cast<std::uint64_t>(stream))) {}

  constexpr std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }

  /// 0 to `count` - 1.
  constexpr int below(int count) {
    return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
  }

  /// `low` to `high`, both included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }

  constexpr bool one_in(int count) { return below(count) == 0; }

  template <class Items>
  constexpr auto& pick(Items& items) {
    return items[below(static_cast<int>(std::size(items)))];
  }

  /// Fisher-Yates.
  template <class Items>
  constexpr void shuffle(Items& items) {
    for (int last = static_cast<int>(std::size(items)) - 1; last > 0; --last) {
      std::swap(items[last], items[below(last + 1)]);
    }
  }

  constexpr std::uint64_t state() const { return state_; }

 private:
  std::uint64_t state_;
};

}  // namespace tsumeru
