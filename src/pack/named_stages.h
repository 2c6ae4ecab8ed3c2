#pragma once

#include <string_view>
#include <vector>

#include "base/text.h"
#include "pack/stage.h"

namespace tsumeru::pack {

struct NamedStage {
  std::string_view id;  ///< Saved progress refers to it, so it never changes.
  Text name;
  Stage stage;
};

/// The ten stages that come with the game, in the order of play.
std::vector<NamedStage> named_stages();

}  // namespace tsumeru::pack
