#pragma once

#include <string_view>
#include <vector>

#include "base/time.h"
#include "store/settings.h"
#include "typing/memory.h"
#include "typing/spellings.h"
#include "typing/typist.h"

// Where a player's memory of words, keys and spellings is kept; see docs/formats.md. A `list` is a
// `Lesson::list_id`.

namespace tsumeru::app {

std::optional<typing::Recollection> recollection_of(const store::Settings& settings,
                                                    const typing::Word& word);
/// `pace` is in milliseconds a key.
void note_word(store::Settings& settings, std::string_view list, const typing::Word& word,
               int misses, std::int64_t pace, std::int64_t today);

/// It is counted at the start of each round, so that no menu has to read a list.
void note_due_days(store::Settings& settings, std::string_view list, const typing::DueDays& days);
/// For an edited list, until its next round.
void copy_due_days(store::Settings& settings, std::string_view from, std::string_view to);
std::int64_t words_due(const store::Settings& settings, std::string_view list, std::int64_t today);

typing::KeyTable key_table(const store::Settings& settings);

/// The keys and kana that are tried in a word. They are stored as it ends, and not at each key.
class KeyTries {
 public:
  void add(const typing::Stroke& stroke, Micros now);
  /// Notes them in the settings and starts afresh. Returns the word's pace: in milliseconds a key,
  /// or a kana if `last` came with no key.
  std::int64_t end_word(store::Settings& settings, const typing::Stroke& last);

 private:
  struct Try {
    char32_t key;
    bool is_hit;
    /// Milliseconds since the hit before; 0 if unknown.
    std::int64_t pace;
  };

  std::vector<Try> tries_;
  Micros last_key_at_ = -never;
  Micros last_kana_at_ = -never;
};

typing::Habits spelling_habits(const store::Settings& settings);
void note_habits(store::Settings& settings, const typing::Habits& habits);

}  // namespace tsumeru::app
