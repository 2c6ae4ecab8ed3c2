#pragma once

#include "base/strings.h"
#include "typing/word.h"

namespace tsumeru::typing {

/// Words without readings or meanings, from "cat dog bird".
inline Words plain_words(std::string_view spaced) {
  Words words;
  for (const std::string_view text : split(spaced, ' ')) words.push_back({std::string(text)});
  return words;
}

}  // namespace tsumeru::typing
