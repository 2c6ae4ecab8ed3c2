#include "app/modes/typing/lesson.h"

#include "app/modes/typing/own_lists.h"
#include "play/bytes.h"
#include "typing/word_list.h"

namespace tsumeru::app {
namespace {

constexpr std::string_view own_list_setting = "own_list";
constexpr int lesson_version = 2;
constexpr std::array minutes_of_ending{0, 1, 2, 5, 0};
/// Of a teacher's list, which is the largest.
constexpr std::size_t most_lesson_bytes = 1 << 20;

/// All that version 2 adds.
std::string encode_study(const Lesson& lesson) {
  const typing::Study study = lesson.options.study.value_or(typing::Study{});
  play::ByteWriter out;
  out.number(lesson_version);
  out.number(lesson.kind);
  out.number(lesson.kind == Lesson::Kind::shuffled ? 0 : lesson.list);
  out.number(lesson.kana_step);
  out.number(lesson.ending);
  out.number(lesson.options.guides == typing::Guides::meaning_only ? typing::Guides::all
                                                                   : lesson.options.guides);
  out.number(lesson.options.layout);
  out.number(lesson.speaks);
  out.number(lesson.is_assigned);
  out.number(study.wanted);
  out.number(study.repeats);
  return out.bytes();
}

void decode_study(play::ByteReader& in, Lesson& lesson) {
  lesson.kind = in.up_to(Lesson::Kind::misses);
  // The list is in the first part if the lesson is shuffled, and otherwise here. The other is 0.
  lesson.list +=
      in.up_to(lesson.list == 0 && lesson.kind != Lesson::Kind::shuffled ? kana_course_choice : 0);
  lesson.kana_step = in.up_to(typing::kana_step_count - 1);
  lesson.ending = in.up_to(Ending::known);
  lesson.options.guides = std::max(lesson.options.guides, in.up_to(typing::Guides::sound_only));
  lesson.options.layout = in.up_to(typing::Layout::kana);
  lesson.speaks = in.up_to(true);
  lesson.is_assigned = in.up_to(true);
  const typing::Study study{in.up_to(static_cast<int>(typing::most_words)), in.number(1, 9)};
  if (lesson.kind != Lesson::Kind::shuffled) lesson.options.study = study;
}

bool is_own_list_key(std::string_view key) {
  return store::is_valid_key(key) && key.starts_with(own_lists_prefix);
}

}  // namespace

std::string LessonSettings::own_list(const store::Settings& settings) const {
  const std::string key = settings.text(list.group, own_list_setting).value_or("");
  // It may have been deleted from the other mode's menu.
  return is_own_list_key(key) && !own_list_title(settings, key).empty() ? key : "";
}

void LessonSettings::choose_own_list(store::Settings& settings, const std::string& key) const {
  settings.set_text(list.group, own_list_setting, key);
  if (!key.empty()) {
    settings.set(list, own_list_choice);
  } else if (settings.get(list) == own_list_choice) {
    settings.set(list, list.initial);
  }
}

void LessonSettings::drop_own_list(store::Settings& settings, const std::string& key) const {
  if (own_list(settings) == key) choose_own_list(settings, "");
}

void LessonSettings::choose_guides(store::Settings& settings, typing::Guides chosen) const {
  settings.set(recall, chosen == typing::Guides::meaning_only ? 1 : 0);
  settings.set(guides, static_cast<int>(chosen));
}

int Lesson::grade() const {
  const auto found = std::find(graded_choices.begin(), graded_choices.end(), list);
  return found == graded_choices.end() || !own_list.empty()
             ? 0
             : 1 + static_cast<int>(found - graded_choices.begin());
}

std::string Lesson::list_id(std::string_view mode) const {
  if (kind == Kind::shuffled || carries_list()) return "";
  return own_list.empty() ? fmt::format("{}-{}", mode, list) : own_list;
}

Message Lesson::title() const {
  if (is_kana_course()) return {{"Kana: {}", "かな {}"}, typing::kana_step_name(kana_step)};
  if (grade() > 0) return grade_name(grade());
  return Message::verbatim(list_name);
}

blocks::Rules Lesson::rules() const {
  blocks::Rules rules = play::modes::typing.rules;
  rules.start_level = std::max(0, speed - 1);
  rules.gravity = speed != beginners_speed;
  rules.time_limit_ms = 60'000 * minutes_of_ending[static_cast<int>(ending)];
  rules.forgives_top_out = ending != Ending::top_out;
  return rules;
}

Result<typing::Typist> Lesson::typist(const typing::Words& whole_list, std::uint64_t seed,
                                      std::string_view history) const {
  return typing::Typist::start(words.empty() ? whole_list : words, seed, options, history);
}

std::string Lesson::variant() const {
  if (kind == Kind::misses || kind == Kind::weak_keys || (kind == Kind::shuffled && !words.empty()))
    return "review";
  if (ending == Ending::known) return "study";
  if (ending != Ending::top_out)
    return fmt::format("{}-minutes", minutes_of_ending[static_cast<int>(ending)]);
  if (speed == beginners_speed) return "beginner";
  return grade() > 0 ? "" : "own-list";
}

Lesson chosen_lesson(const store::Settings& settings, const LessonSettings& menu) {
  Lesson lesson{.kind = Lesson::Kind::study,
                .list = settings.get(menu.list),
                .speed = settings.get(menu.speed),
                .ending = static_cast<Ending>(settings.get(menu.ending)),
                .options = {settings.is_on(menu.sticky_misses),
                            settings.is_on(menu.recall)
                                ? typing::Guides::meaning_only
                                : static_cast<typing::Guides>(settings.get(menu.guides)),
                            static_cast<typing::Layout>(settings.get(menu.kana_keys))},
                .speaks = settings.is_on(menu.speaks)};
  if (lesson.list == own_list_choice) lesson.own_list = menu.own_list(settings);
  if (lesson.list == own_list_choice && lesson.own_list.empty()) lesson.list = menu.list.initial;
  if (lesson.is_kana_course()) {
    lesson.kana_step = settings.get(menu.kana_step);
    lesson.ending = Ending::known;
  }
  return lesson;
}

typing::Words shipped_words_for(const play::Mode& mode, const Lesson& lesson) {
  return typing::shipped_words(types_japanese(mode) ? Language::japanese : Language::english,
                               static_cast<typing::Level>(lesson.list));
}

Message name_lesson_variant(const store::Record& record) {
  if (record.variant == "review") return Text{"Drills", "復習"};
  if (record.variant == "beginner") return Text{"Beginner", "入門"};
  for (const Ending ending :
       {Ending::one_minute, Ending::two_minutes, Ending::five_minutes, Ending::known}) {
    if (record.variant == Lesson{.ending = ending}.variant()) return name_of(ending);
  }
  return Text{"Your own lists", "自分のリスト"};
}

Message grade_name(std::int64_t grade) { return {{"Grade {}", "グレード{}"}, grade}; }

Message speed_name(int speed) {
  if (speed == beginners_speed) return Text{"Beginner: no fall", "入門(落下なし)"};
  return {{"Level {}", "レベル {}"}, speed - 1};
}

Text name_of(Ending ending) {
  constexpr std::array<Text, 5> names{{{"No limit", "制限なし"},
                                       {"1 minute", "1分"},
                                       {"2 minutes", "2分"},
                                       {"5 minutes", "5分"},
                                       {"Until known", "覚えるまで"}}};
  return names[static_cast<int>(ending)];
}

Text name_of(typing::Guides guides) {
  constexpr std::array<Text, 5> names{{{"Everything", "すべて"},
                                       {"No romaji", "ローマ字なし"},
                                       {"No reading", "読みなし"},
                                       {"Meaning only", "意味だけ"},
                                       {"Dictation", "聞き取り"}}};
  return names[static_cast<int>(guides)];
}

std::string encode_lesson(const Lesson& lesson, std::string_view history) {
  play::ByteWriter out;
  out.number(lesson.kind == Lesson::Kind::shuffled ? lesson.list : 0);
  out.text(lesson.own_list);
  out.number(lesson.speed);
  out.number(lesson.options.sticky_misses);
  out.number(lesson.options.guides == typing::Guides::meaning_only);
  out.text(typing::encode_word_list({lesson.list_name, lesson.words}));
  out.text(history);
  const std::string study = encode_study(lesson);
  return study == encode_study({}) ? out.bytes() : out.bytes() + study;
}

Result<LessonSoFar> decode_lesson(std::string_view bytes) {
  play::ByteReader in(bytes);
  Lesson lesson;
  lesson.list = in.up_to(shipped_levels - 1);
  lesson.own_list = in.text(bytes.size());
  lesson.speed = in.up_to(top_typing_speed);
  lesson.options.sticky_misses = in.up_to(true);
  if (in.up_to(true)) lesson.options.guides = typing::Guides::meaning_only;
  const std::string_view list_bytes = in.text(bytes.size());
  const std::string_view history = in.text(bytes.size());
  if (in.bytes_left() > 0) {
    const int version = in.number(lesson_version, INT32_MAX);
    if (version > lesson_version) return newer_version(version, lesson_version);
    decode_study(in, lesson);
    in.require(list_bytes.size() <= most_lesson_bytes);
  }
  if (Result<typing::WordList> list = typing::decode_word_list(list_bytes);
      in.require(static_cast<bool>(list))) {
    lesson.list_name = std::move(list->name);
    lesson.words = std::move(list->words);
  }
  in.require(lesson.own_list.empty() || is_own_list_key(lesson.own_list));
  if (in.has_failed() || (!lesson.words.empty() && !lesson.typist({}, 0)))
    return fail({"it is cut short or damaged", "途中で切れているか、壊れています"});
  return LessonSoFar{std::move(lesson), std::string(history)};
}

}  // namespace tsumeru::app
