#include "app/modes/typing/word_memory.h"

#include "base/utf8.h"
#include "typing/characters.h"

namespace tsumeru::app {
namespace {

constexpr std::string_view due_group = "word-due";
constexpr std::string_view keys_group = "word-keys";
constexpr std::string_view habits_group = "word-spellings";

struct WordPlace {
  std::string group;
  std::string name;
};

/// Words are spread over 256 groups, so that saving one writes little however many there are.
WordPlace place_of(const typing::Word& word) {
  const std::uint64_t identity = typing::identity_of(word);
  return {fmt::format("word-memory-{:02x}", identity >> 56),
          fmt::format("{:012x}", identity & 0xffff'ffff'ffff)};
}

typing::DueDays due_days_of(const store::Settings& settings, std::string_view list) {
  return typing::parse_due_days(settings.text(due_group, list).value_or(""));
}

void note_key(store::Settings& settings, char32_t key, bool is_hit, std::int64_t pace) {
  const std::string name = utf8::encode({&key, 1});
  const typing::KeyFigures before =
      typing::parse_key_figures(settings.text(keys_group, name).value_or(""));
  settings.set_text(keys_group, name, to_text(after_try(before, is_hit, pace)));
}

}  // namespace

std::optional<typing::Recollection> recollection_of(const store::Settings& settings,
                                                    const typing::Word& word) {
  const auto [group, name] = place_of(word);
  const std::optional<std::string> text = settings.text(group, name);
  return text ? typing::parse_recollection(*text) : std::nullopt;
}

void note_word(store::Settings& settings, std::string_view list, const typing::Word& word,
               int misses, std::int64_t pace, std::int64_t today) {
  const std::optional<typing::Recollection> before = recollection_of(settings, word);
  const typing::Recollection after =
      after_typing(before.value_or(typing::Recollection{}), misses, pace, today);
  const auto [group, name] = place_of(word);
  settings.set_text(group, name, to_text(after));
  if (list.empty()) return;
  typing::DueDays days = due_days_of(settings, list);
  if (before) --days[before->due];
  ++days[after.due];
  note_due_days(settings, list, days);
}

void note_due_days(store::Settings& settings, std::string_view list, const typing::DueDays& days) {
  const std::string text = typing::to_text(days);
  text.empty() ? settings.erase(due_group, list) : settings.set_text(due_group, list, text);
}

void copy_due_days(store::Settings& settings, std::string_view from, std::string_view to) {
  note_due_days(settings, to, due_days_of(settings, from));
}

std::int64_t words_due(const store::Settings& settings, std::string_view list, std::int64_t today) {
  std::int64_t due = 0;
  for (const auto& [day, count] : due_days_of(settings, list)) due += day <= today ? count : 0;
  return due;
}

typing::KeyTable key_table(const store::Settings& settings) {
  typing::KeyTable table;
  for (const auto& [name, text] : settings.texts(keys_group)) {
    if (const std::u32string key = utf8::decode(name); key.size() == 1)
      table[key.front()] = typing::parse_key_figures(text);
  }
  return table;
}

void KeyTries::add(const typing::Stroke& stroke, Micros now) {
  // A longer wait between keys is thought, and says nothing of the key.
  constexpr Micros longest_keystroke = seconds(2);
  const auto pace_since = [now](Micros last) {
    return now - last < longest_keystroke ? to_millis(now - last) : 0;
  };
  const bool is_hit = stroke.kind == typing::Stroke::Kind::hit;
  if (stroke.key != 0)
    tries_.push_back({static_cast<char32_t>(stroke.key), is_hit, pace_since(last_key_at_)});
  if (stroke.kana != 0) tries_.push_back({stroke.kana, is_hit, pace_since(last_kana_at_)});
  if (is_hit) last_key_at_ = now;
  if (is_hit && stroke.kana != 0) last_kana_at_ = now;
}

std::int64_t KeyTries::end_word(store::Settings& settings, const typing::Stroke& last) {
  std::int64_t time = 0;
  int timed_keys = 0;
  for (const auto& [key, is_hit, pace] : tries_) {
    note_key(settings, key, is_hit, pace);
    if (!is_hit || pace == 0 || typing::is_key(key) != (last.key != 0)) continue;
    time += pace;
    ++timed_keys;
  }
  *this = {};
  return time / std::max(1, timed_keys);
}

typing::Habits spelling_habits(const store::Settings& settings) {
  typing::Habits habits;
  for (const auto& [kana, keys] : settings.texts(habits_group)) habits[utf8::decode(kana)] = keys;
  return habits;
}

void note_habits(store::Settings& settings, const typing::Habits& habits) {
  for (const auto& [kana, keys] : habits) settings.set_text(habits_group, utf8::encode(kana), keys);
}

}  // namespace tsumeru::app
