#pragma once

#include <optional>
#include <string>

#include "blocks/rules.h"
#include "play/modes.h"
#include "store/record.h"
#include "store/settings.h"
#include "typing/kana_course.h"
#include "typing/typist.h"

namespace tsumeru::app {

// The values of the setting `list`. Release 1.0 had three levels and then the player's own list.
inline constexpr int shipped_levels = 3;
inline constexpr int own_list_choice = shipped_levels;
/// By grade, from the easiest.
inline constexpr std::array graded_choices{0, 4, 1, 5, 2, 6};
inline constexpr int kana_course_choice = 7;

/// No gravity. Each speed above it starts one level higher, from level 0.
inline constexpr int beginners_speed = 0;
inline constexpr int top_typing_speed = 11;

inline bool types_japanese(const play::Mode& mode) { return &mode == &play::modes::typing_ja; }

/// What ends a round. Lessons store these values.
enum class Ending : std::uint8_t { top_out, one_minute, two_minutes, five_minutes, known };

/// What the menu of one typing mode sets.
struct LessonSettings {
  constexpr explicit LessonSettings(std::string_view mode)
      : list{mode, "list", 0, 0, kana_course_choice},
        kana_step{mode, "kana_step", 0, 0, typing::kana_step_count - 1},
        speed{mode, "speed", 1, beginners_speed, top_typing_speed},
        ending{mode, "ending", 0, 0, static_cast<int>(Ending::known)},
        sticky_misses{mode, "sticky_misses"},
        recall{mode, "recall"},
        guides{mode, "guides", 0, 0, static_cast<int>(typing::Guides::sound_only)},
        kana_keys{mode, "kana_keys"},
        speaks{mode, "speaks"} {}

  /// The key of the player's own list that the menu offers; empty if there is none.
  std::string own_list(const store::Settings& settings) const;
  /// An empty key goes back to the shipped words.
  void choose_own_list(store::Settings& settings, const std::string& key) const;
  /// For a list that is gone: if the menu offers it, it goes back to the shipped words.
  void drop_own_list(store::Settings& settings, const std::string& key) const;
  void choose_guides(store::Settings& settings, typing::Guides chosen) const;

  store::Setting list;
  store::Setting kana_step;
  store::Setting speed;
  store::Setting ending;
  store::Setting sticky_misses;
  /// The release's form of `Guides::meaning_only`, which overrules `guides`.
  store::Setting recall;
  store::Setting guides;
  store::Setting kana_keys;
  store::Setting speaks;
};

/// What a typing game deals from, and how it is played.
struct Lesson {
  /// How its words were chosen. Lessons store these values.
  enum class Kind : std::uint8_t {
    /// A whole list at random, as in release 1.0, in rooms and from a given seed.
    shuffled,
    study,
    weak_keys,
    misses
  };

  Kind kind = Kind::shuffled;
  /// One of the choices above. In a shuffled lesson it is the level of the shipped words.
  int list = 0;
  int kana_step = 0;
  /// The key of the player's own list, which is then dealt instead.
  std::string own_list;
  int speed = beginners_speed;
  Ending ending = Ending::top_out;
  typing::TypingOptions options;
  /// Each word is spoken as it is finished.
  bool speaks = false;
  /// It came in a teacher's link.
  bool is_assigned = false;
  /// Of a list that isn't ours.
  std::string list_name;
  /// If there are any, they are all that is dealt, so that a game resumes whatever has become of
  /// its list.
  typing::Words words;

  bool is_kana_course() const { return list == kana_course_choice && own_list.empty(); }
  /// It holds the teacher's own list whole.
  bool carries_list() const { return is_assigned && list == own_list_choice; }
  /// From 1, or 0 if it isn't of a graded list.
  int grade() const;
  /// What its due words are counted under; empty if they aren't.
  std::string list_id(std::string_view mode) const;
  Message title() const;
  blocks::Rules rules() const;
  /// `whole_list` is dealt if it has no words. See `Typist::start` for `history`.
  Result<typing::Typist> typist(const typing::Words& whole_list, std::uint64_t seed,
                                std::string_view history = {}) const;
  /// Only games of the same variant are ranked together.
  std::string variant() const;
};

Lesson chosen_lesson(const store::Settings& settings, const LessonSettings& menu);
/// The whole list of a shuffled lesson.
typing::Words shipped_words_for(const play::Mode& mode, const Lesson& lesson);
Message name_lesson_variant(const store::Record& record);
Message grade_name(std::int64_t grade);
Message speed_name(int speed);
Text name_of(Ending ending);
Text name_of(typing::Guides guides);

/// What an unfinished game needs beside its round.
struct LessonSoFar {
  Lesson lesson;
  std::string history;
};

std::string encode_lesson(const Lesson& lesson, std::string_view history);
/// A lesson that has words can deal them.
Result<LessonSoFar> decode_lesson(std::string_view bytes);

}  // namespace tsumeru::app
