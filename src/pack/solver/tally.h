#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "pack/solver/scan.h"

namespace tsumeru::pack {

/// A position and the number of ways to reach it.
///
/// A number past 64 bits is split over several of these, one for each limb. The limb's index rides
/// in the spare top bits of the stock, so such numbers cost nothing until they occur.
template <int Words>
struct Tally {
  static constexpr Stock next_limb = Stock{1} << stock_bits;

  Position<Words> position;
  std::uint64_t ways = 0;

  int limb() const { return static_cast<int>(position.stock / next_limb); }
};

/// Collects tallies, and adds up those of the same position.
template <int Words>
class TallyTable {
 public:
  /// At worst, with the index at its emptiest and while it is rebuilt.
  static constexpr std::size_t bytes_per_tally = sizeof(Tally<Words>) + 8 * sizeof(std::uint32_t);

  explicit TallyTable(std::size_t capacity) { tallies_.reserve(capacity); }

  const std::vector<Tally<Words>>& tallies() const { return tallies_; }

  void add_all(const Tally<Words>* first, std::size_t count) {
    // Each may bring a carry with it.
    if ((tallies_.size() + 2 * count) * slots_per_tally > slots_.size()) {
      grow(tallies_.size() + 2 * count);
    }
    for (std::size_t index = 0; index < count; ++index) {
      __builtin_prefetch(&slots_[first[index].position.hash() >> hash_shift_]);
    }
    for (std::size_t index = 0; index < count; ++index) add(first[index]);
  }

  void clear() {
    // Slots that point below the first number in use are free, so there is nothing to erase.
    first_number_ += tallies_.size();
    tallies_.clear();
    if (first_number_ > UINT32_MAX / 2) grow(0);
  }

 private:
  static constexpr std::size_t slots_per_tally = 4;

  /// The slot that holds the position's number, or else the free one where it belongs.
  std::uint32_t& slot_for(const Position<Words>& position) {
    std::size_t slot = position.hash() >> hash_shift_;
    while (slots_[slot] >= first_number_ &&
           !(tallies_[slots_[slot] - first_number_].position == position)) {
      slot = (slot + 1) & (slots_.size() - 1);
    }
    return slots_[slot];
  }

  void add(Tally<Words> tally) {
    while (true) {
      std::uint32_t& number = slot_for(tally.position);
      if (number < first_number_) {
        number = first_number_ + tallies_.size();
        tallies_.push_back(tally);
        return;
      }
      std::uint64_t& ways = tallies_[number - first_number_].ways;
      ways += tally.ways;
      if (ways >= tally.ways) return;
      tally.position.stock += Tally<Words>::next_limb;
      tally.ways = 1;
    }
  }

  void grow(std::size_t tallies) {
    const std::size_t size = std::bit_ceil(std::max<std::size_t>(tallies * slots_per_tally, 1024));
    slots_ = std::vector<std::uint32_t>();
    slots_.resize(size);
    hash_shift_ = 64 - std::countr_zero(size);
    first_number_ = 1;
    std::uint32_t number = first_number_;
    for (const Tally<Words>& tally : tallies_) slot_for(tally.position) = number++;
  }

  std::vector<Tally<Words>> tallies_;
  std::vector<std::uint32_t> slots_;  ///< Open addressing.
  std::uint32_t first_number_ = 1;    ///< What a slot holds to mean `tallies_[0]`.
  int hash_shift_ = 0;
};

}  // namespace tsumeru::pack
