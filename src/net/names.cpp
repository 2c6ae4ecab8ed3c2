#include "net/names.h"

#include <algorithm>

#include "base/strings.h"
#include "base/utf8.h"
#include "net/limits.h"

namespace tsumeru::net {
namespace {

/// None that is read as another.
constexpr std::string_view code_letters = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";

/// What an IME's space bar or a paste leaves at the ends of a name.
constexpr std::u32string_view blanks = U" \u3000\u00a0\u200b\ufeff";

/// Controls, line breaks, and the marks that turn the text around a name backwards.
bool upsets_a_line(char32_t character) {
  return character < 0x20 || (character >= 0x7f && character < 0xa0) ||
         (character >= 0x2028 && character <= 0x202e) ||
         (character >= 0x2066 && character <= 0x2069);
}

}  // namespace

Result<std::string> parse_name(std::string_view text) {
  std::u32string name = utf8::decode(trim(text));
  name.erase(name.find_last_not_of(blanks) + 1);
  name.erase(0, name.find_first_not_of(blanks));
  if (name.empty() || name.size() > most_name_characters) {
    return fail({"a name has 1 to {} characters", "名前は1〜{}文字にしてください"},
                most_name_characters);
  }
  if (!utf8::is_valid(text) || std::any_of(name.begin(), name.end(), upsets_a_line))
    return fail({"a name can't hold control characters", "名前に制御文字は使えません"});
  return utf8::encode(name);
}

Result<std::string> parse_code(std::string_view text) {
  constexpr std::string_view key = "room=";
  if (const std::size_t at = text.find(key); at != std::string_view::npos) {
    text.remove_prefix(at + key.size());
    text = text.substr(0, text.find_first_of("&#"));
  }
  std::string code;
  for (const char letter : trim(text)) {
    if (letter != ' ' && letter != '-') code += to_upper(letter);
  }
  if (code.size() == code_length && code.find_first_not_of(code_letters) == std::string::npos)
    return code;
  return fail({"\"{}\" is not a room's code, which has {} letters and digits",
               "「{}」は部屋のコード(英数字{}文字)ではありません"},
              excerpt(text), code_length);
}

std::string random_code(Random& random) {
  std::string code;
  while (code.size() < code_length) code += random.pick(code_letters);
  return code;
}

}  // namespace tsumeru::net
