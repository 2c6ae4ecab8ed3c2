#include "base/utf8.h"

#include <array>
#include <bit>
#include <cstdint>

namespace tsumeru::utf8 {

char32_t pop_front(std::string_view& text) {
  const std::string_view bytes = text;
  const auto lead = static_cast<std::uint8_t>(bytes[0]);
  text.remove_prefix(1);
  if (lead < 0x80) return lead;

  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > bytes.size()) return replacement;
  char32_t character = lead & (0x7f >> length);
  for (const char byte : bytes.substr(1, length - 1)) {
    if ((byte & 0xc0) != 0x80) return replacement;
    character = character << 6 | (byte & 0x3f);
  }
  constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
  const bool is_surrogate = character >= 0xd800 && character <= 0xdfff;
  if (character < smallest[length] || character > 0x10ffff || is_surrogate) return replacement;
  text.remove_prefix(length - 1);
  return character;
}

void append(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  const int followers = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  text += static_cast<char>((0xff80 >> followers) | (character >> (6 * followers)));
  for (int index = followers - 1; index >= 0; --index) {
    text += static_cast<char>(0x80 | ((character >> (6 * index)) & 0x3f));
  }
}

std::u32string decode(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) characters += pop_front(text);
  return characters;
}

std::string encode(std::u32string_view text) {
  std::string bytes;
  for (const char32_t character : text) append(bytes, character);
  return bytes;
}

bool is_valid(std::string_view text) {
  while (!text.empty()) {
    const std::size_t before = text.size();
    if (pop_front(text) == replacement && before - text.size() == 1) return false;
  }
  return true;
}

}  // namespace tsumeru::utf8
