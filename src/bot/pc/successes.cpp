#include "bot/pc/successes.h"

#include <algorithm>
#include <bit>

namespace tsumeru::bot::pc {

std::int64_t Successes::add(std::int64_t first, std::int64_t end) {
  std::int64_t added = 0;
  while (first < end) {
    const int skipped = first & 63;
    const auto count = std::min<std::int64_t>(end - first, 64 - skipped);
    const std::uint64_t bits = ~std::uint64_t{0} >> (64 - count) << skipped;
    std::atomic<std::uint64_t>& word = words_[first >> 6];
    // Most are here already, and a look costs far less than a write.
    if ((bits & ~word.load(std::memory_order_relaxed)) != 0)
      added += std::popcount(bits & ~word.fetch_or(bits, std::memory_order_relaxed));
    first += count;
  }
  return added;
}

std::int64_t Successes::first_missing(std::int64_t first, std::int64_t end) const {
  for (; first < end; first = (first | 63) + 1) {
    const std::uint64_t missing =
        ~words_[first >> 6].load(std::memory_order_relaxed) >> (first & 63);
    if (missing != 0) return std::min(first + std::countr_zero(missing), end);
  }
  return end;
}

}  // namespace tsumeru::bot::pc
