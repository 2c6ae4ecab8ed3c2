#include "typing/import/markup.h"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "base/strings.h"
#include "base/utf8.h"
#include "typing/characters.h"

namespace tsumeru::typing {
namespace {

constexpr std::size_t npos = std::string_view::npos;

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

/// The character of an entity, given without & and ;. 0 if it is not known.
char32_t entity_character(std::string_view name) {
  constexpr std::pair<std::string_view, char32_t> entities[] = {
      {"amp", '&'},     {"lt", '<'},      {"gt", '>'},      {"quot", '"'},    {"apos", '\''},
      {"nbsp", ' '},    {"ensp", ' '},    {"emsp", ' '},    {"lsquo", U'‘'},  {"rsquo", U'’'},
      {"ldquo", U'“'},  {"rdquo", U'”'},  {"ndash", U'–'},  {"mdash", U'—'},  {"hellip", U'…'},
      {"eacute", U'é'}, {"egrave", U'è'}, {"agrave", U'à'}, {"ccedil", U'ç'}, {"iuml", U'ï'},
      {"ntilde", U'ñ'}, {"uuml", U'ü'},   {"middot", U'·'}, {"rarr", U'→'},   {"times", U'×'}};
  for (const auto& [known, character] : entities) {
    if (name == known) return character;
  }
  // A column that was turned into capitals has "&NBSP;". In "&Eacute;" the case tells.
  for (const auto& [known, character] : entities) {
    if (character < 0x80 && to_lower(name) == known) return character;
  }
  if (name.size() < 2 || name[0] != '#') return 0;
  const bool is_hex = to_lower(name[1]) == 'x';
  const char* end = name.data() + name.size();
  std::uint32_t code = 0;
  const auto parsed = std::from_chars(name.data() + (is_hex ? 2 : 1), end, code, is_hex ? 16 : 10);
  const bool is_character = code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
  return parsed.ptr == end && is_character ? code : 0;
}

/// Each `take_` function consumes its construct if the HTML starts with one.
class MarkupStripper {
 public:
  explicit MarkupStripper(std::string_view html) : html_(html) {}

  std::string strip() {
    while (!html_.empty()) {
      if (take_tag() || take_entity() || take_anki_mark()) continue;
      if (!is_muted_) text_ += html_.front();
      html_.remove_prefix(1);
    }
    return text_;
  }

 private:
  bool take_tag() {
    if (!html_.starts_with('<') || html_.size() < 3) return false;
    const bool is_closing = html_[1] == '/';
    const std::string_view inside = html_.substr(is_closing ? 2 : 1);
    if (!is_letter(inside[0]) && inside[0] != '!') return false;
    const std::size_t end = inside.find_first_of("<>");
    if (end == npos || inside[end] != '>') return false;
    const std::string name = to_lower(inside.substr(0, inside.find_first_of(" \t\r\n/>")));
    html_ = inside.substr(end + 1);

    if (is_one_of(name, {"rp", "style", "script"})) is_muted_ = !is_closing;
    if (is_one_of(name, {"br", "div", "p", "li", "td", "tr", "hr"})) text_ += ' ';
    if (name == "ruby" && !is_closing && !text_.empty() && text_.back() != ']') text_ += ' ';
    const bool was_in_reading = is_in_reading_;
    if (name == "rt" || name == "ruby") is_in_reading_ = name == "rt" && !is_closing;
    if (is_in_reading_ != was_in_reading) text_ += is_in_reading_ ? '[' : ']';
    return true;
  }

  bool take_entity() {
    constexpr std::size_t longest = 10;
    const std::size_t end = html_.starts_with('&') ? html_.substr(0, longest).find(';') : npos;
    const char32_t character = end == npos ? 0 : entity_character(html_.substr(1, end - 1));
    if (character == 0) return false;
    if (!is_muted_) utf8::append(text_, character);
    html_.remove_prefix(end + 1);
    return true;
  }

  /// "[sound:cat.mp3]", and what surrounds the answer in "{{c1::answer::hint}}".
  bool take_anki_mark() {
    if (is_at("[sound:")) return skip_past("]");
    if (is_at("{{c")) {
      is_in_cloze_ = true;
      return skip_past("::");
    }
    if (!is_in_cloze_ || (!html_.starts_with("::") && !html_.starts_with("}}"))) return false;
    is_in_cloze_ = false;
    return skip_past("}}");
  }

  /// In either case.
  bool is_at(std::string_view mark) const {
    return html_.front() == mark.front() && to_lower(html_.substr(0, mark.size())) == mark;
  }

  bool skip_past(std::string_view mark) {
    constexpr std::size_t longest = 300;
    const std::size_t found = html_.substr(0, longest).find(mark);
    if (found != npos) html_.remove_prefix(found + mark.size());
    return found != npos;
  }

  std::string_view html_;
  std::string text_;
  bool is_muted_ = false;
  bool is_in_reading_ = false;
  bool is_in_cloze_ = false;
};

constexpr std::u32string_view opening_brackets = U"[(【《〔";
constexpr std::u32string_view closing_brackets = U"])】》〕";

bool has_kanji(std::u32string_view text) { return std::any_of(text.begin(), text.end(), is_kanji); }

bool is_reading(std::u32string_view text) {
  return std::any_of(text.begin(), text.end(), is_kana) && !has_kanji(text);
}

}  // namespace

bool has_markup(std::string_view cell) {
  const auto marks = {"</", "<br", "<img ", "&nbsp;", "&amp;", "&quot;", "&#", "[sound:", "{{c"};
  const std::string lower = to_lower(cell);
  return std::any_of(marks.begin(), marks.end(),
                     [&](auto mark) { return lower.find(mark) != npos; });
}

std::string strip_markup(std::string_view html) { return MarkupStripper(html).strip(); }

Furigana split_furigana(std::string_view folded) {
  const auto is_opening = [](char32_t each) { return opening_brackets.find(each) != npos; };
  if (!has(folded, is_opening)) return {std::string(folded)};

  const std::u32string characters = utf8::decode(folded);
  std::u32string_view rest = characters;
  std::u32string text;
  std::u32string reading;
  for (std::size_t open = 0; (open = rest.find_first_of(opening_brackets)) != npos;) {
    const std::size_t close = rest.find(closing_brackets[opening_brackets.find(rest[open])], open);
    if (close == npos) break;
    std::u32string_view before = rest.substr(0, open);
    if (before.ends_with(' ')) before.remove_suffix(1);
    const std::u32string_view ruby = rest.substr(open + 1, close - open - 1);
    const bool is_whole = text.empty() && close + 1 == rest.size();
    if (is_whole && is_reading(before) && has_kanji(ruby) && rest[open] == U'【') {
      return {utf8::encode(ruby), utf8::encode(before)};
    }
    // Anki marks where a reading's kanji begin with a space, which is no part of the word.
    const std::size_t space = before.rfind(' ');
    const std::u32string_view lead = before.substr(0, space == npos ? 0 : space);
    const std::u32string_view base = before.substr(space == npos ? 0 : space + 1);
    if (!has_kanji(base) || !is_reading(ruby)) break;

    // Kana before the kanji are in the reading of お茶(おちゃ), and not in that of お茶[ちゃ].
    const std::u32string_view prefix =
        base.substr(0, std::find_if(base.begin(), base.end(), is_kanji) - base.begin());
    const bool covers_prefix = is_whole && (ruby.starts_with(prefix) || rest[open] != '[');
    text.append(lead).append(base);
    reading.append(lead).append(covers_prefix ? U"" : prefix).append(ruby);
    rest.remove_prefix(close + 1);
  }
  if (text.empty()) return {std::string(folded)};
  return {utf8::encode(text.append(rest)), utf8::encode(reading.append(rest))};
}

}  // namespace tsumeru::typing
