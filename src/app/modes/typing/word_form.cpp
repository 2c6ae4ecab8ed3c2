#include "app/modes/typing/word_form.h"

#include <array>

#include "app/parts/question.h"
#include "base/strings.h"
#include "typing/characters.h"
#include "typing/import/notation.h"
#include "ui/controls.h"

namespace tsumeru::app {
namespace {

class WordFormScreen : public Screen {
 public:
  WordFormScreen(Context& context, WordForm form) : Screen(context), form_(std::move(form)) {
    std::string others;
    for (const std::string& other : form_.word.alternatives) {
      others.append(others.empty() ? "" : "; ").append(other);
    }
    fields_ = at_first_ = {form_.word.text, form_.word.reading, form_.word.meaning, others};
    interaction().set_focus("word-text");
  }

  void view(ui::View& view) override {
    const Text title =
        form_.on_delete ? Text{"Change a word", "単語を直す"} : Text{"New word", "新しい単語"};
    const gfx::Rect body = ui::page(view, view.say(title), [this] { on_back(); });
    view.scroll("word-form", body, [&](gfx::Rect& column) {
      view_field(view, column, text_field, "word-text", {"Word", "単語"});
      view_field(view, column, reading_field, "word-reading",
                 {"Reading, if it has kanji", "読み(漢字があるとき)"});
      view_field(view, column, meaning_field, "word-meaning", {"Meaning", "意味"});
      view_field(view, column, others_field, "word-others",
                 {"Other spellings, with ; between them", "別のつづり(; で区切る)"});
      view_outcome(view, column.cut_top(ui::row_height, ui::gap));
      std::vector<ui::Button> buttons;
      if (form_.on_delete) {
        buttons.push_back(
            {"delete-word", view.say({"Delete", "削除"}), [this] { offer_to_delete(); }});
      }
      buttons.push_back(
          {"save-word", view.say({"Save", "保存"}), [this] { save(); }, ui::Icon::tick, true});
      ui::button_row(view, column.cut_top(ui::row_height, ui::gap), ui::gap, std::move(buttons));
    });
  }

  void on_back() override {
    if (fields_ == at_first_) return app.screens.close();
    ask_player(app, Text{"Save this word?", "この単語を保存しますか?"},
               Text{"What you typed is not saved yet.", "入力した内容はまだ保存されていません。"},
               {{"keep", {"Save", "保存"}, [this] { save(); }},
                {"discard", {"Don't save", "保存しない"}, [this] { app.screens.close(); }},
                cancel_answer()});
  }

 private:
  enum FormField : std::uint8_t { text_field, reading_field, meaning_field, others_field };

  /// What was not touched stays as it is, even where an import would now read it otherwise.
  typing::Word word() const {
    const auto typed = [](std::string_view text) { return typing::tidy(typing::fold(text)); };
    const auto is_changed = [this](FormField field) { return fields_[field] != at_first_[field]; };
    typing::Word made = form_.word;
    if (is_changed(text_field) || is_changed(reading_field)) {
      typing::Furigana parts = typing::split_furigana(typed(fields_[text_field]));
      made = {std::move(parts.text), std::move(parts.reading), made.meaning};
      typing::give_reading(made, typed(fields_[reading_field]));
      typing::read_notation(made);
    } else if (is_changed(others_field)) {
      made.alternatives.clear();
    }
    if (is_changed(meaning_field))
      made.meaning = typing::shortened_meaning(typing::tidy(fields_[meaning_field]));
    if (!made.alternatives.empty() && made.alternatives == form_.word.alternatives &&
        !is_changed(others_field))
      return made;
    const std::string others = typed(fields_[others_field]);
    for (const std::string_view part : split(others, ';')) {
      // One that can't be typed is added all the same, so that the check names it.
      const std::string other = typing::spelled_out(trim(part));
      const bool is_known =
          std::count(made.alternatives.begin(), made.alternatives.end(), other) > 0;
      if (!other.empty() && !is_known && other != made.spelled())
        made.alternatives.push_back(other);
    }
    return made;
  }

  void save() {
    const typing::Word made = word();
    const Status typeable = typing::check_typeable(made);
    conclude(typeable ? form_.on_save(made) : typeable);
  }

  void offer_to_delete() {
    ask_player(app, Text{"Delete this word?", "この単語を削除しますか?"},
               Message::verbatim(excerpt(form_.word.text)),
               {cancel_answer(),
                {"delete", {"Delete", "削除する"}, [this] { conclude(form_.on_delete()); }}});
  }

  void conclude(const Status& outcome) {
    if (outcome) return app.screens.close();
    problem_ = {{"That won't do: {}.", "使えません: {}。"}, outcome.error().cause};
    app.notices.announce(problem_);
  }

  void view_field(ui::View& view, gfx::Rect& column, FormField field, const char* id,
                  const Text& name) {
    constexpr std::size_t most_bytes = 4 * typing::most_meaning_characters + 4;
    // An empty field shows its name itself.
    view.painter.text(column.cut_top(ui::small_line, ui::tight_gap),
                      fields_[field].empty() ? "" : view.say(name),
                      {ui::caption_text, view.theme.muted});
    const auto edit = [this, field](const std::string& text) {
      if (text.size() <= most_bytes) fields_[field] = text;
      problem_ = {};
    };
    ui::text_field(view, column.cut_top(ui::row_height, ui::gap), id, view.say(name),
                   fields_[field], edit, [this] { save(); });
  }

  void view_outcome(ui::View& view, const gfx::Rect& rect) const {
    std::string text = view.say_message(problem_);
    if (const typing::Word made = word(); text.empty() && typing::check_typeable(made)) {
      text = view.say({"Keys: {}", "キー: {}"}, typing::guide_of(made));
    }
    view.add({{.id = "word-outcome", .name = text, .rect = rect}});
    view.painter.text(rect, text,
                      {ui::note_text, problem_.empty() ? view.theme.highlight : view.theme.warning,
                       gfx::Weight::bold, gfx::Align::left, true});
  }

  WordForm form_;
  std::array<std::string, 4> fields_;
  std::array<std::string, 4> at_first_;
  Message problem_;
};

}  // namespace

ScreenPtr word_form_screen(Context& app, WordForm form) {
  return std::make_unique<WordFormScreen>(app, std::move(form));
}

}  // namespace tsumeru::app
