#pragma once

#include <cstddef>
#include <string>

#include "base/result.h"

namespace tsumeru::native {

/// The bytes of a file, or of standard input for "-". Stops reading and fails past `most_bytes`.
Result<std::string> read_file(const std::string& path, std::size_t most_bytes);

}  // namespace tsumeru::native
