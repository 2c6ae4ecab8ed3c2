#include "typing/import/columns.h"

#include <algorithm>

#include "base/strings.h"
#include "typing/characters.h"
#include "typing/import/headings.h"
#include "typing/import/markup.h"
#include "typing/import/profile.h"
#include "typing/spellings.h"

namespace tsumeru::typing {
namespace {

using Column = std::optional<std::size_t>;

/// Whether the kana in a word, such as the べる of 食べる, turn up in order in its reading.
bool could_be_reading(std::string_view text, std::string_view reading) {
  if (has(reading, is_kanji)) return split_furigana(reading).text == text;
  const std::u32string sounds = sounds_of(reading);
  std::size_t position = 0;
  for (const char32_t sound : sounds_of(text)) {
    if (!is_hiragana(sound)) continue;
    position = sounds.find(sound, position);
    if (position++ == std::u32string::npos) return false;
  }
  return has(reading, is_kana);
}

class ColumnFinder {
 public:
  ColumnFinder(const Table& table, std::span<const std::size_t> metadata_columns)
      : rows_(sample_of(table.rows)), profiles_(profile_columns(table.rows)) {
    profiles_.resize(std::max(profiles_.size(), table.headings.size()));
    roles_.resize(profiles_.size(), Role::unknown);
    std::transform(table.headings.begin(), table.headings.end(), roles_.begin(), role_of);
    for (const std::size_t column : metadata_columns) {
      if (column < roles_.size()) roles_[column] = Role::other;
    }
    find_candidates();
  }

  Columns find() {
    Column word = headed(Role::word);
    Column reading = headed(Role::reading);
    if (!word) word = choose_word(reading);
    if (!word) word = reading;
    if (!word) return {first_filled()};

    if (!reading) reading = reading_of(*word);
    if (reading == word) reading.reset();
    std::erase_if(candidates_, [&](Column column) { return column == word || column == reading; });
    if (candidates_.size() > 1 && is_romaji_of(reading.value_or(*word), candidates_.front())) {
      candidates_.erase(candidates_.begin());
    }
    const Column meaning = headed(Role::meaning);
    return {*word, reading, meaning ? meaning : choose_meaning(*word),
            profiles_[*word].is_mostly(Script::latin)};
  }

  bool is_label(std::size_t column) const {
    return column < profiles_.size() && profiles_[column].is_label();
  }

 private:
  /// The columns that no heading settles and that hold text.
  void find_candidates() {
    for (std::size_t column = 0; column < profiles_.size(); ++column) {
      const bool is_open = roles_[column] == Role::unknown || roles_[column] >= Role::english;
      const Profile& profile = profiles_[column];
      if (is_open && profile.filled > 0 && !profile.is_over(80, profile.count(Script::figures))) {
        candidates_.push_back(column);
      }
    }
    // Labels, codes and phonetic symbols go, as long as a word and a meaning remain.
    for (std::size_t index = 0; index < candidates_.size() && candidates_.size() > 2;) {
      const Profile& profile = profiles_[candidates_[index]];
      const bool is_code = profile.with_digits == profile.filled && !profile.is_japanese() &&
                           has_plain_latin_column();
      if (profile.is_label() || is_code || profile.is_mostly(Script::foreign)) {
        candidates_.erase(candidates_.begin() + index);
      } else {
        ++index;
      }
    }
  }

  bool has_plain_latin_column() const {
    return first_candidate([](const Profile& profile) {
             return profile.is_mostly(Script::latin) && !profile.is_label() &&
                    !profile.is_over(50, profile.with_digits);
           })
        .has_value();
  }

  template <class Test>
  Column first_candidate(const Test& test) const {
    for (const std::size_t column : candidates_) {
      if (test(profiles_[column])) return column;
    }
    return std::nullopt;
  }

  Column headed(Role role) const {
    for (std::size_t column = 0; column < roles_.size(); ++column) {
      if (roles_[column] == role && profiles_[column].filled > 0) return column;
    }
    return std::nullopt;
  }

  std::size_t first_filled() const {
    const auto is_filled = [](const Profile& profile) { return profile.filled > 0; };
    return std::find_if(profiles_.begin(), profiles_.end(), is_filled) - profiles_.begin();
  }

  /// Japanese that has its readings beside it, or else the first column that can be typed.
  Column choose_word(Column reading) const {
    for (const std::size_t column : candidates_) {
      const bool has_reading = reading ? is_reading_of(column, *reading) : bool(reading_of(column));
      if (profiles_[column].is_japanese() && has_reading) return column;
    }
    const auto is_typeable = [](const Profile& profile) {
      return profile.is_mostly(Script::latin) ||
             profile.is_over(80, profile.count(Script::kana) + profile.count(Script::latin));
    };
    Column word = first_candidate([&](const Profile& profile) {
      return is_typeable(profile) && !profile.is_label() && profile.filled * 2 > profile.rows;
    });
    if (!word) word = first_candidate(is_typeable);
    if (!word) return first_candidate([](const Profile&) { return true; });
    // Kana and their meanings, with no kanji.
    if (reading && reading < word && !headed(Role::meaning) && candidates_.size() == 1) {
      return reading;
    }

    // Definitions in the same language may come first.
    const Profile& first = profiles_[*word];
    const Column shorter = first_candidate([&](const Profile& profile) {
      return first.is_mostly(Script::latin) && profile.is_mostly(Script::latin) &&
             !profile.is_label() && profile.filled >= first.filled &&
             profile.bytes * 3 < first.bytes;
    });
    return shorter && candidates_.size() == 2 ? shorter : word;
  }

  Column reading_of(std::size_t word) const {
    for (const std::size_t column : candidates_) {
      if (column != word && is_reading_of(word, column)) return column;
    }
    return std::nullopt;
  }

  bool is_reading_of(std::size_t word, std::size_t reading) const {
    const Profile& profile = profiles_[reading];
    if (!profile.is_over(70, profile.count(Script::kana))) return false;
    int pairs = 0;
    int fitting = 0;
    bool has_kanji = false;
    for (const Row& row : rows_) {
      const std::string text = fold(tidy(row.cell(word)));
      const std::string kana = fold(tidy(row.cell(reading)));
      if (text.empty() || kana.empty()) continue;
      ++pairs;
      // In "apple, アップル, 林檎" the katakana belong to the English.
      const bool is_loan =
          !has(kana, is_hiragana) && has(text, is_kanji) && is_after_latin(reading);
      fitting += has(text, is_japanese) && !is_loan && could_be_reading(text, kana) ? 1 : 0;
      has_kanji = has_kanji || has(text, is_kanji);
    }
    return fitting * 10 > pairs * 7 && (has_kanji || word < reading);
  }

  bool is_romaji_of(std::size_t reading, std::size_t romaji) const {
    int fitting = 0;
    for (const Row& row : rows_) {
      const std::string kana = fold(tidy(row.cell(reading)));
      const std::string keys = to_lower(trim(row.cell(romaji)));
      if (keys.size() < 2 || !has(kana, is_kana) || !check_typeable({kana})) continue;
      fitting += Spellings(sounds_of(kana)).follow(keys) ? 1 : 0;
    }
    return profiles_[romaji].is_over(50, fitting);
  }

  bool is_after_latin(std::size_t column) const {
    return column > 0 && profiles_[column - 1].is_mostly(Script::latin);
  }

  /// The other language is preferred, and in it kanji to a pronunciation in katakana.
  Column choose_meaning(std::size_t word) const {
    for (const Role role : {Role::english, Role::japanese, Role::back, Role::front}) {
      const Column column = headed(role);
      if (column && std::count(candidates_.begin(), candidates_.end(), *column) > 0) return column;
    }
    const bool wants_japanese = !profiles_[word].is_japanese();
    Column meaning = first_candidate([&](const Profile& profile) {
      return wants_japanese ? profile.count(Script::kanji) > 0 : !profile.is_japanese();
    });
    if (!meaning) meaning = first_candidate([](const Profile&) { return true; });
    return meaning;
  }

  std::span<const Row> rows_;
  std::vector<Profile> profiles_;
  std::vector<Role> roles_;
  std::vector<std::size_t> candidates_;
};

}  // namespace

Columns find_columns(const Table& table) {
  ColumnFinder finder(table, table.metadata_columns);
  const Columns declared = finder.find();
  if (table.metadata_columns.empty() || !finder.is_label(declared.word)) return declared;
  // Anki's "#deck column:3" lines stay as they were when a spreadsheet moves or deletes columns.
  const Columns found = ColumnFinder(table, {}).find();
  return finder.is_label(found.word) ? declared : found;
}

Message describe(const Columns& columns) {
  const auto part = [](const Text& text, Column column) {
    return column ? Message(text, *column + 1) : Message();
  };
  return {{"Words are from column {}{}{}.", "単語は{}列目{}{}から読み込みます。"},
          columns.word + 1,
          part({", readings from column {}", "、読みは{}列目"},
               columns.is_mostly_latin ? Column() : columns.reading),
          part({", meanings from column {}", "、意味は{}列目"}, columns.meaning)};
}

}  // namespace tsumeru::typing
