#pragma once

#include <string_view>

#include "base/result.h"

namespace tsumeru::typing {

/// The label that needs no decoding.
inline constexpr std::string_view utf8_label = "utf-8";

/// Tells from a word list's bytes how the host must decode them, as a label that TextDecoder and
/// `native::decode_text` take: "utf-8", "utf-16le", "utf-16be", "shift_jis", "euc-jp" or
/// "windows-1252". Fails, naming the cause, if they are too many or are not text.
Result<std::string_view> detect_encoding(std::string_view bytes);

}  // namespace tsumeru::typing
