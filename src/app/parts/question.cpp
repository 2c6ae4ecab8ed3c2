#include "app/parts/question.h"

namespace tsumeru::app {
namespace {

class QuestionScreen : public Screen {
 public:
  QuestionScreen(Context& context, Message title, Message words, std::vector<Answer> answers)
      : Screen(context),
        title_(std::move(title)),
        words_(std::move(words)),
        answers_(std::move(answers)) {
    app.notices.announce({{"{}. {}", "{}。{}"}, title_, words_});
  }

  bool is_overlay() const override { return true; }

  void view(ui::View& view) override {
    const float width = std::min(380.0F, view.safe_area.w - 56);
    const std::string& words = view.say_message(words_);
    const auto height_of = [&](int rows) {
      return ui::title_line + ui::gap + ui::estimate_height(words, ui::note_text, width) +
             rows * (ui::row_height + ui::gap);
    };
    const auto count = static_cast<int>(answers_.size());
    // A room's eight players don't fit in one column of a low screen.
    const int columns = height_of(count) > view.safe_area.h ? 2 : 1;
    const int rows = (count + columns - 1) / columns;
    gfx::Rect inside = ui::dialog(view, {width, height_of(rows)});
    ui::heading(view, inside.cut_top(ui::title_line, ui::gap), view.say_message(title_),
                gfx::Align::centre, ui::subtitle_text);
    ui::paragraph(view, inside, words, gfx::Align::centre);
    for (int index = 0; index < count; ++index) {
      const Answer& answer = answers_[index];
      const auto choose = [this, &answer] {
        app.screens.close();
        if (answer.on_chosen) answer.on_chosen();
      };
      ui::button(
          view,
          inside.row(index / columns, rows, ui::gap).column(index % columns, columns, ui::gap),
          {.id = answer.id,
           .name = view.say(answer.name, answer.subject),
           .on_activate = choose,
           .is_primary = index == 0});
    }
  }

 private:
  Message title_;
  Message words_;
  std::vector<Answer> answers_;
};

}  // namespace

void ask_player(Context& app, Message title, Message words, std::vector<Answer> answers) {
  app.screens.open(std::make_unique<QuestionScreen>(app, std::move(title), std::move(words),
                                                    std::move(answers)));
}

}  // namespace tsumeru::app
