#include "app/modes/typing/dealing_screen.h"

#include "app/modes/typing/keys_screen.h"
#include "app/modes/typing/own_lists.h"
#include "app/modes/typing/typing_screen.h"
#include "app/modes/typing/word_memory.h"
#include "typing/chooser.h"

namespace tsumeru::app {
namespace {

/// When all of a list is resting, a round has these many of the words that are due soonest.
constexpr int words_in_a_spare_round = 20;
constexpr int weak_words_in_a_round = 30;
constexpr int kana_repeats = 3;

class DealingScreen : public Screen {
 public:
  DealingScreen(Context& context, const play::Mode& mode, Lesson lesson)
      : Screen(context), mode_(mode), lesson_(std::move(lesson)) {
    load_list();
  }

  Address address() const override { return lesson_.is_assigned ? Address{} : address_of(mode_); }

  bool work() override {
    if (!chooser_ || is_chosen_) return false;
    is_chosen_ = chooser_->run();
    return true;
  }

  void advance(Micros /*now*/) override {
    // A short list needs no frame of its own.
    for (int slice = 0; slice < 4; ++slice) work();
    if (&app.screens.top() != this) return;
    if (std::exchange(has_failed_, false)) app.screens.close();
    if (!std::exchange(is_chosen_, false)) return;
    const typing::Chooser chooser = *std::move(chooser_);
    chooser_.reset();
    chooser.reader().status() ? begin_game(chooser) : give_up(chooser.reader().status().error());
  }

  void view(ui::View& view) override {
    if (chooser_ || has_failed_) view.animate();
    ui::heading(view, view.safe_area, view.say({"Loading…", "読み込み中…"}));
  }

 private:
  void load_list() {
    if (lesson_.is_kana_course())
      return choose_from(typing::WordReader(typing::kana_step_lines(lesson_.kana_step)));
    if (!lesson_.own_list.empty()) {
      return load(lesson_.own_list, [this](const Reply& reply) {
        if (!reply.entries.empty())
          return choose_from(typing::WordReader::of_saved(reply.entries.front().bytes));
        read_own_list(app, reply);
        take_first_grade();
      });
    }
    const std::string name = fmt::format(
        "words/graded/{}-{}.tsv", types_japanese(mode_) ? "japanese" : "english", lesson_.grade());
    ask(LoadAsset{name}, [this](const Reply& reply) {
      reply.failure == Failure::none ? choose_from(typing::WordReader(reply.text))
                                     : give_up({cause_of(reply)});
    });
  }

  void choose_from(typing::WordReader reader) {
    chooser_.emplace(
        std::move(reader),
        [this](const typing::Word& word) { return recollection_of(app.settings, word); },
        app.local_day(app.unix_ms()),
        lesson_.kind == Lesson::Kind::weak_keys ? weak_keys_in(app.settings, mode_) : U"");
  }

  void take_first_grade() {
    LessonSettings(mode_.name).drop_own_list(app.settings, lesson_.own_list);
    lesson_.own_list.clear();
    lesson_.list = graded_choices.front();
    load_list();
  }

  void give_up(const Error& error) {
    if (!lesson_.own_list.empty()) {
      app.saves.reject(lesson_.own_list, error);
      return take_first_grade();
    }
    app.notices.report(
        {{"The words can't be loaded: {}.", "単語を読み込めません: {}。"}, error.cause});
    has_failed_ = true;
  }

  void begin_game(const typing::Chooser& chooser) {
    note_due_days(app.settings, lesson_.list_id(mode_.name), chooser.due_days());
    lesson_.list_name = chooser.reader().name();
    lesson_.words = chooser.words();
    int wanted = chooser.wanted() > 0 ? chooser.wanted() : words_in_a_spare_round;
    if (lesson_.kind == Lesson::Kind::weak_keys) wanted = std::min(wanted, weak_words_in_a_round);
    lesson_.options.study = {std::min<int>(wanted, std::ssize(lesson_.words)),
                             lesson_.is_kana_course() ? kana_repeats : 1};
    if (!lesson_.typist({}, 0)) {
      // The words that came first begin one another, so some of ours fill the other slots.
      const typing::Words fillers = shipped_words_for(mode_, Lesson{});
      lesson_.words.insert(lesson_.words.end(), fillers.begin(),
                           fillers.begin() + words_in_a_spare_round);
    }
    app.screens.replace(std::make_unique<TypingScreen>(app, mode_, lesson_, typing::Words{}));
  }

  const play::Mode& mode_;
  Lesson lesson_;
  std::optional<typing::Chooser> chooser_;
  bool is_chosen_ = false;
  bool has_failed_ = false;
};

}  // namespace

ScreenPtr dealing_screen(Context& app, const play::Mode& mode, Lesson lesson) {
  if (lesson.carries_list())
    return std::make_unique<TypingScreen>(app, mode, std::move(lesson), typing::Words{});
  return std::make_unique<DealingScreen>(app, mode, std::move(lesson));
}

}  // namespace tsumeru::app
