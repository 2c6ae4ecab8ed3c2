#include "typing/characters.h"

#include <algorithm>

#include "base/strings.h"
#include "base/utf8.h"

namespace tsumeru::typing {
namespace {

/// Two rows of characters, the first to be replaced by the second.
struct Substitution {
  std::u32string_view from;
  std::u32string_view to;

  char32_t operator()(char32_t character) const {
    const std::size_t index = from.find(character);
    return index == std::u32string_view::npos ? character : to[index];
  }
};

constexpr Substitution typographic{U"‘’‚‛′´ʼ“”„″‐‑‒–—―−", U"'''''''\"\"\"\"-------"};
constexpr Substitution japanese_marks{U"ー〜、。・「」『』", U"-~,./[][]"};
constexpr Substitution accents{
    U"àáâãäåāçèéêëēìíîïīñòóôõöøōùúûüūýÿÀÁÂÃÄÅĀÇÈÉÊËĒÌÍÎÏĪÑÒÓÔÕÖØŌÙÚÛÜŪÝ"
    U"ĂăĄąĆćĈĉĊċČčĎďĐđĔĕĖėĘęĚěĜĝĞğĠġĢģĤĥĦħĨĩĬĭĮįİıĴĵĶķĹĺĻļĽľŁłŃńŅņŇňŎŏŐőŔŕŖŗ"
    U"ŘřŚśŜŝŞşŠšŢţŤťŦŧŨũŬŭŮůŰűŲųŴŵŶŷŸŹźŻżŽžǍǎǏǐǑǒǓǔǕǖǗǘǙǚǛǜȘșȚțðÐ",
    U"aaaaaaaceeeeeiiiiinooooooouuuuuyyaaaaaaaceeeeeiiiiinooooooouuuuuy"
    U"aaaaccccccccddddeeeeeeeegggggggghhhhiiiiiiiijjkkllllllllnnnnnnoooorrrr"
    U"rrssssssssttttttuuuuuuuuuuwwyyyzzzzzzaaiioouuuuuuuuuussttdd"};
constexpr Substitution voiced{
    U"うかきくけこさしすせそたちつてとはひふへほウカキクケコサシスセソタチツテトハヒフヘホ",
    U"ゔがぎぐげござじずぜぞだぢづでどばびぶべぼヴガギグゲゴザジズゼゾダヂヅデドバビブベボ"};
constexpr Substitution half_voiced{U"はひふへほハヒフヘホ", U"ぱぴぷぺぽパピプペポ"};

/// An accent that comes apart from its letter, as in text from macOS.
struct Accent {
  char32_t mark;
  Substitution put_on;
};
constexpr Accent loose_accents[] = {{0x300, {U"aeiouAEIOU", U"àèìòùÀÈÌÒÙ"}},
                                    {0x301, {U"aeiouyAEIOUY", U"áéíóúýÁÉÍÓÚÝ"}},
                                    {0x302, {U"aeiouAEIOU", U"âêîôûÂÊÎÔÛ"}},
                                    {0x303, {U"anoANO", U"ãñõÃÑÕ"}},
                                    {0x304, {U"aeiouAEIOU", U"āēīōūĀĒĪŌŪ"}},
                                    {0x308, {U"aeiouyAEIOU", U"äëïöüÿÄËÏÖÜ"}},
                                    {0x30a, {U"aA", U"åÅ"}},
                                    {0x327, {U"cC", U"çÇ"}}};

constexpr char32_t first_half_width = U'｡';
constexpr std::u32string_view widened =
    U"。「」、・ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテト"
    U"ナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン゛゜";

constexpr bool is_blank(char32_t character) {
  return character <= ' ' || (character >= 0x7f && character <= 0xa0) || character == 0x3000 ||
         (character >= 0x2000 && character <= 0x200a) || character == 0x2028 ||
         character == 0x2029 || character == 0x202f;
}

/// Joiners and variation selectors, which shape emoji and kanji but have no key.
constexpr bool is_shaping(char32_t character) {
  return character == 0x200c || character == 0x200d || (character >= 0xfe00 && character <= 0xfe0f);
}

/// Soft hyphens, zero-width spaces and marks of direction.
constexpr bool is_invisible(char32_t character) {
  return character == 0xad || character == 0x200b || character == 0x200e || character == 0x200f ||
         (character >= 0x202a && character <= 0x202e) ||
         (character >= 0x2060 && character <= 0x2069) || character == 0xfeff;
}

char32_t fold_character(char32_t character) {
  if (character < 0x80) return character;
  if (character >= U'！' && character <= U'～') return character - U'！' + '!';
  if (character >= first_half_width && character - first_half_width < widened.size()) {
    return widened[character - first_half_width];
  }
  if (is_blank(character)) return ' ';
  return character < 0x3000 ? typographic(character) : character;
}

/// `base` and `mark` as one character, or 0 if they stay two.
char32_t composed(char32_t base, char32_t mark) {
  if (mark >= 0x300 && mark <= 0x36f && is_letter(accents(base))) {
    for (const Accent& accent : loose_accents) {
      if (accent.mark == mark) return accent.put_on(base);
    }
    // A rarer one is left off, which changes no key.
    return base;
  }
  char32_t joined = base;
  if (mark == U'゛' || mark == 0x3099) joined = voiced(base);
  if (mark == U'゜' || mark == 0x309a) joined = half_voiced(base);
  return joined == base ? 0 : joined;
}

constexpr std::u32string_view opening_brackets = U"[(【《〔";
constexpr std::u32string_view closing_brackets = U"])】》〕";

bool has_kanji(std::u32string_view text) { return std::any_of(text.begin(), text.end(), is_kanji); }

bool is_reading(std::u32string_view text) {
  return std::any_of(text.begin(), text.end(), is_kana) && !has_kanji(text);
}

bool needs_reading(char32_t character) { return is_kanji(character) || is_digit(character); }

/// Whether the kana in round brackets after `base` are grammar, as in 予約(する) and 静か(な).
bool is_grammar_note(std::u32string_view base, std::u32string_view kana, bool ends_word) {
  if (is_hiragana(base.back())) return kana.back() != base.back();
  if (!ends_word) return false;
  if (kana.find_first_of(U"~〜") != std::u32string_view::npos || kana.ends_with(U"をする"))
    return true;
  if (kana == U"する" || kana == U"たる") return base != U"樽";
  // These few are read as a particle is.
  if (std::u32string_view(U"名菜奈二荷戸都十野出田").find(base.back()) != base.npos) return false;
  return kana.size() == 1 && std::u32string_view(U"なのにとだをがで").find(kana[0]) != base.npos;
}

}  // namespace

bool has(std::string_view text, bool (*test)(char32_t)) {
  while (!text.empty()) {
    if (test(utf8::pop_front(text))) return true;
  }
  return false;
}

std::string tidy(std::string_view text) {
  std::string tidied;
  bool is_after_blank = false;
  while (!text.empty()) {
    const char32_t character = utf8::pop_front(text);
    if (is_blank(character)) {
      is_after_blank = true;
    } else if (!is_invisible(character)) {
      if (is_after_blank && !tidied.empty()) tidied += ' ';
      is_after_blank = false;
      utf8::append(tidied, character);
    }
  }
  return tidied;
}

std::string fold(std::string_view text) {
  std::u32string folded;
  folded.reserve(text.size());
  while (!text.empty()) {
    const char32_t character = fold_character(utf8::pop_front(text));
    if (const char32_t joined = folded.empty() ? 0 : composed(folded.back(), character)) {
      folded.back() = joined;
    } else if (character == U'…') {
      folded += U"...";
    } else if (!is_shaping(character)) {
      folded += character;
    }
  }
  return utf8::encode(folded);
}

char32_t sound_of(char32_t character) {
  if (character < 0x80) return to_lower(static_cast<char>(character));
  if (is_hiragana(character)) return character;
  if (is_katakana(character)) return character - U'ァ' + U'ぁ';
  return character < 0x3000 ? accents(character) : japanese_marks(character);
}

std::u32string sounds_of(std::string_view folded_text) {
  std::u32string sounds = utf8::decode(folded_text);
  for (char32_t& character : sounds) character = sound_of(character);
  return sounds;
}

char32_t first_untypeable(std::string_view folded_text) {
  while (!folded_text.empty()) {
    const char32_t character = utf8::pop_front(folded_text);
    if (!is_sound(sound_of(character))) return character == 0 ? utf8::replacement : character;
  }
  return 0;
}

Furigana split_furigana(std::string_view folded) {
  constexpr std::size_t npos = std::u32string_view::npos;
  const auto is_opening = [](char32_t each) { return opening_brackets.find(each) != npos; };
  if (!has(folded, is_opening)) return {std::string(folded)};

  const std::u32string characters = utf8::decode(folded);
  std::u32string_view rest = characters;
  std::u32string text;
  std::u32string reading;
  bool has_reading = false;
  for (std::size_t open = 0; (open = rest.find_first_of(opening_brackets)) != npos;) {
    const std::size_t close = rest.find(closing_brackets[opening_brackets.find(rest[open])], open);
    if (close == npos) break;
    std::u32string_view before = rest.substr(0, open);
    if (before.ends_with(' ')) before.remove_suffix(1);
    const std::u32string_view inside = rest.substr(open + 1, close - open - 1);
    const bool is_last = close + 1 == rest.size();
    const bool is_whole = text.empty() && is_last;
    if (is_whole && is_reading(before) && has_kanji(inside) && rest[open] == U'【') {
      return {utf8::encode(inside), utf8::encode(before)};
    }
    // Anki marks where a reading's kanji begin with a space, which is no part of the word.
    const std::size_t space = before.rfind(' ');
    const std::u32string_view lead = before.substr(0, space == npos ? 0 : space);
    const std::u32string_view base = before.substr(space == npos ? 0 : space + 1);
    // Other readings, the dictionary form and the pitch may follow: 食[た,たべる;k2]べる.
    const std::size_t end = inside.find_first_of(U"/,;、・");
    const bool is_in_base = end != npos && base.find(inside[end]) != npos;
    const std::u32string_view ruby = inside.substr(0, is_in_base ? npos : end);
    const std::u32string_view prefix =
        base.substr(0, std::find_if(base.begin(), base.end(), needs_reading) - base.begin());
    const bool has_letters = std::any_of(prefix.begin(), prefix.end(), is_letter);
    if (prefix.size() == base.size() || (has_letters && !has_kanji(base)) || !is_reading(ruby) ||
        (rest[open] == '(' && is_grammar_note(base, ruby, is_last && !has_reading))) {
      text.append(rest.substr(0, close + 1));
      reading.append(rest.substr(0, close + 1));
    } else {
      // Kana before the kanji are in the reading of お茶(おちゃ), and not in that of お茶[ちゃ].
      const auto sounds_alike = [](char32_t a, char32_t b) {
        return sound_of(a) == sound_of(b) || a == U'ヶ';
      };
      const bool covers_prefix =
          has_letters || (is_whole && prefix.size() < ruby.size() &&
                          std::equal(prefix.begin(), prefix.end(), ruby.begin(), sounds_alike));
      text.append(lead).append(base);
      reading.append(lead).append(covers_prefix ? U"" : prefix).append(ruby);
      has_reading = true;
    }
    rest.remove_prefix(close + 1);
  }
  if (!has_reading) return {std::string(folded)};
  return {utf8::encode(text.append(rest)), utf8::encode(reading.append(rest))};
}

std::string without_notes(std::string_view folded) {
  constexpr std::size_t npos = std::u32string_view::npos;
  if (!has(folded, [](char32_t each) { return opening_brackets.find(each) != npos; })) {
    return std::string(folded);
  }
  const std::u32string characters = utf8::decode(folded);
  std::u32string_view rest = characters;
  std::u32string kept;
  for (std::size_t open = 0; (open = rest.find_first_of(opening_brackets)) != npos;) {
    const std::size_t close = rest.find(closing_brackets[opening_brackets.find(rest[open])], open);
    if (close == npos) break;
    kept.append(rest.substr(0, close == open + 1 ? close + 1 : open));
    rest.remove_prefix(close + 1);
  }
  const std::string bare = tidy(utf8::encode(kept.append(rest)));
  return has(bare, is_letter) || has(bare, is_japanese) ? bare : std::string(folded);
}

}  // namespace tsumeru::typing
