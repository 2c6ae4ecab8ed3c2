#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "typing/word.h"

namespace tsumeru::typing {

enum class Level : std::uint8_t { basic, intermediate, advanced };

/// English words with Japanese meanings, or Japanese words with readings and English meanings.
Words shipped_words(Language language, Level level);

/// A list that a player imported and named.
struct WordList {
  std::string name;
  Words words;

  bool operator==(const WordList&) const = default;
};

std::string encode_word_list(const WordList& list);
/// Refuses a damaged list, and one from a newer version.
Result<WordList> decode_word_list(std::string_view stored);

}  // namespace tsumeru::typing
