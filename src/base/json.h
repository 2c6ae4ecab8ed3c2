#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "base/result.h"

// This header is slow to compile: include it from .cpp files only, and in few of them.
// nlohmann's own accessors throw on a wrong type, which aborts the web build, so users' JSON is
// read through the functions here.

namespace tsumeru {

using Json = nlohmann::json;

/// Skips a BOM, refuses deep nesting and millions of values, and names the line of a syntax error.
Result<Json> parse_json(std::string_view text);

/// For JSON that people edit or paste: blanks trailing commas, `//` comments and code fences.
/// Lines keep their numbers.
std::string mend_json(std::string_view text);

/// On one line. Bad UTF-8 is replaced.
std::string to_text(const Json& json);

/// A null value if `object` is no object or lacks the key.
const Json& member(const Json& object, std::string_view key);

std::optional<std::int64_t> as_integer(const Json& json, std::int64_t low = INT64_MIN,
                                       std::int64_t high = INT64_MAX);
std::optional<bool> as_bool(const Json& json);
std::optional<std::string_view> as_string(const Json& json);

}  // namespace tsumeru
