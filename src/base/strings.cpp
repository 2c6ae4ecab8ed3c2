#include "base/strings.h"

#include <algorithm>

#include "base/utf8.h"

namespace tsumeru {

std::string to_lower(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = to_lower(letter);
  return lower;
}

std::string_view trim(std::string_view text) {
  const auto is_space = [](char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); };
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view without_bom(std::string_view text) {
  constexpr std::string_view bom = "\xEF\xBB\xBF";
  return text.starts_with(bom) ? text.substr(bom.size()) : text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (;;) {
    const std::size_t end = text.find(separator);
    parts.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

std::string_view pop_line(std::string_view& text) {
  const auto* end = std::find_if(text.begin(), text.end(),
                                 [](char byte) { return byte == '\n' || byte == '\r'; });
  const std::string_view line = text.substr(0, end - text.begin());
  text.remove_prefix(line.size());
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return line;
}

std::string excerpt(std::string_view text, std::size_t most_characters) {
  std::string shown;
  for (std::size_t count = 0; !text.empty(); ++count) {
    if (count == most_characters) return shown + "…";
    const char32_t character = utf8::pop_front(text);
    const bool is_control = character < 0x20 || (character >= 0x7f && character < 0xa0);
    utf8::append(shown, is_control ? utf8::replacement : character);
  }
  return shown;
}

std::string first_character(std::string_view text) {
  std::string character;
  utf8::append(character, utf8::pop_front(text));
  return excerpt(character);
}

}  // namespace tsumeru
