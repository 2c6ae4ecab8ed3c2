#pragma once

#include <array>
#include <vector>

#include "pack/solver/bits.h"

namespace tsumeru::pack {

/// Bit i stands for pose i of up to 64.
using PoseSet = std::uint64_t;

/// Tells which poses have all the bits that they need, with one look-up for each byte. The first
/// `QuickBytes` are enough for most puzzles, and are read without a loop.
template <int Words, int QuickBytes>
class Sieve {
 public:
  Sieve() = default;

  explicit Sieve(const std::vector<Bits<Words>>& needs) {
    Bits<Words> needed;
    for (const Bits<Words>& need : needs) needed = needed | need;
    for (int byte = 0; byte < QuickBytes; ++byte) quick_[byte] = table_for(needs, byte);
    for (int byte = QuickBytes; byte < Words * 8; ++byte) {
      if (needed.byte(byte) != 0) others_.push_back({byte, table_for(needs, byte)});
    }
  }

  /// Takes poses out of those that a value of the first byte allows.
  void forbid(unsigned first_byte, PoseSet poses) { quick_[0][first_byte] &= ~poses; }

  PoseSet allowed_by(const Bits<Words>& bits) const {
    PoseSet poses = ~PoseSet{0};
#pragma GCC unroll 8
    for (int byte = 0; byte < QuickBytes; ++byte) poses &= quick_[byte][bits.byte(byte)];
    for (const auto& [byte, table] : others_) poses &= table[bits.byte(byte)];
    return poses;
  }

 private:
  using Table = std::array<PoseSet, 256>;

  static Table table_for(const std::vector<Bits<Words>>& needs, int byte) {
    Table table{};
    for (std::size_t pose = 0; pose < needs.size(); ++pose) {
      table[needs[pose].byte(byte)] |= PoseSet{1} << pose;
    }
    // A value allows whatever it would allow with one bit fewer.
    for (unsigned bit = 1; bit < table.size(); bit *= 2) {
      for (unsigned value = 0; value < table.size(); ++value) table[value] |= table[value & ~bit];
    }
    return table;
  }

  std::array<Table, QuickBytes> quick_{};
  std::vector<std::pair<int, Table>> others_;
};

}  // namespace tsumeru::pack
