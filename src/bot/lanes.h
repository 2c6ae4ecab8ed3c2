#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>

#include "bot/cpu.h"

#if TSUMERU_SPECIALISES && defined(__x86_64__)
#include <immintrin.h>
#endif

namespace tsumeru::bot {

using FourWords [[gnu::vector_size(4 * sizeof(std::uint64_t))]] = std::uint64_t;
using EightWords [[gnu::vector_size(8 * sizeof(std::uint64_t))]] = std::uint64_t;

/// Words that are worked on together. In a function compiled for AVX2 (four lanes) or AVX-512
/// (eight), each operator is one instruction. A plain word as an operand applies to every lane.
template <int Count>
struct alignas(Count * sizeof(std::uint64_t)) Lanes {
  using Vector = std::conditional_t<Count == 4, FourWords, EightWords>;

  Vector each;

  void operator|=(const Lanes& other) { each |= other.each; }
  void operator^=(const Lanes& other) { each ^= other.each; }
  /// Removes the bits of `other`.
  void operator-=(const Lanes& other) { each &= ~other.each; }
  Lanes operator|(const Lanes& other) const { return {each | other.each}; }
  Lanes operator&(const Lanes& other) const { return {each & other.each}; }
  Lanes operator^(const Lanes& other) const { return {each ^ other.each}; }
  Lanes operator-(const Lanes& other) const { return {each & ~other.each}; }
  Lanes operator&(std::uint64_t word) const { return {each & word}; }
  Lanes operator~() const { return {~each}; }
  Lanes operator<<(int bits) const { return {each << bits}; }
  Lanes operator>>(int bits) const { return {each >> bits}; }

  int bit_count() const {
    int count = 0;
#pragma GCC unroll 8
    for (int lane = 0; lane < Count; ++lane) count += std::popcount(each[lane]);
    return count;
  }

  bool any() const {
    std::uint64_t all = 0;
    for (int lane = 0; lane < Count; ++lane) all |= each[lane];
    return all != 0;
  }
};

#if TSUMERU_SPECIALISES && defined(__x86_64__)
template <>
TSUMERU_FOR_AVX2 inline bool Lanes<4>::any() const {
  return _mm256_testz_si256(__m256i(each), __m256i(each)) == 0;
}

template <>
TSUMERU_FOR_AVX512 inline bool Lanes<8>::any() const {
  return _mm512_test_epi64_mask(__m512i(each), __m512i(each)) != 0;
}
#endif

}  // namespace tsumeru::bot
