#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace tsumeru::pack {

/// A number of tilings. A tiling is known by which of the box's inner edges it cuts, and there are
/// at most 480 of those, so 512 bits are enough.
class BigCount {
 public:
  static constexpr int limb_count = 8;

  /// Adds `amount` times 2 to the power of 64 `limb`.
  void add(std::uint64_t amount, int limb = 0) {
    for (; amount != 0 && limb < limb_count; ++limb) {
      limbs_[limb] += amount;
      amount = limbs_[limb] < amount ? 1 : 0;
    }
  }

  void add(const BigCount& other) {
    for (int limb = 0; limb < limb_count; ++limb) add(other.limbs_[limb], limb);
  }

  std::string decimal() const;

 private:
  std::array<std::uint64_t, limb_count> limbs_{};
};

}  // namespace tsumeru::pack
