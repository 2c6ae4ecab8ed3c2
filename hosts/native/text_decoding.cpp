#include "native/text_decoding.h"

#include <dlfcn.h>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <array>

#include "base/strings.h"
#include "native/archives/archive_text.h"

/// One of ICU's functions. Its headers add their version to each name.
#define ICU(function) \
  reinterpret_cast<decltype(&(function))>(dlsym(icu_library(), ICU_NAME(function)))
#define ICU_NAME(function) #function

namespace tsumeru::native {
namespace {

/// The detector knows many more, and a word list is too short to tell them from these.
constexpr std::array<std::string_view, 9> expected_encodings{
    "UTF-8",     "UTF-16LE", "UTF-16BE",     "UTF-32LE",  "UTF-32BE",
    "Shift_JIS", "EUC-JP",   "windows-1252", "ISO-8859-1"};
/// Of 100: what the detector gives an encoding that the bytes merely don't rule out.
constexpr int no_evidence = 10;
constexpr std::size_t detected_bytes = 1 << 18;

/// Linking to it would add over a millisecond to every command, a quarter of a small one's time.
void* icu_library() {
  static void* const library = dlopen("libicui18n.so." U_ICU_VERSION_SHORT, RTLD_LAZY);
  return library;
}

/// ICU's guess. Empty if it has no evidence, or names an encoding that isn't expected.
std::string detect(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  UCharsetDetector* detector = ICU(ucsdet_open)(&status);
  ICU(ucsdet_setText)(detector, bytes.data(), std::min(bytes.size(), detected_bytes), &status);
  const UCharsetMatch* match = ICU(ucsdet_detect)(detector, &status);
  const bool has_evidence =
      match != nullptr && ICU(ucsdet_getConfidence)(match, &status) > no_evidence;
  const std::string name = has_evidence ? ICU(ucsdet_getName)(match, &status) : "";
  ICU(ucsdet_close)(detector);
  if (std::ranges::count(expected_encodings, name) == 0) return "";
  // The detector gives this name to Windows-1252 without curly quotes and the like.
  return name == "ISO-8859-1" ? "windows-1252" : name;
}

/// ICU's own stand-in for one bad byte of Shift_JIS is Ctrl+Z, which would pass for a space.
void write_replacement(const void* /*context*/, UConverterToUnicodeArgs* to, const char* /*bytes*/,
                       int /*length*/, UConverterCallbackReason reason, UErrorCode* status) {
  if (reason > UCNV_IRREGULAR) return;
  *status = U_ZERO_ERROR;
  ICU(ucnv_cbToUWriteUChars)(to, u"\uFFFD", 1, 0, status);
}

}  // namespace

Result<DecodedText> decode_text(std::string_view bytes, std::string_view encoding) {
  if (bytes.starts_with("PK\3\4")) {
    Result<std::string> rows = archive_text(bytes);
    if (!rows) return rows.error();
    return DecodedText{*std::move(rows), "UTF-8"};
  }
  if (icu_library() == nullptr) {
    return fail({"only UTF-8 can be read without the ICU library, version {}",
                 "ICUライブラリ(バージョン{})がないため、UTF-8しか読めません"},
                U_ICU_VERSION_SHORT);
  }
  const std::string name = encoding.empty() ? detect(bytes) : std::string(encoding);
  if (name.empty()) return DecodedText{.is_unsure = true};

  UErrorCode status = U_ZERO_ERROR;
  UConverter* converter = ICU(ucnv_open)(name.c_str(), &status);
  ICU(ucnv_setToUCallBack)(converter, write_replacement, nullptr, nullptr, nullptr, &status);
  std::string text(bytes.size() * 4, '\0');  // Room for a whole character from each byte.
  text.resize(ICU(ucnv_toAlgorithmic)(UCNV_UTF8, converter, text.data(), text.size(), bytes.data(),
                                      bytes.size(), &status));
  ICU(ucnv_close)(converter);
  if (U_FAILURE(status)) {
    return fail({"\"{}\" is not an encoding that can be read",
                 "「{}」は読み込める文字コードではありません"},
                excerpt(name));
  }
  return DecodedText{std::move(text), name};
}

}  // namespace tsumeru::native
