#include "cli/text_file.h"

#include "native/files.h"
#include "native/text_decoding.h"

namespace tsumeru::cli {

Result<std::string> read_text_file(const std::string& path, std::size_t most_bytes) {
  Result<std::string> bytes = native::read_file(path, most_bytes);
  if (!bytes || (!bytes->starts_with("\xff\xfe") && !bytes->starts_with("\xfe\xff"))) return bytes;
  const Result<native::DecodedText> decoded = native::decode_text(*bytes, "UTF-16");
  if (!decoded) return decoded.error();
  return decoded->text;
}

}  // namespace tsumeru::cli
