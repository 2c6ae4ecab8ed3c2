#include "typing/word_list.h"

#include <array>

#include "base/hash.h"
#include "base/strings.h"
#include "data/english_1.h"
#include "data/english_2.h"
#include "data/english_3.h"
#include "data/japanese_1.h"
#include "data/japanese_2.h"
#include "data/japanese_3.h"
#include "typing/characters.h"

namespace tsumeru::typing {
namespace {

constexpr std::string_view list_signature = "tsumeru-words";
constexpr int list_version = 1;

/// Lines of text, reading and meaning, between tabs.
Result<Words> parse_word_lines(std::string_view lines) {
  Words words;
  while (!lines.empty()) {
    if (words.size() == most_words) return too_many_words();
    std::vector<std::string_view> fields = split(pop_line(lines), '\t');
    fields.resize(3);
    words.push_back({std::string(fields[0]), std::string(fields[1]), std::string(fields[2])});
    if (const Status typeable = check_typeable(words.back()); !typeable) return typeable.error();
  }
  return words;
}

}  // namespace

Words shipped_words(Language language, Level level) {
  constexpr std::array english{data::english_1, data::english_2, data::english_3};
  constexpr std::array japanese{data::japanese_1, data::japanese_2, data::japanese_3};
  const auto& levels = language == Language::english ? english : japanese;
  return *parse_word_lines(levels[static_cast<std::size_t>(level)]);
}

std::string encode_word_list(const WordList& list) {
  std::string body = tidy(list.name) + '\n';
  for (const Word& word : list.words) {
    body += tidy(word.text) + '\t' + tidy(word.reading) + '\t' + tidy(word.meaning) + '\n';
  }
  return fmt::format("{} {} {}\n", list_signature, list_version, crc32(body)) + body;
}

Result<WordList> decode_word_list(std::string_view stored) {
  const std::vector<std::string_view> head = split(pop_line(stored), ' ');
  const int version = head.size() > 1 ? parse_integer<int>(head[1]).value_or(0) : 0;
  if (head[0] != list_signature || version < 1) {
    return fail({"this is not a saved word list", "保存された単語リストではありません"});
  }
  if (version > list_version) return newer_version(version, list_version);
  if (head.size() != 3 || parse_integer<std::uint32_t>(head[2]) != crc32(stored)) {
    return fail({"the saved word list is damaged", "保存された単語リストが壊れています"});
  }
  const std::string_view name = pop_line(stored);
  Result<Words> words = parse_word_lines(stored);
  if (!words) return words.error();
  return WordList{std::string(name), *std::move(words)};
}

}  // namespace tsumeru::typing
