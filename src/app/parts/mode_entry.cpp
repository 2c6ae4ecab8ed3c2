#include "app/parts/mode_entry.h"

#include "app/input/prompts.h"
#include "ui/controls.h"

namespace tsumeru::app {
namespace {

class ModeMenu : public Screen {
 public:
  ModeMenu(Context& context, const ModeEntry& entry, FormRows rows, OnDropped on_dropped,
           FormRows picture)
      : Screen(context),
        entry_(entry),
        rows_(std::move(rows)),
        on_dropped_(std::move(on_dropped)),
        picture_(std::move(picture)) {}

  Address address() const override { return address_of(entry_.mode).with("screen", "menu"); }

  void view(ui::View& view) override {
    gfx::Rect body = ui::page(
        view, view.say(entry_.mode.title), [this] { on_back(); }, 480);
    if (view.safe_area.h > 480)
      draw_menu_legend(view, body.cut_bottom(ui::subtitle_line), app.input);
    view.scroll("options", body, [&](gfx::Rect& column) {
      if (body.h > 560) column.cut_top(ui::body_line);
      if (picture_) {
        picture_(view, column);
      } else if (body.h > 440) {
        entry_.draw_emblem(view, column.cut_top(150, ui::gap).centred(132, 132));
      }
      ui::paragraph(view, column, view.say(entry_.mode.blurb), gfx::Align::centre);
      ui::button(view, column.cut_top(ui::tall_row, ui::margin),
                 {"start", view.say({"Start", "スタート"}),
                  [this] { app.screens.replace(app.screen_at(address_of(entry_.mode))); },
                  ui::Icon::play, true});
      rows_(view, column);
    });
  }

  bool on_file(const store::Entry& file) override {
    if (on_dropped_) on_dropped_(file);
    return on_dropped_ != nullptr;
  }
  bool on_paste(const std::string& text) override { return on_file({"", text}); }

 private:
  const ModeEntry& entry_;
  FormRows rows_;
  OnDropped on_dropped_;
  FormRows picture_;
};

}  // namespace

ScreenPtr mode_menu(Context& app, const ModeEntry& entry, FormRows rows, OnDropped on_dropped,
                    FormRows picture) {
  return std::make_unique<ModeMenu>(app, entry, std::move(rows), std::move(on_dropped),
                                    std::move(picture));
}

}  // namespace tsumeru::app
