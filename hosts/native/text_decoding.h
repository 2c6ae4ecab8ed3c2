#pragma once

#include <string>
#include <string_view>

#include "base/result.h"

namespace tsumeru::native {

/// `bytes` as UTF-8, as a browser's TextDecoder gives them for the same label, such as "shift_jis"
/// or "utf-16le". What cannot be decoded becomes U+FFFD.
Result<std::string> decode_text(std::string_view bytes, std::string_view label);

}  // namespace tsumeru::native
