#include "play/number_packing.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/base64.h"
#include "base/strings.h"

// Binary arithmetic coding. Links hold its output, so none of it may ever change.

namespace tsumeru::play {
namespace {

constexpr int packed_code_version = 1;

/// The range that the bits so far have narrowed down, and how often each bit has been 0 and 1.
class BitCoder {
 public:
  /// Codes one byte. `choose(bit, middle)` gives the bit at that place: 1 for the range up to
  /// `middle`. `settle(byte)` is called with each byte of the packed form once it is certain.
  template <class Choose, class Settle>
  std::uint8_t code(const Choose& choose, const Settle& settle) {
    std::uint8_t byte = 0;
    std::size_t node = 1;
    for (int step = 0; step < 8; ++step) {
      // A number's first byte starts with its kind, and its later bytes are mostly small.
      const int place = is_in_number_ ? 7 - step : step;
      std::array<std::uint32_t, 2>& seen = counts_[is_in_number_ ? 1 : 0][node];
      const auto middle = static_cast<std::uint32_t>(
          low_ + std::uint64_t{high_ - low_} * (2 * seen[1] + 1) / (2 * (seen[0] + seen[1]) + 2));
      const int bit = choose(place, middle) ? 1 : 0;
      bit == 1 ? high_ = middle : low_ = middle + 1;
      if (++seen[bit] == most_seen) seen = {seen[0] / 2, seen[1] / 2};
      for (; low_ >> 24 == high_ >> 24; low_ <<= 8, high_ = high_ << 8 | 0xff) settle(low_ >> 24);
      node = 2 * node + bit;
      byte |= bit << place;
    }
    is_in_number_ = byte >= 0x80;
    return byte;
  }

  std::uint32_t low() const { return low_; }

 private:
  /// It keeps every bit from being free, so a short code can't unpack to a huge replay.
  static constexpr std::uint32_t most_seen = 128;

  std::uint32_t low_ = 0;
  std::uint32_t high_ = UINT32_MAX;
  bool is_in_number_ = false;
  std::array<std::array<std::array<std::uint32_t, 2>, 256>, 2> counts_{};
};

}  // namespace

std::string pack_numbers(std::string_view bytes) {
  BitCoder coder;
  std::string packed;
  const auto settle = [&packed](std::uint32_t byte) { packed += static_cast<char>(byte); };
  for (const char byte : bytes)
    coder.code([byte](int place, std::uint32_t /*middle*/) { return (byte >> place & 1) != 0; },
               settle);
  for (int shift = 24; shift >= 0; shift -= 8) settle(coder.low() >> shift);
  return packed;
}

std::optional<std::string> unpack_numbers(std::string_view packed, std::size_t size) {
  std::uint32_t window = 0;
  std::size_t read = 0;
  const auto read_byte = [&](std::uint32_t /*settled*/) {
    window = window << 8 | (read < packed.size() ? static_cast<std::uint8_t>(packed[read]) : 0U);
    ++read;
  };
  while (read < sizeof window) read_byte(0);

  BitCoder coder;
  std::string bytes;
  const auto choose = [&window](int /*place*/, std::uint32_t middle) { return window <= middle; };
  while (bytes.size() < size && read <= packed.size())
    bytes += static_cast<char>(coder.code(choose, read_byte));
  return read == packed.size() ? std::optional(bytes) : std::nullopt;
}

Error damaged_code() {
  return fail({"it is cut short or damaged", "途中で切れているか、壊れています"});
}

std::string to_packed_code(std::string_view bytes) {
  return fmt::format("{}-{}-{}", packed_code_version, bytes.size(),
                     to_base64url(pack_numbers(bytes)));
}

Result<std::string> parse_packed_code(std::string_view code, std::size_t most_bytes) {
  const auto take_number = [&code] {
    const std::string_view digits = code.substr(0, code.find('-'));
    code.remove_prefix(std::min(code.size(), digits.size() + 1));
    return parse_integer<int>(digits).value_or(0);
  };
  const int version = take_number();
  if (version > packed_code_version) return newer_version(version, packed_code_version);
  const auto size = static_cast<std::size_t>(take_number());
  const std::optional<std::string> packed = from_base64url(code);
  if (version < 1 || !packed || size > most_bytes) return damaged_code();
  std::optional<std::string> bytes = unpack_numbers(*packed, size);
  if (!bytes) return damaged_code();
  return *std::move(bytes);
}

}  // namespace tsumeru::play
