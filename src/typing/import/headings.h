#pragma once

#include <cstdint>
#include <string_view>

namespace tsumeru::typing {

/// What a heading says of its column. From `english` on, that leaves the content to decide.
enum class Role : std::uint8_t {
  unknown,
  word,
  reading,
  meaning,
  other,  ///< Numbers, tags, examples and so on.
  english,
  japanese,
  front,
  back,
};

Role role_of(std::string_view heading);

/// Such as "名", "動詞", "adj." or "noun".
bool is_part_of_speech(std::string_view cell);

/// Whether the first line of a one-column list is its heading. Most headings are also plain words.
bool is_lone_heading(std::string_view line);

}  // namespace tsumeru::typing
