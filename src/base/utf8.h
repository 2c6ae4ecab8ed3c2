#pragma once

#include <string>
#include <string_view>

namespace tsumeru::utf8 {

inline constexpr char32_t replacement = U'\uFFFD';

/// Removes the first character from non-empty `text`. A bad byte comes back as `replacement`.
char32_t pop_front(std::string_view& text);

void append(std::string& text, char32_t character);
std::u32string decode(std::string_view text);
std::string encode(std::u32string_view text);
bool is_valid(std::string_view text);

}  // namespace tsumeru::utf8
