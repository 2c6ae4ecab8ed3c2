#include "app/modes/typing/typing_screen.h"

#include "app/modes/typing/class_screens.h"
#include "app/modes/typing/dealing_screen.h"
#include "app/modes/typing/slots.h"
#include "app/modes/typing/word_card.h"
#include "app/modes/typing/word_memory.h"
#include "app/modes/typing/word_table.h"
#include "base/strings.h"
#include "gfx/easing.h"
#include "typing/characters.h"
#include "ui/format.h"

namespace tsumeru::app {
namespace {

constexpr Micros card_flash_time = millis(280);
constexpr int repeats_of_a_miss = 3;

constexpr std::array<audio::Tone, 2> key_hit_sound{
    {{audio::Wave::noise, 5200, 22, 0.07F}, {audio::Wave::sine, 1320, 30, 0.05F}}};
constexpr std::array<audio::Tone, 1> key_erased_sound{{{audio::Wave::sine, 660, 45, 0.07F, 0, -4}}};
constexpr std::array<audio::Tone, 1> key_missed_sound{
    {{audio::Wave::reed, 147, 110, 0.11F, 0, -2}}};

/// Their ids also name them in a record's details.
std::vector<Figure> typing_figures(const typing::Statistics& statistics, Micros elapsed) {
  const int accuracy = statistics.accuracy_percent();
  return {{"wpm", {"Words/min", "語/分"}, statistics.words_per_minute(elapsed)},
          {"accuracy", {"Accuracy", "正確さ"}, accuracy, std::to_string(accuracy) + "%"},
          {"words", {"Words", "単語数"}, statistics.words}};
}

/// The missed words with their meanings, the most missed first.
Appendix missed_words_appendix(std::vector<typing::MissedWord> missed) {
  if (missed.empty()) return {};
  std::stable_sort(
      missed.begin(), missed.end(),
      [](const typing::MissedWord& a, const typing::MissedWord& b) { return a.misses > b.misses; });
  typing::Words words;
  for (typing::MissedWord& each : missed) words.push_back(std::move(each.word));

  constexpr float caption_height = 20;
  const float rows = std::min(static_cast<float>(words.size()), 5.5F);
  return {caption_height + rows * word_row_height + 2 * ui::gap,
          [words](ui::View& view, gfx::Rect rect) {
            ui::label(view, rect.cut_top(caption_height),
                      view.say({"Missed words: {}", "ミスした単語: {}"}, words.size()),
                      {ui::caption_text, view.theme.warning, gfx::Weight::bold});
            rect.cut_bottom(ui::gap);
            view.scroll("missed", rect,
                        [&](gfx::Rect& column) { word_table(view, column, "missed", words); });
          }};
}

}  // namespace

// There is no ready-go, since a word that was finished during it would have no piece to move.
TypingScreen::TypingScreen(Context& context, const play::Mode& mode, Lesson lesson,
                           typing::Words words, const Unfinished* resumed, std::string_view history)
    : GameScreen(context,
                 solo_session(context, {&mode},
                              resumed != nullptr ? play::round_of(resumed->replay.tracks.front())
                                                 : play::Round({.rules = lesson.rules(),
                                                                .seed = context.game_seed()}),
                              resumed),
                 resumed),
      lesson_(std::move(lesson)),
      words_(std::move(words)),
      typist_(new_typist(history)) {
  begin();
  if (lacks_keyboard_) app.notices.announce(needs_keyboard_words);
}

TypingScreen::TypingScreen(Context& context, Lesson lesson, typing::Words words,
                           play::Session played, std::unique_ptr<Opponents> played_against)
    : GameScreen(context, std::move(played), nullptr, std::move(played_against)),
      lesson_(std::move(lesson)),
      words_(std::move(words)),
      typist_(new_typist()) {
  begin();
}

typing::Typist TypingScreen::new_typist(std::string_view history) {
  lesson_.options.habits = spelling_habits(app.settings);
  const std::uint64_t seed = session.round().setup().seed;
  if (Result<typing::Typist> typist = lesson_.typist(words_, seed, history))
    return *std::move(typist);
  // On the kana layout か begins が, which can leave a short list without five that go together.
  lesson_.options.layout = typing::Layout::romaji;
  return *lesson_.typist(words_, seed, history);
}

void TypingScreen::begin() {
  note_words(typing::slots);
  if (is_dictation()) speak({});
}

/// A finished game keeps the words that it came to, so that its ghost can be raced on them.
std::string TypingScreen::mode_bytes() const {
  if (!session.is_over()) return encode_lesson(lesson_, typist_.history());
  if (lesson_.kind == Lesson::Kind::shuffled) return "";
  Lesson raced{.kind = Lesson::Kind::study,
               .list = own_list_choice,
               .speed = lesson_.speed,
               .ending = lesson_.ending};
  raced.options.study = lesson_.options.study;
  raced.list_name = lesson_.title().in(app.language());
  raced.words = typist_.deck().words();
  raced.words.resize(
      std::min(raced.words.size(), typist_.deck().words_reached() + typing::slot_count));
  for (typing::Word& word : raced.words) word.meaning.clear();
  return encode_lesson(raced, "");
}

void TypingScreen::restart() {
  const bool was_chosen =
      lesson_.kind == Lesson::Kind::study || lesson_.kind == Lesson::Kind::weak_keys;
  // A teacher's link and a ghost bring their words, and leave no list to choose others from.
  const bool has_list = lesson_.list != own_list_choice || !lesson_.own_list.empty();
  if (was_chosen && has_list && !opponents) {
    Lesson next = lesson_;
    if (is_all_known() && next.is_kana_course() && !next.is_assigned)
      next.kana_step = app.settings.get(LessonSettings(mode().name).kana_step);
    return app.screens.replace(dealing_screen(app, mode(), std::move(next)));
  }
  if (opponents) {
    GameScreen::restart();
  } else {
    session.restart({.rules = lesson_.rules(), .seed = app.game_seed()}, app.now);
  }
  typist_ = new_typist();
  begin();
}

void TypingScreen::note_words(std::span<const typing::Slot> dealt) {
  session.command(0, [&](play::Round& round) {
    for (const typing::Slot slot : dealt) {
      round.note_word(
          {floor_to_milli(round.game().now()), action_in(slot).key, typist_.word(slot).text});
    }
  });
}

Lesson TypingScreen::lesson_of_misses() const {
  Lesson lesson = lesson_;
  lesson.kind = Lesson::Kind::misses;
  lesson.ending = Ending::known;
  lesson.words = typist_.words_to_review();
  lesson.options.study = {static_cast<int>(typist_.statistics().missed.size()), repeats_of_a_miss};
  return lesson;
}

void TypingScreen::change_lesson(Lesson lesson) {
  app.screens.close();
  if (lesson_.kind != Lesson::Kind::misses) whole_lesson_ = lesson_;
  lesson_ = std::move(lesson);
  restart();
}

bool TypingScreen::on_key(const ui::KeyInput& key) {
  if (key.code == "Backspace") {
    if (key.down) type({static_cast<char>(typing::backspace)});
    return true;
  }
  const char kana = lesson_.options.layout == typing::Layout::kana && !key.control && !key.alt
                        ? typing::kana_key(key.code, key.shift)
                        : '\0';
  if (kana != 0 && key.down && !key.repeat) type({kana});
  return kana != 0;
}

bool TypingScreen::on_text(const std::string& text) {
  composing_.clear();
  const bool is_one_key = text.size() == 1 && typing::is_key(text.front());
  // On the kana layout, `on_key` has had it already.
  if (is_one_key && lesson_.options.layout == typing::Layout::kana) return true;
  const bool asks_to_hear =
      is_dictation() && is_one_key && text >= "1" && text <= "5" && !typist_.wants(text.front());
  asks_to_hear ? speak(typist_.word(typing::slots[text.front() - '1'])) : type(text);
  return true;
}

bool TypingScreen::on_composing(const std::string& text) {
  composing_ = text;
  return true;
}

void TypingScreen::type(const std::string& text) {
  if (session.is_over() || session.game().is_over() || session.clock().now() < 0) return;
  lacks_keyboard_ = false;
  for (const typing::Stroke& stroke : typist_.enter(text)) respond_to(stroke);
  if (is_all_known()) session.finish();
  catch_up();
}

/// With no word it only finds out whether there is a voice.
void TypingScreen::speak(const typing::Word& word) {
  const bool is_japanese =
      word.text.empty() ? types_japanese(mode()) : typing::has(word.spelled(), typing::is_kana);
  ask(Speak{word.spelled(), is_japanese ? Language::japanese : Language::english},
      [this](const Reply& reply) {
        if (reply.failure == Failure::none || (!lesson_.speaks && !is_dictation())) return;
        if (is_dictation())
          typist_.set_guides(lesson_.options.guides = typing::Guides::meaning_only);
        lesson_.speaks = false;
        app.notices.warn(Text{"This device has no voice for these words.",
                              "この端末には、読み上げに使える音声がありません。"});
      });
}

void TypingScreen::remember(const typing::Stroke& stroke) {
  tries_.add(stroke, app.now);
  if (!stroke.finished) return;
  const std::int64_t pace = tries_.end_word(app.settings, stroke);
  note_word(app.settings, lesson_.list_id(mode().name), stroke.done.word, stroke.done.misses, pace,
            app.local_day(app.unix_ms()));
  if (stroke.key != 0) note_habits(app.settings, typist_.habits());
}

void TypingScreen::steer(const Intent& intent) {
  if (!intent.down || intent.device.kind != Device::Kind::pad) return;
  if (!std::exchange(lacks_keyboard_, true)) app.notices.announce(needs_keyboard_words);
}

void TypingScreen::respond_to(const typing::Stroke& stroke) {
  using Kind = typing::Stroke::Kind;
  if (stroke.kind == Kind::hit) app.speaker.play(key_hit_sound);
  if (stroke.kind == Kind::erased) app.speaker.play(key_erased_sound);
  if (stroke.kind == Kind::miss) {
    app.speaker.play(key_missed_sound);
    for (const typing::Slot slot : typing::slots) {
      if (!typist_.view(slot).is_ruled_out) flashes_[typing::index_of(slot)].missed_at = app.now;
    }
  }
  remember(stroke);
  if (stroke.finished) {
    note_words({&*stroke.finished, 1});
    if (stroke.moved) note_words({&*stroke.moved, 1});
    if (is_dictation() || lesson_.speaks)
      speak(is_dictation() ? typist_.word(*stroke.finished) : stroke.done.word);
    session.command(0, [&action = action_in(*stroke.finished)](play::Round& round) {
      round.note_press(action.key);
      round.apply(action.command);
    });
    flashes_[typing::index_of(*stroke.finished)] = {.finished_at = app.now};
    app.notices.announce({{"{}: {}", "{}: {}"},
                          action_in(*stroke.finished).name,
                          spoken(typist_.view(*stroke.finished))});
  }
}

void TypingScreen::describe(Results& results) {
  const typing::Statistics& statistics = typist_.statistics();
  results.record.variant = lesson_.variant();
  for (const Figure& figure : typing_figures(statistics, session.elapsed())) {
    results.record.details.set(figure.id, figure.value);
    results.figures.push_back(figure);
  }
  if (lesson_.kind != Lesson::Kind::shuffled) {
    results.record.details.set("list", lesson_.title().in(app.language()));
    if (lesson_.grade() > 0) results.record.details.set("grade", std::int64_t{lesson_.grade()});
  }
  if (lesson_.is_assigned) results.title = lesson_.title();
  if (is_all_known()) {
    results.record.completed = true;
    results.title = {{"{}: all known!", "{}: 全部できました!"},
                     excerpt(lesson_.title().in(app.language()))};
    const Setting step = LessonSettings(mode().name).kana_step;
    if (lesson_.is_kana_course() && lesson_.kind == Lesson::Kind::study && !lesson_.is_assigned)
      app.settings.set(step, lesson_.kana_step + 1);
  }
  if (lesson_.ending == Ending::known) {
    // Its score says little, since its length goes by what was due. Accuracy takes its place.
    results.is_ranked = false;
    std::swap(results.headline, results.figures[results.figures.size() - 2]);
  }
  results.appendix = missed_words_appendix(statistics.missed);
  add_offers(results);
}

void TypingScreen::add_offers(Results& results) {
  if (lesson_.is_assigned && lesson_.kind == Lesson::Kind::study) {
    results.offers.push_back(
        {"hand-in", {"Hand in", "結果を提出"}, ui::Icon::copy, [this] {
           app.screens.open(hand_in_screen(app, lesson_, typist_.statistics(), session.elapsed()));
         }});
  }
  if (!typist_.statistics().missed.empty() && !opponents) {
    results.offers.push_back({"review", {"Drill misses", "ミスを復習"}, ui::Icon::bulb, [this] {
                                change_lesson(lesson_of_misses());
                              }});
  }
  if (lesson_.variant() == "review" && lesson_.kind != Lesson::Kind::weak_keys) {
    const auto go_back = [this] {
      if (whole_lesson_) return change_lesson(*whole_lesson_);
      app.screens.close();
      app.screens.replace(app.screen_at(address_of(mode())));
    };
    results.offers.push_back(
        {"whole-list", {"Whole list", "全単語に戻る"}, ui::Icon::undo, go_back});
  }
}

void TypingScreen::view(ui::View& view) {
  view_backdrop(view);
  const Scene scene = scene_of(view, 0);
  const blocks::Snapshot& snapshot = scene.snapshot;
  const bool is_cramped = view.safe_area.w < 700 || view.safe_area.h < 520;
  gfx::Rect area = view.safe_area.inset(is_cramped ? ui::tight_gap : ui::wide_gap);
  const gfx::Rect room = !opponents        ? gfx::Rect{}
                         : area.h > area.w ? area.cut_top(area.h * 0.2F, ui::tight_gap)
                                           : area.cut_right(area.w * 0.2F, ui::gap);
  TypingLayout layout = lay_out_typing(view.painter, area, snapshot.rules);

  const std::string title = view.say(mode().title);
  if (layout.top_left.w > 120)
    ui::heading(view, layout.top_left.cut_top(ui::touch_size), title, gfx::Align::left,
                ui::body_text);
  add_surface(view, layout.well.whole(), title, ui::Role::typing_surface);
  add_pause_button(view, layout.top_right);
  paint_well_layout(view, layout, scene, {});
  view_cards(view, layout);
  view_readouts(view, layout, snapshot);
  if (session.round().setup().lead_in > 0) paint_ready_go(view, layout.well, "");
  if (!session.is_over() && !session.clock().is_paused() && session.clock().now() >= 0)
    view_hint(view, layout.well);
  view_opponents(view, room, layout.well);
}

void TypingScreen::view_readouts(ui::View& view, const TypingLayout& layout,
                                 const blocks::Snapshot& snapshot) const {
  const Micros elapsed = session.elapsed();
  std::vector<ui::Readout> readouts = readouts_of(view, snapshot, elapsed);
  // The typist's own figures go before the time, which is the first to be left out.
  for (const Figure& figure : typing_figures(typist_.statistics(), elapsed)) {
    if (figure.id != "words") readouts.insert(readouts.end() - 1, readout_of(view, figure));
  }
  if (lesson_.ending == Ending::known)
    readouts.insert(
        readouts.begin(),
        readout_of(view, {"to-learn", {"To learn", "のこり"}, typist_.deck().wanted_left()}));
  for (std::size_t index = 0; index < std::min(readouts.size(), layout.readouts.size()); ++index) {
    ui::readout(view, layout.readouts[index], readouts[index], gfx::Align::centre);
  }
}

void TypingScreen::view_cards(ui::View& view, const TypingLayout& layout) {
  const auto strength = [&view](Micros since) {
    if (view.now - since < card_flash_time) view.animate();
    return 1 - gfx::progress(view.now - since, card_flash_time);
  };
  for (const typing::Slot slot : typing::slots) {
    const Flashes& flashes = flashes_[typing::index_of(slot)];
    typing::SlotView word = typist_.view(slot);
    if (is_dictation() && word.is_hidden)
      word.meaning = fmt::format("♪ {}", typing::index_of(slot) + 1);
    CardFlash flash{strength(flashes.missed_at), strength(flashes.finished_at)};
    if (word.is_active && !typist_.stuck_keys().empty())
      flash.missed = std::max(flash.missed, 0.5F);
    word_card(view, layout.cards[typing::index_of(slot)], slot, word, flash,
              is_dictation() ? ui::Handler([this, slot] { speak(typist_.word(slot)); }) : nullptr);
  }
}

void TypingScreen::view_hint(ui::View& view, const Well& well) const {
  const bool may_lack_screen_keyboard =
      app.input.uses_touch() && view.safe_area.h > view.canvas.h * 0.8F;
  if (lacks_keyboard_) {
    paint_well_hint(view, well, needs_keyboard_words);
  } else if (!composing_.empty()) {
    paint_composing(view, well, composing_);
  } else if (!typist_.stuck_keys().empty()) {
    paint_stuck_keys(view, well, typist_.stuck_keys());
  } else if (typist_.history().empty() && may_lack_screen_keyboard) {
    paint_well_hint(view, well,
                    {"Tap here for the keyboard, and type a word",
                     "ここをタップして\nキーボードを出し、\n単語を入力"});
  } else if (typist_.statistics().words > 0) {
    return;
  } else if (is_dictation()) {
    paint_well_hint(view, well,
                    {"Tap a card or press its number, and type what you hear",
                     "カードをタップするか番号を押して、聞こえた単語を入力"});
  } else if (lesson_.options.guides == typing::Guides::meaning_only &&
             typist_.word(typing::Slot::drop).meaning.empty()) {
    paint_well_hint(view, well,
                    {"Words with no meaning can't be recalled, so they are shown",
                     "意味のない単語は、そのまま表示されます"});
  } else {
    paint_well_hint(view, well,
                    {"Type a word to move the piece", "単語を打つと\nピースが動きます"});
  }
}

}  // namespace tsumeru::app
