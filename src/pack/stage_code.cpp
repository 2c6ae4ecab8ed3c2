#include "pack/stage_code.h"

#include "base/hash.h"
#include "base/strings.h"

namespace tsumeru::pack {
namespace {

constexpr std::string_view code_prefix = "cat";
constexpr int code_version = 2;
constexpr std::size_t longest_link = 4096;  // Bytes.

/// Crockford's base 32, which leaves out the letters that look like digits.
constexpr std::string_view code_digits = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr int bits_per_digit = 5;
constexpr std::size_t checksum_digits = 4;

// A code is a string of bits, padded with zeros to a whole digit.
//   Version 1: for each cat its shape (4 bits), turn (2) and cell (6).
//   Version 2: the number of cats less one (4); for each its shape (5), turn (2, or 7 for the
//   noodle) and cell (6); then for each of `Roles::cats` a flag and if set the cat (4); and
//   likewise the cells (6) of the toy and the sun.
constexpr int cat_bits = 4;
constexpr int cell_bits = 6;
constexpr int first_bits_per_cat = 12;

constexpr int shape_bits(int version) { return version == 1 ? 4 : 5; }
constexpr int turn_bits(Shape shape) { return shape == Shape::noodle ? 7 : 2; }

class CodeWriter {
 public:
  void put(int number, int bits) {
    for (int bit = bits - 1; bit >= 0; --bit, ++position_) {
      if (position_ % bits_per_digit == 0) values_.push_back(0);
      values_.back() |= (number >> bit & 1) << (bits_per_digit - 1 - position_ % bits_per_digit);
    }
  }

  /// A negative number stands for none.
  void put_optional(int number, int bits) {
    put(number < 0 ? 0 : 1, 1);
    if (number >= 0) put(number, bits);
  }

  std::string digits() const {
    std::string digits;
    for (const int value : values_) digits += code_digits[value];
    return digits;
  }

 private:
  std::vector<int> values_;
  int position_ = 0;
};

/// Reads zeros past the end.
class CodeReader {
 public:
  explicit CodeReader(std::string_view digits) : digits_(digits) {}

  int take(int bits) {
    int number = 0;
    for (; bits > 0; --bits, ++position_) {
      const int value =
          bits_left() > 0 ? static_cast<int>(code_digits.find(digits_[position_ / bits_per_digit]))
                          : 0;
      number = number << 1 | (value >> (bits_per_digit - 1 - position_ % bits_per_digit) & 1);
    }
    return number;
  }

  Cell take_cell() {
    const int index = take(cell_bits);
    return {index % grid_side, index / grid_side};
  }

  int bits_left() const { return static_cast<int>(digits_.size()) * bits_per_digit - position_; }

 private:
  std::string_view digits_;
  int position_ = 0;
};

/// It differs by version, so a code whose version is mistyped is not read as another stage.
std::string checksum_of(std::string_view digits, int version) {
  std::string checksum;
  for (std::uint32_t sum = crc32(digits) + version - 1; checksum.size() < checksum_digits;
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

Result<Stage> stage_from_digits(std::string_view digits, int version) {
  if (digits.find_first_not_of(code_digits) != std::string_view::npos) return damaged_code();
  CodeReader reader(digits);
  std::vector<Placement> cats(version == 1 ? reader.bits_left() / first_bits_per_cat
                                           : reader.take(cat_bits) + 1);
  for (Placement& cat : cats) {
    const int shape = reader.take(shape_bits(version));
    if (shape >= (version == 1 ? first_shape_count : shape_count)) return damaged_code();
    cat.shape = all_shapes[shape];
    cat.turn = reader.take(turn_bits(cat.shape));
    cat.at = reader.take_cell();
    if (cat.turn >= turn_limit(cat.shape)) return damaged_code();
  }
  Roles roles;
  if (version > 1) {
    for (int* cat : roles.cats()) {
      if (reader.take(1) != 0) *cat = reader.take(cat_bits);
    }
    for (std::optional<Cell>* cell : {&roles.toy, &roles.sun}) {
      if (reader.take(1) != 0) *cell = reader.take_cell();
    }
    if (reader.bits_left() < 0 || reader.bits_left() >= bits_per_digit) return damaged_code();
  }
  return Stage::make(std::move(cats), roles);
}

}  // namespace

int code_version_for(const Stage& stage) {
  const bool has_later_shapes = index_of(stage.solution().back().shape) >= first_shape_count;
  return has_later_shapes || !stage.ideas().empty() ? 2 : 1;
}

std::string to_code(const Stage& stage) {
  const int version = code_version_for(stage);
  CodeWriter writer;
  if (version > 1) writer.put(stage.cat_count() - 1, cat_bits);
  for (const Placement& cat : stage.solution()) {
    writer.put(index_of(cat.shape), shape_bits(version));
    writer.put(cat.turn, turn_bits(cat.shape));
    writer.put(Cells::index_of(cat.at), cell_bits);
  }
  if (version > 1) {
    Roles roles = stage.roles();
    for (const int* cat : roles.cats()) writer.put_optional(*cat, cat_bits);
    for (const std::optional<Cell>& cell : {roles.toy, roles.sun}) {
      writer.put_optional(cell ? Cells::index_of(*cell) : -1, cell_bits);
    }
  }
  const std::string digits = writer.digits();
  return fmt::format("{}{}-{}{}", code_prefix, version, digits, checksum_of(digits, version));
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
    return fail({"that is not a stage code: one starts with \"cat1-\" or \"cat2-\"",
                 "ステージコードではありません。コードは「cat1-」か「cat2-」で始まります"});
  }
  if (*version > code_version) {
    return fail({"the stage code is of version {}, which needs a newer Tsumeru",
                 "バージョン{}のステージコードです。新しいTsumeruで開いてください"},
                *version);
  }

  const std::string digits = tidy_digits(code.substr(hyphen));
  if (digits.size() <= checksum_digits) return damaged_code();
  const std::string body = digits.substr(0, digits.size() - checksum_digits);
  if (!digits.ends_with(checksum_of(body, *version))) return damaged_code();
  return stage_from_digits(body, *version);
}

}  // namespace tsumeru::pack
