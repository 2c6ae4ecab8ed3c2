#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

// Emscripten's clang 14 mishandles consteval constructors; the native build does the checking.
#ifdef __EMSCRIPTEN__
#define TSUMERU_CONSTEVAL constexpr
#else
#define TSUMERU_CONSTEVAL consteval
#endif

namespace tsumeru {

enum class Language : std::uint8_t { english, japanese };

/// Whether `japanese` can be a translation: it has the same placeholders, and Japanese letters
/// unless the English has no word to translate ("{} ms", "DAS").
constexpr bool is_translation(std::string_view english, std::string_view japanese) {
  const auto placeholders = [](std::string_view text) {
    return std::count(text.begin(), text.end(), '{');
  };
  bool has_word = false;
  int run = 0;
  for (const char letter : english) {
    run = letter >= 'a' && letter <= 'z' ? run + 1 : 0;
    has_word = has_word || run >= 3;
  }
  const bool has_japanese = std::any_of(japanese.begin(), japanese.end(), [](char byte) {
    return static_cast<std::uint8_t>(byte) >= 0xe3;
  });
  return placeholders(english) == placeholders(japanese) && english.empty() == japanese.empty() &&
         (has_japanese || !has_word);
}

/// Not constexpr, so that reaching it stops the compiler at the untranslated text.
inline void this_text_needs_a_translation() {}

/// Fixed wording in both languages, written where it is used: `Text{"Paused", "一時停止"}`.
class Text {
 public:
  constexpr Text() = default;
  TSUMERU_CONSTEVAL Text(const char* english, const char* japanese)
      : english_(english), japanese_(japanese) {
    if (!is_translation(english, japanese)) this_text_needs_a_translation();
  }

  constexpr std::string_view in(Language language) const {
    return language == Language::english ? english_ : japanese_;
  }

 private:
  const char* english_ = "";
  const char* japanese_ = "";
};

/// Wording in both languages with its values filled in. Values may be a Text or Message in turn:
/// `Message({"{} lines", "{}ライン"}, 40)`.
class Message {
 public:
  Message() = default;

  template <class... Values>
  Message(const Text& text, const Values&... values)
      : english_(fill(Language::english, text, values...)),
        japanese_(fill(Language::japanese, text, values...)) {}

  /// Text that is the same in any language, such as a user's own words.
  static Message verbatim(std::string_view text) { return {Text{"{}", "{}"}, text}; }

  const std::string& in(Language language) const {
    return language == Language::english ? english_ : japanese_;
  }
  const std::string& english() const { return english_; }
  bool empty() const { return english_.empty(); }

  template <class... Values>
  static std::string fill(Language language, const Text& text, const Values&... values) {
    return fmt::format(fmt::runtime(text.in(language)), localised(language, values)...);
  }

 private:
  template <class Value>
  static decltype(auto) localised(Language language, const Value& value) {
    if constexpr (requires { value.in(language); }) {
      return value.in(language);
    } else {
      return (value);
    }
  }

  std::string english_;
  std::string japanese_;
};

}  // namespace tsumeru
