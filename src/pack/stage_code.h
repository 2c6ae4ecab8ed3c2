#pragma once

#include <string>
#include <string_view>

#include "base/result.h"
#include "pack/stage.h"

namespace tsumeru::pack {

/// "cat1-" and then letters and digits that describe every cat. Equal stages have equal codes.
/// It starts with "cat2-" only if the stage has an idea or one of the later shapes.
std::string to_code(const Stage& stage);

/// Takes a code in either case, with spaces or hyphens in it, or a link with `stage=CODE`.
Result<Stage> from_code(std::string_view text);

}  // namespace tsumeru::pack
