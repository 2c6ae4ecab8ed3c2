#include "app/modes/typing/typing_modes.h"

#include "app/modes/typing/class_screens.h"
#include "app/modes/typing/dealing_screen.h"
#include "app/modes/typing/keys_screen.h"
#include "app/modes/typing/lesson.h"
#include "app/modes/typing/lists_screen.h"
#include "app/modes/typing/own_lists.h"
#include "app/modes/typing/typing_screen.h"
#include "app/modes/typing/word_memory.h"
#include "app/parts/game/ghost.h"
#include "app/parts/loading_screen.h"
#include "app/parts/mode_entry.h"
#include "app/parts/well/block_art.h"
#include "base/strings.h"
#include "ui/controls.h"

namespace tsumeru::app {
namespace {

using MakeTypingScreen = std::function<ScreenPtr(const Lesson&, typing::Words)>;

/// If the player's own list can't be loaded, shipped words are dealt.
ScreenPtr with_words_of(Context& app, const play::Mode& mode, const Lesson& lesson,
                        const MakeTypingScreen& make_game) {
  if (lesson.own_list.empty()) return make_game(lesson, shipped_words_for(mode, lesson));
  return loading_screen(
      app, lesson.own_list,
      [&app, &mode, lesson, make_game](const Reply& reply) {
        if (auto list = read_own_list(app, reply)) return make_game(lesson, std::move(list->words));
        LessonSettings(mode.name).drop_own_list(app.settings, lesson.own_list);
        Lesson shipped = lesson;
        shipped.own_list.clear();
        return make_game(shipped, shipped_words_for(mode, shipped));
      },
      address_of(mode));
}

/// For the records screen.
Message describe_typing(const store::Record& record) {
  const std::int64_t speed = record.details.get<std::int64_t>("wpm").value_or(0);
  const std::string name = record.details.get<std::string>("list").value_or("");
  const auto grade = record.details.get<std::int64_t>("grade");
  const Message list = grade ? grade_name(*grade) : Message::verbatim(excerpt(name));
  return {list.empty() ? Text{"{}{} words/min", "{}{} 語/分"}
                       : Text{"{}, {} words/min", "{}・{} 語/分"},
          list, speed};
}

/// A piece on its way down, under a word.
void draw_typing_emblem(ui::View& view, gfx::Rect rect, std::string_view word, gfx::Colour colour) {
  constexpr std::array<std::string_view, 3> board{"..TTT.", "J..T..", "JJJ.OO"};
  const gfx::Rect plate = rect.cut_top(rect.h * 0.42F, rect.h * 0.08F);
  view.painter.panel(plate, plate.h / 4, view.theme.raised, colour, std::max(1.0F, plate.h / 24));
  view.painter.picture(hash_of("typing emblem", word), plate, [&](gfx::Sketch& sketch) {
    sketch.text(sketch.bounds().inset(ui::hair_gap, 0), word,
                {plate.h * 0.62F, view.theme.text, gfx::Weight::heavy, gfx::Align::centre});
  });
  draw_block_picture(view, rect, board);
}

Message typing_news(const Context& app, const play::Mode& mode) {
  const std::int64_t due = words_due(
      app.settings, chosen_lesson(app.settings, LessonSettings(mode.name)).list_id(mode.name),
      app.local_day(app.unix_ms()));
  return due == 0 ? Message() : Message({"Words due: {}", "復習 {}語"}, due);
}

/// A game as the mode's menu is set, unless the address names another screen.
ScreenPtr start_typing(Context& app, const play::Mode& mode, const Address& address) {
  if (address["screen"] == "lists") return lists_screen(app, LessonSettings(mode.name));
  if (address["screen"] == "options") return typing_options_screen(app, mode);
  if (address["screen"] == "keys") return keys_screen(app, mode);
  if (address["screen"] == "share") return sharing_screen(app, mode);
  if (!address["class"].empty()) return assignment_screen(app, mode, address["class"]);
  Lesson lesson = chosen_lesson(app.settings, LessonSettings(mode.name));
  if (address["drill"] == "keys") {
    lesson.kind = Lesson::Kind::weak_keys;
    lesson.ending = Ending::known;
  } else if (!app.launch.options.seed.empty() && lesson.list < shipped_levels &&
             lesson.ending != Ending::known) {
    // A seed gives everyone the same game, so the words can't go by what this player knows.
    lesson.kind = Lesson::Kind::shuffled;
    return std::make_unique<TypingScreen>(app, mode, lesson, shipped_words_for(mode, lesson));
  }
  return dealing_screen(app, mode, std::move(lesson));
}

ScreenPtr resume_typing(Context& app, const play::Mode& mode, const Unfinished& game) {
  const Result<LessonSoFar> stored = decode_lesson(game.replay.extra);
  if (!stored) return nullptr;
  if (stored->lesson.kind != Lesson::Kind::shuffled) {
    if (stored->lesson.words.empty()) return nullptr;
    return std::make_unique<TypingScreen>(app, mode, stored->lesson, typing::Words{}, &game,
                                          stored->history);
  }
  const auto make_game = [&app, &mode, game, stored](const Lesson& lesson, typing::Words words) {
    // The old keys would all be misses in another list.
    const bool has_same_words = lesson.own_list == stored->lesson.own_list || !lesson.words.empty();
    return std::make_unique<TypingScreen>(app, mode, lesson, std::move(words), &game,
                                          has_same_words ? stored->history : "");
  };
  return with_words_of(app, mode, stored->lesson, make_game);
}

constexpr gfx::Colour english_colour = gfx::rgb(0xfcd34d);
constexpr gfx::Colour japanese_colour = gfx::rgb(0x2dd4bf);

constexpr ModeEntry typing_entry_for(const play::Mode& mode, gfx::Colour colour,
                                     decltype(ModeEntry::draw_emblem) draw_emblem) {
  return {.mode = mode,
          .colour = colour,
          .draw_emblem = draw_emblem,
          .start = start_typing,
          .menu = typing_menu,
          .resume = resume_typing,
          .name_variant = name_lesson_variant,
          .describe = describe_typing,
          .news = typing_news};
}

/// For a replay that holds no words: the shuffled lesson that has its rules and deals its first
/// word.
std::optional<Lesson> shuffled_lesson_of(const play::Mode& mode, const play::Track& track) {
  Lesson lesson;
  while (lesson.rules() != track.setup.rules) {
    if (++lesson.speed > top_typing_speed) return std::nullopt;
  }
  for (lesson.list = shipped_levels - 1; lesson.list > 0; --lesson.list) {
    const Result<typing::Typist> typist =
        lesson.typist(shipped_words_for(mode, lesson), track.setup.seed);
    if (typist->word(typing::slots.front()).text == track.words.front().text) break;
  }
  return lesson;
}

}  // namespace

ScreenPtr typing_ghost_screen(Context& app, const play::Replay& replay) {
  const play::Mode* mode = play::find_mode(replay.mode);
  const play::Track& track = replay.tracks.front();
  if (!is_typing(mode) || track.words.empty()) return nullptr;
  Result<LessonSoFar> stored = decode_lesson(replay.extra);
  const bool has_words = stored && !stored->lesson.words.empty();
  std::optional<Lesson> lesson =
      has_words ? std::move(stored->lesson) : shuffled_lesson_of(*mode, track);
  if (!lesson) return nullptr;
  lesson->own_list.clear();
  return std::make_unique<TypingScreen>(
      app, *lesson, has_words ? typing::Words{} : shipped_words_for(*mode, *lesson),
      solo_session(app, {mode}, round_against(replay)), ghost_of(app, replay));
}

ScreenPtr live_typing_screen(Context& app, int level, play::Session session,
                             std::unique_ptr<Opponents> opponents) {
  const Lesson lesson{.list = std::min(level, shipped_levels - 1)};
  typing::Words words = shipped_words_for(*session.options().mode, lesson);
  return std::make_unique<TypingScreen>(app, lesson, std::move(words), std::move(session),
                                        std::move(opponents));
}

extern const ModeEntry typing_entry = typing_entry_for(
    play::modes::typing, english_colour, [](ui::View& view, const gfx::Rect& rect) {
      draw_typing_emblem(view, rect, "type", english_colour);
    });

extern const ModeEntry typing_ja_entry = typing_entry_for(
    play::modes::typing_ja, japanese_colour, [](ui::View& view, const gfx::Rect& rect) {
      draw_typing_emblem(view, rect, "かな", japanese_colour);
    });

}  // namespace tsumeru::app
