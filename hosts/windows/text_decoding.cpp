#include "native/text_decoding.h"

#include <boost/locale/encoding_utf.hpp>

namespace tsumeru::native {

// There is no ICU here. UTF-16 needs none, and is what PowerShell writes.
Result<DecodedText> decode_text(std::string_view bytes, std::string_view /*encoding*/) {
  const bool is_big_endian = bytes.starts_with("\xfe\xff");
  if (!is_big_endian && !bytes.starts_with("\xff\xfe")) {
    return fail(
        {"the Windows build reads only UTF-8 and UTF-16 text, as it lacks the libraries for other "
         "encodings, workbooks and Anki packages; save the file as UTF-8, or open it in the page",
         "Windows版で読めるのはUTF-8とUTF-16のテキストだけです。UTF-"
         "8で保存し直すか、ページで開いてください"});
  }
  std::u16string units;
  for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
    const auto high = static_cast<unsigned char>(bytes[is_big_endian ? at : at + 1]);
    const auto low = static_cast<unsigned char>(bytes[is_big_endian ? at + 1 : at]);
    units += static_cast<char16_t>(high << 8 | low);
  }
  return DecodedText{boost::locale::conv::utf_to_utf<char>(units),
                     is_big_endian ? "UTF-16BE" : "UTF-16LE"};
}

}  // namespace tsumeru::native
