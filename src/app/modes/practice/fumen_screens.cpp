#include "app/modes/practice/fumen_screens.h"

#include "app/parts/study/slides_screen.h"
#include "base/strings.h"
#include "interop/quiz.h"
#include "ui/controls.h"

namespace tsumeru::app::practice {
namespace {

class FumenDialog : public Screen {
 public:
  FumenDialog(Context& context, FumenActions actions)
      : Screen(context), actions_(std::move(actions)) {}

  bool is_overlay() const override { return true; }

  void view(ui::View& view) override {
    gfx::Rect rest = ui::dialog(view, {ui::dialog_width, 324});
    ui::heading(view, rest.cut_top(ui::title_line), view.say(fumen_title));
    const bool is_fine = problem_.empty();
    ui::label(view, rest.cut_top(rest.h - 5 * (ui::touch_size + ui::snug_gap) + ui::snug_gap),
              is_fine ? view.say({"The code in which players share boards.",
                                  "盤面を共有するためのコードです。"})
                      : view.say_message(problem_),
              {ui::note_text, is_fine ? view.theme.muted : view.theme.warning, gfx::Weight::regular,
               gfx::Align::centre, true});
    ui::text_field(
        view, rest.cut_top(ui::touch_size, ui::snug_gap), "code",
        view.say({"Code or link", "コードかリンク"}), text_,
        [this](const std::string& text) {
          text_ = text;
          problem_ = {};
        },
        [this] { load(text_); });

    const auto add_row = [&](std::vector<ui::Button> buttons) {
      std::erase_if(buttons, [](const ui::Button& button) { return !button.enabled; });
      ui::button_row(view, rest.cut_top(ui::touch_size, ui::snug_gap), ui::snug_gap,
                     std::move(buttons));
    };
    add_row({{.id = "paste",
              .name = view.say({"Paste", "貼り付け"}),
              .on_activate = [this] { paste(); },
              .is_primary = text_.empty()},
             {.id = "load",
              .name = view.say({"Load", "読み込む"}),
              .on_activate = [this] { load(text_); },
              .is_primary = true,
              .enabled = !text_.empty()}});
    add_row({{"copy-board", view.say(copy_board_title), after_closing(actions_.copy_board),
              ui::Icon::copy},
             {"copy-game", view.say(copy_game_title), after_closing(actions_.copy_game),
              ui::Icon::copy}});
    add_row({{.id = "pages",
              .name = view.say({"Pages", "ページを見る"}),
              .on_activate = after_closing(actions_.show_pages),
              .enabled = actions_.show_pages != nullptr},
             {"drill", view.say({"Drill it", "ドリルにする"}), after_closing(actions_.drill),
              ui::Icon::restart}});
    ui::button(view, rest.cut_top(ui::touch_size),
               {"close", view.say({"Close", "閉じる"}), [this] { on_back(); }});
  }

  bool on_paste(const std::string& text) override {
    load(text);
    return true;
  }

 private:
  ui::Handler after_closing(const ui::Handler& handler) {
    return [this, &handler] {
      app.screens.close();
      handler();
    };
  }

  void paste() {
    ask(ReadClipboard{}, [this](const Reply& reply) {
      if (reply.failure == Failure::none) {
        load(reply.text);
      } else {
        complain(Text{"The clipboard can't be read. Paste into the box instead.",
                      "クリップボードを読めません。入力欄に貼り付けてください。"});
      }
    });
  }

  void load(std::string_view text) {
    if (Result<Pages> pages = read_fumen(text)) {
      app.screens.close();
      actions_.load(*std::move(pages));
    } else {
      complain(pages.error().cause);
    }
  }

  void complain(const Message& problem) {
    app.notices.announce(problem);
    problem_ = problem;
  }

  FumenActions actions_;
  std::string text_;
  Message problem_;
};

class PagesScreen : public SlidesScreen {
 public:
  PagesScreen(Context& context, const Pages& pages, int first_page,
              std::function<void(int)> on_chosen)
      : SlidesScreen(context, fumen_title, 1, first_page),
        pages_(pages),
        on_chosen_(std::move(on_chosen)) {}

 private:
  int slide_count() const override { return static_cast<int>(pages_.size()); }
  Message slide_title() const override { return page_title(pages_, slide()); }

  void view_well(ui::View& view, gfx::Rect area, int /*which*/) const override {
    paint_placement(view, fit_well(view.painter, area), pages_[slide()].board,
                    pages_[slide()].piece, view.theme.text);
  }

  void view_words(ui::View& view, gfx::Rect& column) const override {
    view_passage(view, column, words_on(pages_[slide()]));
    if (const auto quiz = interop::parse_quiz(pages_[slide()].comment)) {
      view_pieces(view, column, quiz->held, quiz->queue);
    }
  }

  void practise() override {
    app.screens.close();
    on_chosen_(slide());
  }

  const Pages& pages_;
  std::function<void(int)> on_chosen_;
};

}  // namespace

Result<Pages> read_fumen(std::string_view text) {
  if (trim(text).empty()) {
    return fail({"There is nothing to load. Copy a fumen code or link first.",
                 "読み込むものがありません。先にテト譜のコードかリンクをコピーしてください。"});
  }
  Result<Pages> pages = interop::decode_fumen(text);
  if (pages) return pages;
  return fail({"That can't be loaded: {}.", "読み込めません: {}。"}, pages.error().cause);
}

ScreenPtr fumen_dialog(Context& app, FumenActions actions) {
  return std::make_unique<FumenDialog>(app, std::move(actions));
}

ScreenPtr pages_screen(Context& app, const Pages& pages, int first_page,
                       std::function<void(int)> on_chosen) {
  return std::make_unique<PagesScreen>(app, pages, first_page, std::move(on_chosen));
}

}  // namespace tsumeru::app::practice
