#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/result.h"

namespace tsumeru::native {

/// The bytes of a file, or of standard input for "-". Stops reading and fails past `most_bytes`.
Result<std::string> read_file(const std::string& path, std::size_t most_bytes);
/// Replaces a file's bytes, or writes to standard output for "-".
Status write_file(const std::string& path, std::string_view bytes);

}  // namespace tsumeru::native
