#include "typing/romaji_table.h"

#include <span>

namespace tsumeru::typing {
namespace {

/// Keys, and the kana that they give with each of the vowels a, i, u, e and o.
struct KanaRow {
  std::string_view keys;
  std::u32string_view by_vowel;
  char32_t lead = 0;  ///< In a pair, the full-size kana before it.
};

// Hepburn comes first, which makes it the guide's spelling.
constexpr KanaRow single_kana[] = {
    {"sh", U"・し・・・"},  {"ch", U"・ち・・・"}, {"ts", U"・・つ・・"}, {"f", U"・・ふ・・"},
    {"j", U"・じ・・・"},   {"", U"あいうえお"},   {"k", U"かきくけこ"},  {"s", U"さしすせそ"},
    {"t", U"たちつてと"},   {"n", U"なにぬねの"},  {"h", U"はひふへほ"},  {"m", U"まみむめも"},
    {"y", U"やいゆ・よ"},   {"r", U"らりるれろ"},  {"w", U"わ・う・を"},  {"g", U"がぎぐげご"},
    {"z", U"ざじずぜぞ"},   {"d", U"だぢづでど"},  {"b", U"ばびぶべぼ"},  {"p", U"ぱぴぷぺぽ"},
    {"v", U"・・ゔ・・"},   {"c", U"かしくせこ"},  {"q", U"・・く・・"},  {"wh", U"・・う・・"},
    {"wy", U"・ゐ・ゑ・"},  {"x", U"ぁぃぅぇぉ"},  {"l", U"ぁぃぅぇぉ"},  {"xy", U"ゃぃゅぇょ"},
    {"ly", U"ゃぃゅぇょ"},  {"xk", U"ゕ・・ゖ・"}, {"lk", U"ゕ・・ゖ・"}, {"xw", U"ゎ・・・・"},
    {"lw", U"ゎ・・・・"},  {"xt", U"・・っ・・"}, {"lt", U"・・っ・・"}, {"xts", U"・・っ・・"},
    {"lts", U"・・っ・・"},
};

constexpr std::u32string_view small_y = U"ゃぃゅぇょ";
constexpr std::u32string_view small_y_but_i = U"ゃ・ゅぇょ";
constexpr std::u32string_view small_vowels = U"ぁぃぅぇぉ";
constexpr std::u32string_view small_vowels_but_u = U"ぁぃ・ぇぉ";

constexpr KanaRow kana_pairs[] = {
    {"sh", small_y_but_i, U'し'},
    {"ch", small_y_but_i, U'ち'},
    {"j", small_y_but_i, U'じ'},
    {"ky", small_y, U'き'},
    {"gy", small_y, U'ぎ'},
    {"sy", small_y, U'し'},
    {"zy", small_y, U'じ'},
    {"jy", small_y, U'じ'},
    {"ty", small_y, U'ち'},
    {"cy", small_y, U'ち'},
    {"dy", small_y, U'ぢ'},
    {"ny", small_y, U'に'},
    {"hy", small_y, U'ひ'},
    {"by", small_y, U'び'},
    {"py", small_y, U'ぴ'},
    {"my", small_y, U'み'},
    {"ry", small_y, U'り'},
    {"th", small_y, U'て'},
    {"dh", small_y, U'で'},
    {"tw", small_vowels, U'と'},
    {"dw", small_vowels, U'ど'},
    {"ts", small_vowels_but_u, U'つ'},
    {"f", small_vowels_but_u, U'ふ'},
    {"fy", small_y, U'ふ'},
    {"fw", small_vowels, U'ふ'},
    {"hw", small_vowels_but_u, U'ふ'},
    {"hwy", U"・・ゅ・・", U'ふ'},
    {"v", small_vowels_but_u, U'ゔ'},
    {"vy", small_y, U'ゔ'},
    {"w", U"・ぃ・ぇ・", U'う'},
    {"wh", small_vowels_but_u, U'う'},
    {"y", U"・・・ぇ・", U'い'},
    {"q", small_vowels_but_u, U'く'},
    {"qw", small_vowels, U'く'},
    {"kw", small_vowels, U'く'},
    {"qy", small_y, U'く'},
    {"gw", small_vowels, U'ぐ'},
    {"sw", small_vowels, U'す'},
    {"zw", small_vowels, U'ず'},
    {"t'", U"・ぃ・・・", U'て'},
    {"t'", U"・・ぅ・・", U'と'},
    {"t'y", U"・・ゅ・・", U'て'},
    {"d'", U"・ぃ・・・", U'で'},
    {"d'", U"・・ぅ・・", U'ど'},
    {"d'y", U"・・ゅ・・", U'で'},
};

}  // namespace

std::vector<std::string> romaji_for(std::u32string_view kana) {
  if (kana == U"ん") return {"nn", "n'", "xn"};
  const bool is_pair = kana.size() == 2;
  std::vector<std::string> spellings;
  using Rows = std::span<const KanaRow>;
  for (const KanaRow& row : is_pair ? Rows(kana_pairs) : Rows(single_kana)) {
    if (is_pair && row.lead != kana.front()) continue;
    const std::size_t vowel = row.by_vowel.find(kana.back());
    if (vowel == std::u32string_view::npos) continue;
    spellings.push_back(std::string(row.keys) + "aiueo"[vowel]);
  }
  return spellings;
}

}  // namespace tsumeru::typing
