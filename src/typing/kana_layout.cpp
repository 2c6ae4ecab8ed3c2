#include "typing/kana_layout.h"

#include <array>

#include "base/strings.h"
#include "base/utf8.h"
#include "typing/characters.h"

namespace tsumeru::typing {
namespace {

constexpr std::string_view layout_keys =
    "1234567890-=qwertyuiop[]asdfghjkl;'\\zxcvbnm,./`#$%^&*()!\"<>?{}|";
constexpr std::u32string_view layout_kana =
    U"ぬふあうえおやゆよわほへたていすかんなにらせ゛゜ちとしはきくまのりれけむつさそひこみもねるめ"
    U"ろぁぅぇぉゃゅょをぃっ、。・「」ー";
static_assert(layout_keys.size() == layout_kana.size());

/// `from` in turn becomes `to`.
char32_t swapped(char32_t character, std::u32string_view from, std::u32string_view to) {
  const std::size_t index = from.find(character);
  return index == std::u32string_view::npos ? character : to[index];
}

}  // namespace

std::u32string sounds_on(Layout layout, std::string_view folded_text) {
  constexpr std::u32string_view with_dots = U"がぎぐげござじずぜぞだぢづでどばびぶべぼ";
  constexpr std::u32string_view with_ring = U"ぱぴぷぺぽ";
  std::u32string sounds = sounds_of(folded_text);
  if (layout == Layout::romaji) return sounds;
  std::u32string keys;
  const auto add = [&keys](char32_t kana) {
    const std::size_t index = layout_kana.find(kana);
    keys += index == std::u32string_view::npos ? kana : static_cast<char32_t>(layout_keys[index]);
  };
  for (const char32_t sound : sounds) {
    // In Unicode a kana with dots follows its plain one, and one with a ring follows that.
    if (sound == U'ゔ' || with_dots.find(sound) != std::u32string_view::npos) {
      add(sound == U'ゔ' ? U'う' : sound - 1);
      add(U'゛');
    } else if (with_ring.find(sound) != std::u32string_view::npos) {
      add(sound - 2);
      add(U'゜');
    } else {
      add(swapped(sound, U"-,./[]ゐゑゎゕゖ", U"ー、。・「」いえわかけ"));
    }
  }
  return keys;
}

char kana_key(std::string_view code, bool shift) {
  constexpr std::array<std::pair<std::string_view, char>, 14> named{{{"Minus", '-'},
                                                                     {"Equal", '='},
                                                                     {"BracketLeft", '['},
                                                                     {"BracketRight", ']'},
                                                                     {"Semicolon", ';'},
                                                                     {"Quote", '\''},
                                                                     {"Backslash", '\\'},
                                                                     {"Comma", ','},
                                                                     {"Period", '.'},
                                                                     {"Slash", '/'},
                                                                     {"IntlRo", '`'},
                                                                     {"Backquote", '`'},
                                                                     {"IntlYen", '|'},
                                                                     {"Space", ' '}}};
  char key = code.starts_with("Key") || code.starts_with("Digit") ? to_lower(code.back()) : '\0';
  for (const auto& [name, character] : named) key = name == code ? character : key;
  return shift ? static_cast<char>(swapped(key, U"34567890ez,./]\\-", U"#$%^&*()!\"<>?{}|")) : key;
}

std::string kana_on(std::string_view keys) {
  std::string kana;
  for (const char key : keys) {
    const std::size_t index = layout_keys.find(key);
    utf8::append(kana,
                 index == std::string_view::npos ? static_cast<char32_t>(key) : layout_kana[index]);
  }
  return kana;
}

}  // namespace tsumeru::typing
