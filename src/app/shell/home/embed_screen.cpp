#include "app/shell/home/embed_screen.h"

#include "app/shell/home/logo.h"
#include "app/shell/home/resume_offer.h"
#include "ui/controls.h"

namespace tsumeru::app {
namespace {

class EmbedScreen : public Screen {
 public:
  EmbedScreen(Context& context, const ModeEntry& entry, Address game)
      : Screen(context), entry_(entry), game_(std::move(game)) {}

  void on_uncovered() override { resume_offer_.refresh(); }
  void advance(Micros /*now*/) override { resume_offer_.advance(); }

  void view(ui::View& view) override {
    const std::string invitation = app.input.uses_touch()
                                       ? view.say({"Tap to play", "タップして遊ぶ"})
                                       : view.say({"Click to play", "クリックして遊ぶ"});
    gfx::Rect area = view.safe_area.inset(ui::gap);
    if (!resume_offer_.empty()) resume_offer_.view(view, area.cut_top(ui::row_height, ui::gap));
    gfx::Rect column = area.inset(ui::gap).centred(340, 400);
    draw_logo(view, column.cut_top(25, ui::gap));
    const gfx::Rect prompt = column.cut_bottom(ui::row_height, ui::gap).centred(240, 52);
    const gfx::Rect blurb = column.cut_bottom(ui::touch_size);
    ui::heading(view, column.cut_bottom(ui::title_line), view.say(entry_.mode.title));
    ui::label(view, blurb, view.say(entry_.mode.blurb),
              {ui::note_text, view.theme.muted, gfx::Weight::regular, gfx::Align::centre, true});
    const float side = std::min(column.h - ui::gap, 160.0F);
    if (side > 30) entry_.draw_emblem(view, column.centred(side, side));

    view.painter.panel(prompt, ui::corner, gfx::blend(view.theme.accent, gfx::black, 0.16F));
    view.painter.text(
        prompt, invitation,
        {ui::subtitle_text, view.theme.on_accent, gfx::Weight::bold, gfx::Align::centre});
    // The whole frame is the button.
    view.add({{.id = "start",
               .role = ui::Role::button,
               .name = invitation,
               .rect = area.inset(-ui::gap)},
              [this] { app.go(game_); }});
  }

 private:
  const ModeEntry& entry_;
  Address game_;
  ResumeOffer resume_offer_{app, interaction(), &entry_};
};

}  // namespace

ScreenPtr embed_screen(Context& app, const ModeEntry& entry, const Address& game) {
  return std::make_unique<EmbedScreen>(app, entry, game);
}

}  // namespace tsumeru::app
