#pragma once

#include <string>

#include "base/result.h"

namespace tsumeru::cli {

/// As `native::read_file`, for a file that means something only in ASCII. It may also be in UTF-16,
/// which is what PowerShell's `>` writes.
Result<std::string> read_text_file(const std::string& path, std::size_t most_bytes);

}  // namespace tsumeru::cli
