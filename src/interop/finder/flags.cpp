#include "interop/finder/flags.h"

#include <algorithm>

#include "base/strings.h"

namespace tsumeru::interop {
namespace {

/// "-1", "-" and "--" are not.
bool is_flag(std::string_view word) {
  const std::size_t name = word.find_first_not_of('-');
  return (name == 1 || name == 2) && to_lower(word[name]) >= 'a' && to_lower(word[name]) <= 'z';
}

struct FlagInWord {
  const Flag* flag = nullptr;
  /// As in "--page=2" or "-P2".
  std::optional<std::string_view> value;
};

FlagInWord find_flag(std::string_view word, std::span<const Flag> known) {
  const bool is_long = word.starts_with("--");
  word.remove_prefix(is_long ? 2 : 1);
  const std::string_view name = word.substr(0, word.find('='));
  FlagInWord found;
  if (name.size() < word.size()) found.value = word.substr(name.size() + 1);
  int abbreviated = 0;
  for (const Flag& flag : known) {
    // The manual's own examples say --pattern.
    if (name == flag.name || name == flag.short_name ||
        (name == "pattern" && flag.short_name == "p"))
      return {&flag, found.value};
    if (name.size() < 3 || !flag.name.starts_with(name)) continue;
    found.flag = &flag;
    ++abbreviated;
  }
  if (abbreviated == 1) return found;
  // A word in small letters is more likely another command's flag, such as -fc, than -f and "c".
  const bool may_have_value = !is_long && word.size() > 1 && (word[1] < 'a' || word[1] > 'z');
  for (const Flag& flag : known) {
    if (may_have_value && word.substr(0, 1) == flag.short_name) return {&flag, word.substr(1)};
  }
  return {};
}

Result<FlagValues> read_flags(std::span<const std::string> words, std::span<const Flag> known,
                              bool skips_prose) {
  FlagValues given;
  for (auto word = words.begin(); word != words.end();) {
    const std::string& name = *word++;
    if (!is_flag(name)) {
      if (skips_prose) continue;
      return fail({"\"{}\" belongs to no flag", "「{}」はどのオプションの値でもありません"},
                  excerpt(name));
    }
    const auto [flag, attached] = find_flag(name, known);
    if (flag == nullptr || (attached && flag->takes == Flag::Takes::nothing)) {
      return fail(
          {"{} is not a flag of this command", "{} はこのコマンドのオプションではありません"},
          excerpt(name));
    }
    std::vector<std::string>& values = given[std::string(flag->name)];
    if (flag->takes == Flag::Takes::nothing) continue;

    const std::size_t before = values.size();
    if (attached) values.emplace_back(*attached);
    while (word != words.end() && !is_flag(*word) &&
           (values.size() == before || flag->takes == Flag::Takes::several))
      values.push_back(*word++);
    if (values.size() == before)
      return fail({"{} needs a value", "{} には値が必要です"}, excerpt(name));
    if (flag->takes == Flag::Takes::one && values.front() != values.back()) {
      return fail({"--{} is given twice, with different values", "--{} に2つの異なる値があります"},
                  flag->name);
    }
  }
  return given;
}

/// Quotes that start a word keep its spaces.
std::vector<std::string> words_of(std::string_view comment) {
  std::vector<std::string> words;
  while (!(comment = trim(comment)).empty()) {
    const bool opens = comment[0] == '\'' || comment[0] == '"';
    const std::size_t close = opens ? comment.find(comment[0], 1) : std::string_view::npos;
    const bool is_quoted = close != std::string_view::npos;
    const std::string_view word = is_quoted ? comment.substr(1, close - 1)
                                            : comment.substr(0, comment.find_first_of(" \t\r\n"));
    words.emplace_back(word);
    comment.remove_prefix(is_quoted ? close + 1 : word.size());
  }
  return words;
}

}  // namespace

Result<FlagValues> parse_flags(std::span<const std::string> words, std::span<const Flag> known) {
  return read_flags(words, known, false);
}

Result<CommentOptions> parse_comment_options(std::string_view comment,
                                             std::span<const Flag> known) {
  CommentOptions options;
  const std::vector<std::string> words = words_of(comment);
  if (words.empty()) return options;
  Result<FlagValues> values = read_flags(words, known, true);
  if (!values) return values.error();
  options.values = *std::move(values);
  options.height = parse_integer<int>(words[0]);
  // After a semicolon, a quiz goes on with words or with another quiz.
  if (words[0].starts_with("#Q="))
    options.values.try_emplace("patterns", 1, words[0].substr(0, words[0].find(';')));
  return options;
}

bool has_options(std::string_view comment) {
  const std::vector<std::string> words = words_of(comment);
  return !words.empty() &&
         (parse_integer<int>(words[0]) || std::any_of(words.begin(), words.end(), is_flag));
}

}  // namespace tsumeru::interop
