#include "app/modes/typing/lesson.h"
#include "app/modes/typing/own_lists.h"
#include "app/modes/typing/preview_screen.h"
#include "app/modes/typing/typing_modes.h"
#include "app/modes/typing/word_card.h"
#include "ui/controls.h"

namespace tsumeru::app {
namespace {

/// The rows of the menu and of its options, for one frame.
struct TypingForm {
  ui::View& view;
  gfx::Rect& column;
  Context& app;
  const play::Mode& mode;
  const LessonSettings menu{mode.name};
  const Lesson lesson = chosen_lesson(app.settings, menu);
  const bool is_japanese = types_japanese(mode);

  gfx::Rect next_row() { return column.cut_top(ui::row_height, ui::gap); }

  struct Option {
    int value;
    std::string name;
  };

  void choice(const char* id, const Text& name, const std::vector<Option>& options, int chosen,
              const std::function<void(int)>& choose) {
    std::vector<std::string> names;
    int index = 0;
    for (const Option& option : options) {
      if (option.value == chosen) index = static_cast<int>(names.size());
      names.push_back(option.name);
    }
    ui::choice(view, next_row(), id, view.say(name), names, index,
               [options, choose](int place) { choose(options[place].value); });
  }

  std::function<void(int)> setter(const Setting& setting) const {
    return [&settings = app.settings, setting](int value) { settings.set(setting, value); };
  }

  void toggle(const char* id, const Text& name, const Setting& setting) {
    ui::toggle(view, next_row(), id, view.say(name), app.settings.is_on(setting), setter(setting));
  }

  void way_to(const char* id, const char* screen, const Text& name, ui::Icon icon) {
    const Address address = address_of(mode).with("screen", screen);
    ui::button(view, next_row(),
               {id, view.say(name), [&app = app, address] { app.go(address); }, icon});
  }

  void words() {
    std::vector<Option> lists;
    if (is_japanese) lists.push_back({kana_course_choice, view.say({"Kana course", "かな入門"})});
    for (const int list : graded_choices)
      lists.push_back({list, view.say_message(Lesson{.list = list}.title())});
    const std::string own_title = own_list_title(app.settings, menu.own_list(app.settings));
    if (!own_title.empty()) lists.push_back({own_list_choice, own_title});
    choice("list", {"Words", "単語"}, lists, lesson.list, setter(menu.list));
  }

  void kana_row() {
    ui::slider(view, next_row(),
               {"kana-step", view.say({"Row", "行"}), lesson.kana_step, 0, menu.kana_step.high,
                setter(menu.kana_step), typing::kana_step_name(lesson.kana_step)});
  }

  void round() {
    std::vector<Option> endings;
    for (int ending = 0; ending <= menu.ending.high; ++ending)
      endings.push_back({ending, view.say(name_of(static_cast<Ending>(ending)))});
    choice("ending", {"Round", "終わり"}, endings, static_cast<int>(lesson.ending),
           setter(menu.ending));
  }

  void shown() {
    using typing::Guides;
    std::vector<Option> steps;
    for (const Guides guides : {Guides::all, Guides::no_romaji, Guides::no_reading,
                                Guides::meaning_only, Guides::sound_only}) {
      const bool is_of_kana = guides == Guides::no_romaji || guides == Guides::no_reading;
      if ((is_japanese || !is_of_kana) && (app.launch.speaks || guides != Guides::sound_only))
        steps.push_back({static_cast<int>(guides), view.say(name_of(guides))});
    }
    choice("guides", {"Shown", "表示"}, steps, static_cast<int>(lesson.options.guides),
           [&settings = app.settings, menu = menu](int guides) {
             menu.choose_guides(settings, static_cast<Guides>(guides));
           });
  }

  void view_menu() {
    if (app.input.last_device().kind == Device::Kind::pad) {
      ui::label(view, column.cut_top(ui::title_line, ui::gap), view.say(needs_keyboard_words),
                {ui::note_text, view.theme.gold, gfx::Weight::bold, gfx::Align::centre, true});
    }
    words();
    lesson.is_kana_course() ? kana_row() : round();
    way_to("own-lists", "lists", {"Your word lists", "自分の単語リスト"}, ui::Icon::plus);
    way_to("more", "options", {"More…", "その他…"}, ui::Icon::none);
  }

  void view_options() {
    ui::slider(view, next_row(),
               {"speed", view.say({"Starting speed", "開始スピード"}), lesson.speed, menu.speed.low,
                menu.speed.high, setter(menu.speed), view.say_message(speed_name(lesson.speed))});
    shown();
    if (app.launch.speaks) toggle("speaks", {"Speak each word", "単語を読み上げる"}, menu.speaks);
    if (is_japanese)
      toggle("kana-keys", {"Type on the kana layout", "かな配列で打つ"}, menu.kana_keys);
    toggle("sticky-misses", {"Misses stay until Backspace", "ミスはBackspaceで消す"},
           menu.sticky_misses);
    column.cut_top(ui::gap);
    way_to("keys", "keys", {"Your keys", "キーの成績"}, ui::Icon::chart);
    way_to("share", "share", {"Send to a class", "クラスに配る"}, ui::Icon::people);
  }
};

class TypingOptionsScreen : public Screen {
 public:
  TypingOptionsScreen(Context& context, const play::Mode& mode) : Screen(context), mode_(mode) {}

  Address address() const override { return address_of(mode_).with("screen", "options"); }

  void view(ui::View& view) override {
    const gfx::Rect body = ui::page(
        view, view.say(mode_.title), [this] { on_back(); }, 480);
    view.scroll("options", body, [&](gfx::Rect& column) {
      TypingForm{view, column, app, mode_}.view_options();
    });
  }

 private:
  const play::Mode& mode_;
};

}  // namespace

ScreenPtr typing_menu(Context& app, const ModeEntry& entry) {
  const auto rows = [&app, &entry](ui::View& view, gfx::Rect& column) {
    TypingForm{view, column, app, entry.mode}.view_menu();
  };
  return mode_menu(app, entry, rows,
                   [&app, settings = LessonSettings(entry.mode.name)](const store::Entry& file) {
                     app.screens.open(preview_screen(app, settings, file));
                   });
}

ScreenPtr typing_options_screen(Context& app, const play::Mode& mode) {
  return std::make_unique<TypingOptionsScreen>(app, mode);
}

}  // namespace tsumeru::app
