#include "native/text_decoding.h"

#include <iconv.h>

#include <algorithm>
#include <cstdint>

#include "base/strings.h"
#include "base/utf8.h"

namespace tsumeru::native {

Result<std::string> decode_text(std::string_view bytes, std::string_view label) {
  // On the web, as in Excel, Shift_JIS means Microsoft's extension of it.
  const std::string name(label == "shift_jis" ? "CP932" : label);
  iconv_t converter = iconv_open("UTF-8", name.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    return fail({"this system cannot decode {}", "このシステムでは{}を変換できません"}, label);
  }
  const std::size_t unit = label.starts_with("utf-16") ? 2 : 1;
  const std::string replacement = utf8::encode({&utf8::replacement, 1});

  std::string text(bytes.size() * 3, '\0');  // No byte gives more than three.
  char* input = const_cast<char*>(bytes.data());
  char* output = text.data();
  std::size_t input_left = bytes.size();
  std::size_t output_left = text.size();
  while (input_left > 0 && iconv(converter, &input, &input_left, &output, &output_left) != 0) {
    const std::size_t bad = std::min(unit, input_left);
    input += bad;
    input_left -= bad;
    const std::size_t written = replacement.copy(output, output_left);
    output += written;
    output_left -= written;
  }
  iconv_close(converter);
  return std::string(without_bom({text.data(), text.size() - output_left}));
}

}  // namespace tsumeru::native
