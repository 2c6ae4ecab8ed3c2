#include "typing/word_list.h"

#include <algorithm>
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
/// Version 2 adds other spellings. A list that has none is written as version 1.
constexpr int list_version = 2;
constexpr std::size_t plain_fields = 3;

Error damaged_list() {
  return fail({"the saved word list is damaged", "保存された単語リストが壊れています"});
}

Result<WordList> read_all(WordReader reader) {
  WordList list{reader.name()};
  while (std::optional<Word> word = reader.next()) list.words.push_back(*std::move(word));
  if (!reader.status()) return reader.status().error();
  return list;
}

}  // namespace

WordReader WordReader::of_saved(std::string stored) {
  WordReader reader(std::move(stored));
  const std::vector<std::string_view> head = split(reader.next_line(), ' ');
  const int version = head.size() > 1 ? parse_integer<int>(head[1]).value_or(0) : 0;
  if (head.size() == 3) reader.claimed_checksum_ = parse_integer<std::uint32_t>(head[2]);
  if (head[0] != list_signature || version < 1) {
    reader.status_ = fail({"this is not a saved word list", "保存された単語リストではありません"});
  } else if (version > list_version) {
    reader.status_ = newer_version(version, list_version);
  } else if (!reader.claimed_checksum_) {
    reader.status_ = damaged_list();
  }
  reader.checksum_ = 0;
  reader.name_ = reader.next_line();
  return reader;
}

std::string_view WordReader::next_line() {
  const std::string_view rest = std::string_view(text_).substr(position_);
  std::string_view after = rest;
  const std::string_view line = pop_line(after);
  checksum_ = crc32(rest.substr(0, rest.size() - after.size()), checksum_);
  position_ = text_.size() - after.size();
  return line;
}

std::optional<Word> WordReader::next() {
  if (!status_) return std::nullopt;
  if (position_ == text_.size()) {
    if (claimed_checksum_.value_or(checksum_) != checksum_) status_ = damaged_list();
    return std::nullopt;
  }
  std::vector<std::string_view> fields = split(next_line(), '\t');
  fields.resize(std::clamp(fields.size(), plain_fields, plain_fields + most_alternatives));
  Word word{std::string(fields[0]),
            std::string(fields[1]),
            std::string(fields[2]),
            {fields.begin() + plain_fields, fields.end()}};
  if (!check_typeable(word)) status_ = damaged_list();
  if (++count_ > most_words) status_ = too_many_words();
  return status_ ? std::optional(std::move(word)) : std::nullopt;
}

Words shipped_words(Language language, Level level) {
  constexpr std::array english{data::english_1, data::english_2, data::english_3};
  constexpr std::array japanese{data::japanese_1, data::japanese_2, data::japanese_3};
  const auto& levels = language == Language::english ? english : japanese;
  return std::move(
      read_all(WordReader(std::string(levels[static_cast<std::size_t>(level)])))->words);
}

std::string encode_word_list(const WordList& list) {
  std::string body = tidy(list.name) + '\n';
  int version = 1;
  for (const Word& word : list.words) {
    body += tidy(word.text) + '\t' + tidy(word.reading) + '\t' + tidy(word.meaning);
    for (const std::string& other : word.alternatives) body += '\t' + tidy(other);
    body += '\n';
    if (!word.alternatives.empty()) version = list_version;
  }
  return fmt::format("{} {} {}\n", list_signature, version, crc32(body)) + body;
}

Result<WordList> decode_word_list(std::string_view stored) {
  return read_all(WordReader::of_saved(std::string(stored)));
}

}  // namespace tsumeru::typing
