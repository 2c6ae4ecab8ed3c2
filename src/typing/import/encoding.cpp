#include "typing/import/encoding.h"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "base/strings.h"
#include "base/utf8.h"
#include "typing/characters.h"
#include "typing/word.h"

namespace tsumeru::typing {
namespace {

using namespace std::string_view_literals;

/// Enough to tell the encoding by, from where the bytes stop being ASCII.
constexpr std::size_t sniffed_bytes = 1 << 16;

constexpr bool is_within(char byte, int low, int high) {
  return static_cast<std::uint8_t>(byte) >= low && static_cast<std::uint8_t>(byte) <= high;
}
constexpr bool is_high(char byte) { return is_within(byte, 0x80, 0xff); }

/// Names the kinds of file that people mistake for a word list, and what to do about each.
std::optional<Error> refuse_by_signature(std::string_view bytes) {
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    return fail(
        {"the file is not text but a workbook, document or Anki package; save or export it "
         "as CSV or plain text",
         "テキストではなく、ExcelやWord、Ankiなどの専用形式のファイルです。"
         "CSVかテキスト形式で保存し直してください"});
  }
  if (bytes.starts_with("%PDF-")) {
    return fail({"the file is not text but a PDF; copy its words and paste them",
                 "テキストではなくPDFファイルです。単語をコピーして貼り付けてください"});
  }
  if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) {
    return fail({"the file is in UTF-32; save it as UTF-8",
                 "文字コードがUTF-32です。UTF-8で保存し直してください"});
  }
  return std::nullopt;
}

/// Without a BOM, UTF-16 shows in its line ends and in zero bytes that keep to one side.
std::optional<std::string_view> utf16_label(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return "utf-16le";
  if (bytes.starts_with("\xFE\xFF")) return "utf-16be";
  bytes = bytes.substr(0, sniffed_bytes);
  for (const std::size_t high : {1, 0}) {
    std::size_t ascii = 0;
    std::size_t controls = 0;
    for (std::size_t unit = 0; unit + 1 < bytes.size(); unit += 2) {
      if (bytes[unit + high] != 0) continue;
      ++(is_within(bytes[unit + 1 - high], '\t', '~') ? ascii : controls);
    }
    if (ascii * 20 > bytes.size() && controls * 20 < ascii) {
      return high == 1 ? "utf-16le" : "utf-16be";
    }
  }
  return std::nullopt;
}

bool is_binary(std::string_view bytes) {
  // Old programs pad the end of a text with zeros or Ctrl+Z.
  const std::size_t end = bytes.find_last_not_of("\0\x1a"sv);
  if (end == std::string_view::npos) return !bytes.empty();
  bytes = bytes.substr(0, std::min(end + 1, sniffed_bytes));
  const auto controls = std::count_if(bytes.begin(), bytes.end(), [](char byte) {
    return is_within(byte, 0, '\t' - 1) || is_within(byte, '\r' + 1, 0x1a);
  });
  return static_cast<std::size_t>(controls) * 50 > bytes.size();
}

/// A few bad bytes spoil only their own rows.
bool is_mostly_utf8(std::string_view bytes) {
  int good = 0;
  int bad = 0;
  while (!bytes.empty()) {
    const std::size_t before = bytes.size();
    if (utf8::pop_front(bytes) >= 0x80) ++(before - bytes.size() > 1 ? good : bad);
  }
  return good >= 3 * bad;
}

bool is_euc_jp(std::string_view bytes) {
  int kana = 0;
  for (std::size_t index = 0; index + 1 < bytes.size(); ++index) {
    if (!is_high(bytes[index])) continue;
    const bool is_lead = is_within(bytes[index], 0xa1, 0xfe) || bytes[index] == '\x8e';
    if (is_within(bytes[index], 0xa4, 0xa5)) ++kana;
    if (!is_lead || !is_within(bytes[++index], 0xa1, 0xfe)) return false;
  }
  return kana > 0;
}

/// Windows-1252's "don’t" is valid Shift_JIS too, but there a kanji would be inside a Latin word.
bool is_shift_jis(std::string_view bytes) {
  int japanese = 0;
  int foreign = 0;
  int bad = 0;
  bool is_in_latin_word = false;
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    const char byte = bytes[index];
    if (is_within(byte, 0x81, 0x9f) || is_within(byte, 0xe0, 0xfc)) {
      const char trail = ++index < bytes.size() ? bytes[index] : '\0';
      const bool is_valid = is_within(trail, 0x40, 0xfc) && trail != 0x7f;
      // Leads past 0x98 are rare kanji, and common in Western, Chinese and Korean text.
      const bool is_likely =
          is_within(byte, 0x81, 0x83) || (is_within(byte, 0x88, 0x98) && !is_in_latin_word);
      ++(!is_valid ? bad : is_likely ? japanese : foreign);
    } else if (is_high(byte)) {
      const bool is_before_latin = index + 1 < bytes.size() && is_letter(bytes[index + 1]);
      if (is_in_latin_word || is_before_latin) ++foreign;
    }
    is_in_latin_word = is_letter(byte);
  }
  return japanese >= foreign && japanese >= 10 * bad;
}

/// Western text has its accents and curly quotes here and there among ASCII letters.
bool is_western(std::string_view bytes) {
  return std::count_if(bytes.begin(), bytes.end(), is_high) <
         std::count_if(bytes.begin(), bytes.end(), is_letter) / 2;
}

}  // namespace

Result<std::string_view> detect_encoding(std::string_view bytes) {
  if (bytes.size() > most_list_bytes) return too_many_bytes();
  if (const std::optional<Error> refusal = refuse_by_signature(bytes)) return *refusal;
  if (const std::optional<std::string_view> label = utf16_label(bytes)) return *label;
  if (is_binary(bytes)) return fail({"the file is not text", "テキストファイルではありません"});
  if (without_bom(bytes).size() < bytes.size()) return utf8_label;

  const std::size_t ascii = std::find_if(bytes.begin(), bytes.end(), is_high) - bytes.begin();
  const std::size_t start = ascii - std::min(ascii, sniffed_bytes / 2);
  const std::string_view sample = bytes.substr(start, sniffed_bytes);
  if (is_mostly_utf8(sample)) return utf8_label;
  if (is_euc_jp(sample)) return "euc-jp"sv;
  if (is_shift_jis(sample)) return "shift_jis"sv;
  if (is_western(sample)) return "windows-1252"sv;
  return fail({"the text is not in UTF-8, UTF-16 or Shift_JIS; save it as UTF-8",
               "文字コードがUTF-8、UTF-16、Shift_JISのどれでもありません。"
               "UTF-8で保存し直してください"});
}

}  // namespace tsumeru::typing
