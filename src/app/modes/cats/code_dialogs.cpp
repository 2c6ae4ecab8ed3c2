#include "app/modes/cats/screens.h"
#include "app/parts/files.h"
#include "pack/stage_code.h"
#include "ui/controls.h"

namespace tsumeru::app::cats {
namespace {

class ShareDialog : public Screen {
 public:
  ShareDialog(Context& context, const pack::Stage& stage)
      : Screen(context), code_(pack::to_code(stage)) {}

  bool is_overlay() const override { return true; }

  void view(ui::View& view) override {
    gfx::Rect rest = ui::dialog(view, {ui::dialog_width, 256});
    ui::heading(view, rest.cut_top(ui::title_line, ui::tight_gap),
                view.say({"Share this box", "この箱を共有"}), gfx::Align::centre,
                ui::subtitle_text);
    const gfx::Rect close = rest.cut_bottom(ui::touch_size, ui::gap);
    const gfx::Rect row = rest.cut_bottom(ui::touch_size, ui::wide_gap);
    const gfx::Rect shown = rest.cut_bottom(ui::tall_row, ui::tight_gap);
    ui::paragraph(view, rest,
                  view.say({"Anyone can play it with \"Enter a code\".",
                            "「コード入力」から誰でも遊べます。"}),
                  gfx::Align::centre);
    view.painter.panel(shown, ui::corner, view.theme.raised, view.theme.border);
    view.add({{"code", ui::Role::readout, view.say({"Code", "コード"}), code_, {}, 0, 0, shown}});
    view.painter.text(
        shown.inset(ui::gap, 0), code_,
        {ui::subtitle_text, view.theme.text, gfx::Weight::bold, gfx::Align::centre, true, true});

    const auto copy_code = [this] {
      copy_to_clipboard(app, code_, {"Copied.", "コピーしました。"});
    };
    std::vector<ui::Button> buttons{
        {"copy-code", view.say({"Copy code", "コードをコピー"}), copy_code, ui::Icon::none, true}};
    if (!app.launch.page_url.empty()) {
      const Address link{{"stage", code_}};
      buttons.push_back({"copy-link", view.say({"Copy link", "リンクをコピー"}),
                         [this, link] { copy_link(app, link); }});
    }
    ui::button_row(view, row, ui::gap, std::move(buttons));
    ui::button(view, close, {"close", view.say({"Close", "閉じる"}), [this] { on_back(); }});
  }

 private:
  std::string code_;
};

class CodeDialog : public Screen {
 public:
  CodeDialog(Context& context, std::function<void(const pack::Stage&)> on_stage)
      : Screen(context), on_stage_(std::move(on_stage)) {
    interaction().set_focus("code");
  }

  bool is_overlay() const override { return true; }

  void view(ui::View& view) override {
    gfx::Rect rest = ui::dialog(view, {ui::dialog_width, 196});
    ui::heading(view, rest.cut_top(ui::title_line, ui::gap),
                view.say({"Enter a code", "コード入力"}), gfx::Align::centre, ui::subtitle_text);
    gfx::Rect entry = rest.cut_top(ui::row_height, ui::tight_gap);
    const gfx::Rect paste = entry.cut_right(92, ui::gap);
    ui::text_field(
        view, entry, "code", view.say({"Code or link", "コードかリンク"}), text_,
        [this](const std::string& text) { edit(text); }, [this] { submit(); });
    ui::button(view, paste,
               {"paste", view.say({"Paste", "貼り付け"}), [this] { read_clipboard(); }});
    const gfx::Rect row = rest.cut_bottom(ui::touch_size, ui::tight_gap);
    ui::label(view, rest, view.say_message(problem_),
              {ui::note_text, view.theme.warning, gfx::Weight::bold, gfx::Align::centre, true});
    ui::button_row(
        view, row, ui::gap,
        {{"cancel", view.say({"Cancel", "キャンセル"}), [this] { on_back(); }},
         {"open", view.say({"Play", "あそぶ"}), [this] { submit(); }, ui::Icon::play, true}});
  }

 private:
  void edit(const std::string& text) {
    text_ = text;
    problem_ = {};
  }

  void read_clipboard() {
    ask(ReadClipboard{}, [this](const Reply& reply) {
      if (reply.failure == Failure::none) {
        edit(reply.text);
        submit();
      } else {
        complain({{"Couldn't paste: {}.", "貼り付けられませんでした: {}。"}, cause_of(reply)});
      }
    });
  }

  void submit() {
    if (const Result<pack::Stage> stage = pack::from_code(text_)) {
      app.screens.close();
      on_stage_(*stage);
    } else {
      complain(
          {{"That code doesn't work: {}.", "このコードは使えません: {}。"}, stage.error().cause});
    }
  }

  void complain(Message problem) {
    app.notices.announce(problem);
    problem_ = std::move(problem);
  }

  std::function<void(const pack::Stage&)> on_stage_;
  std::string text_;
  Message problem_;
};

}  // namespace

ScreenPtr share_dialog(Context& app, const pack::Stage& stage) {
  return std::make_unique<ShareDialog>(app, stage);
}

ScreenPtr code_dialog(Context& app, std::function<void(const pack::Stage&)> on_stage) {
  return std::make_unique<CodeDialog>(app, std::move(on_stage));
}

}  // namespace tsumeru::app::cats
