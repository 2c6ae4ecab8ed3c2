#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "base/result.h"

namespace tsumeru::native {

// Paths are UTF-8. On Windows, `std::filesystem` knows that only of a `std::u8string`.
std::filesystem::path as_path(std::string_view text);
std::string as_text(const std::filesystem::path& path);
bool exists(std::string_view path);

/// The bytes of a file, or of standard input for "-". Stops reading and fails past `most_bytes`.
Result<std::string> read_file(const std::string& path, std::size_t most_bytes);
/// The same where the limit depends on how the file starts.
using LimitOf = std::function<std::size_t(std::string_view start)>;
Result<std::string> read_file(const std::string& path, const LimitOf& limit_of);
/// Replaces a file's bytes, or writes to standard output for "-".
Status write_file(const std::string& path, std::string_view bytes);

}  // namespace tsumeru::native
