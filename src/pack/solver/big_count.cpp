#include "pack/solver/big_count.h"

namespace tsumeru::pack {

std::string BigCount::decimal() const {
  std::string digits;
  BigCount rest = *this;
  do {
    // Long division by ten, half a limb at a time so that the remainder fits above it.
    std::uint64_t remainder = 0;
    for (auto limb = rest.limbs_.rbegin(); limb != rest.limbs_.rend(); ++limb) {
      const std::uint64_t high = remainder << 32 | *limb >> 32;
      const std::uint64_t low = high % 10 << 32 | (*limb & 0xffffffff);
      *limb = high / 10 << 32 | low / 10;
      remainder = low % 10;
    }
    digits.insert(digits.begin(), static_cast<char>('0' + remainder));
  } while (rest.limbs_ != BigCount().limbs_);
  return digits;
}

}  // namespace tsumeru::pack
