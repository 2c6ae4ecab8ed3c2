#include "app/settings/settings_screen.h"

#include "app/core/menu_sounds.h"
#include "app/core/preferences.h"
#include "ui/controls.h"

namespace tsumeru::app {
namespace {

class SettingsScreen : public Screen {
 public:
  using Screen::Screen;

  void view(ui::View& view) override {
    const gfx::Rect body = ui::page(view, view.say({"Settings", "設定"}), [this] { on_back(); });
    view.scroll("settings", body, [&](gfx::Rect& column) {
      const auto row = [&column] { return column.cut_top(ui::row_height, ui::gap); };
      const int volume = app.saves.get(preference::volume);
      ui::slider(view, row(),
                 {"volume", view.say({"Volume", "音量"}), volume, 0, 100,
                  [this](int value) { set_volume(value); }, std::to_string(volume) + "%", 5});
      ui::choice(view, row(), "language", view.say({"Language", "言語"}), {"English", "日本語"},
                 static_cast<int>(view.language),
                 [this](int value) { app.set_language(static_cast<Language>(value)); });
      ui::toggle(view, row(), "patterns", view.say({"Patterns on pieces", "ピースに模様をつける"}),
                 view.piece_patterns,
                 [this](bool on) { app.saves.set(preference::patterns, on ? 1 : 0); });
      ui::choice(view, row(), "motion", view.say({"Flash and motion", "点滅と動き"}),
                 {view.say({"As the system", "システムに従う"}), view.say({"Reduced", "控えめ"}),
                  view.say({"Full", "すべて"})},
                 app.saves.get(preference::motion),
                 [this](int value) { app.saves.set(preference::motion, value); });
    });
  }

 private:
  void set_volume(int percent) {
    app.saves.set(preference::volume, percent);
    app.speaker.set_volume(percent);
    app.speaker.play(sound::menu_move);
  }
};

}  // namespace

ScreenPtr settings_screen(Context& app) { return std::make_unique<SettingsScreen>(app); }

}  // namespace tsumeru::app
