#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tsumeru::typing {

/// The keys that give one hiragana, or a pair such as きゃ, in Mozc or Microsoft IME; the most
/// familiar first. The short forms of ん and っ depend on what follows, and are not here.
std::vector<std::string> romaji_for(std::u32string_view kana);

}  // namespace tsumeru::typing
