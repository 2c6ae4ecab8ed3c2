#pragma once

#include <string>
#include <string_view>

#include "base/result.h"
#include "pack/stage.h"

namespace tsumeru::pack {

/// The oldest that can hold the stage, so that as many copies of the game as possible open it: 2
/// only if it has an idea or one of the later shapes.
int code_version_for(const Stage& stage);

/// "cat1-" or "cat2-", and then letters and digits that describe every cat and its role. Equal
/// stages have equal codes.
std::string to_code(const Stage& stage);

/// Takes a code in either case, with spaces or hyphens in it, or a link with `stage=CODE`.
Result<Stage> from_code(std::string_view text);

}  // namespace tsumeru::pack
