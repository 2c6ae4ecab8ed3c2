#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "pack/stage.h"

namespace tsumeru::pack {

struct NamedStage {
  std::string id;  ///< Saved progress refers to it, so it never changes.
  Text name;
  Stage stage;
};

/// The stages that come with the game, in the order of play, chapter after chapter.
const std::vector<NamedStage>& named_stages();

inline constexpr int chapter_count = 11;
inline constexpr int boxes_per_chapter = 10;

struct Chapter {
  std::string_view id;
  Text name;
  /// What is new in it, in a sentence.
  Text lesson;
};

const std::array<Chapter, chapter_count>& chapters();

/// For a place in `named_stages`.
constexpr int chapter_of(int stage) { return stage / boxes_per_chapter; }

}  // namespace tsumeru::pack
