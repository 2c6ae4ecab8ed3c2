#include "pack/stage_code.h"

#include "base/hash.h"
#include "base/strings.h"

namespace tsumeru::pack {
namespace {

constexpr std::string_view code_prefix = "cat";
constexpr int code_version = 1;
constexpr std::size_t longest_link = 4096;  // Bytes.

/// Crockford's base 32, which leaves out the letters that look like digits.
constexpr std::string_view code_digits = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr int bits_per_digit = 5;
constexpr int bits_per_cat = 12;  // Shape 4, turn 2, y 3, x 3.
constexpr std::size_t checksum_digits = 4;

/// Regroups a string of bits from numbers of one width to numbers of another. A last number that
/// falls short is padded with zeros.
std::vector<unsigned> regroup(const std::vector<unsigned>& numbers, int from_bits, int to_bits) {
  std::vector<unsigned> result;
  int position = 0;
  for (const unsigned number : numbers) {
    for (int bit = from_bits - 1; bit >= 0; --bit, ++position) {
      if (position % to_bits == 0) result.push_back(0);
      result.back() |= ((number >> bit) & 1) << (to_bits - 1 - position % to_bits);
    }
  }
  return result;
}

std::string checksum_of(std::string_view digits) {
  std::string checksum;
  for (std::uint32_t sum = crc32(digits); checksum.size() < checksum_digits;
       sum >>= bits_per_digit) {
    checksum += code_digits[sum % code_digits.size()];
  }
  return checksum;
}

/// The `stage` parameter if `text` is a link, otherwise all of it.
std::string_view code_in_link(std::string_view text) {
  constexpr std::string_view parameter = "stage=";
  const std::size_t found = text.rfind(parameter);
  if (found == std::string_view::npos) return text;
  text.remove_prefix(found + parameter.size());
  return text.substr(0, text.find_first_of("&#"));
}

/// Drops what people and mail programs put between digits, and mends look-alike letters.
std::string tidy_digits(std::string_view text) {
  std::string digits;
  for (const char letter : text) {
    if (std::string_view(" -\t\r\n").find(letter) != std::string_view::npos) continue;
    const bool looks_like_one = letter == 'i' || letter == 'l';
    digits += looks_like_one ? '1' : letter == 'o' ? '0' : letter;
  }
  return digits;
}

Error damaged_code() {
  return fail({"the stage code is mistyped or cut short",
               "ステージコードに打ち間違いがあるか、途中で切れています"});
}

Result<Stage> stage_from_digits(std::string_view digits) {
  std::vector<unsigned> values;
  for (const char digit : digits) {
    const std::size_t value = code_digits.find(digit);
    if (value == std::string_view::npos) return damaged_code();
    values.push_back(value);
  }
  std::vector<unsigned> numbers = regroup(values, bits_per_digit, bits_per_cat);
  numbers.resize(digits.size() * bits_per_digit / bits_per_cat);

  std::vector<Placement> cats;
  for (const int number : numbers) {
    if (number >> 8 >= shape_count) return damaged_code();
    cats.push_back({all_shapes[number >> 8], (number >> 6) & 3, {number & 7, (number >> 3) & 7}});
  }
  return Stage::make(std::move(cats));
}

}  // namespace

std::string to_code(const Stage& stage) {
  std::vector<unsigned> numbers;
  for (const Placement& cat : stage.solution()) {
    numbers.push_back(index_of(cat.shape) << 8 | cat.turn << 6 | cat.at.y << 3 | cat.at.x);
  }
  std::string digits;
  for (const unsigned value : regroup(numbers, bits_per_cat, bits_per_digit)) {
    digits += code_digits[value];
  }
  return fmt::format("{}{}-{}{}", code_prefix, code_version, digits, checksum_of(digits));
}

Result<Stage> from_code(std::string_view text) {
  if (text.size() > longest_link) {
    return fail({"that is too long for a stage code", "ステージコードにしては長すぎます"});
  }
  const std::string lowered = to_lower(without_bom(text));
  const std::string_view code = trim(code_in_link(lowered));
  const std::size_t hyphen = code.find('-');
  std::optional<int> version;
  if (code.starts_with(code_prefix) && hyphen != std::string_view::npos) {
    version = parse_integer<int>(code.substr(code_prefix.size(), hyphen - code_prefix.size()));
  }
  if (!version || *version < 1) {
    return fail({"that is not a stage code: one starts with \"{}{}-\"",
                 "ステージコードではありません。コードは「{}{}-」で始まります"},
                code_prefix, code_version);
  }
  if (*version > code_version) {
    return fail({"the stage code is of version {}, which needs a newer Tsumeru",
                 "バージョン{}のステージコードです。新しいTsumeruで開いてください"},
                *version);
  }

  const std::string digits = tidy_digits(code.substr(hyphen));
  if (digits.size() <= checksum_digits) return damaged_code();
  const std::string body = digits.substr(0, digits.size() - checksum_digits);
  if (!digits.ends_with(checksum_of(body))) return damaged_code();
  return stage_from_digits(body);
}

}  // namespace tsumeru::pack
