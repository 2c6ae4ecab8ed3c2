#include "app/core/menu_sounds.h"
#include "app/core/preferences.h"
#include "app/shell/settings/backup.h"
#include "app/shell/settings/screens.h"
#include "ui/controls.h"

namespace tsumeru::app {
namespace {

class SettingsScreen : public Screen {
 public:
  using Screen::Screen;

  Address address() const override { return {{"screen", "settings"}}; }

  void view(ui::View& view) override {
    const gfx::Rect body = ui::page(view, view.say({"Settings", "設定"}), [this] { on_back(); });
    view.scroll("settings", body, [&](gfx::Rect& column) {
      const auto row = [&column] { return column.cut_top(ui::row_height, ui::snug_gap); };
      ui::button_row(
          view, row(), ui::snug_gap,
          {link(view, "controls", controls_title), link(view, "handling", handling_title)});
      ui::button_row(view, row(), ui::snug_gap,
                     {link(view, "looks", looks_page_title), link(view, "figures", figures_title)});
      view_volume(view, row(), "volume", {"Volume", "音量"}, preference::volume);
      view_volume(view, row(), "music-volume", {"Music", "音楽"}, preference::music_volume);
      view_volume(view, row(), "effects-volume", {"Effects", "効果音"}, preference::effects_volume);
      ui::choice(view, row(), "language", view.say({"Language", "言語"}), {"English", "日本語"},
                 static_cast<int>(view.language),
                 [this](int value) { app.set_language(static_cast<Language>(value)); });
      ui::choice(view, row(), "motion", view.say({"Flash and motion", "点滅と動き"}),
                 {view.say({"Automatic", "自動"}), view.say({"Reduced", "控えめ"}),
                  view.say({"Full", "すべて"})},
                 app.settings.get(preference::motion),
                 [this](int value) { app.settings.set(preference::motion, value); });
      ui::choice(view, row(), "touch", view.say({"On a touch screen", "タッチ操作"}),
                 {view.say({"Buttons", "ボタン"}), view.say({"Swipes", "スワイプ"})},
                 app.settings.get(preference::swipes),
                 [this](int value) { app.settings.set(preference::swipes, value); });
      view_backup(view, column);
    });
  }

  bool on_file(const store::Entry& file) override {
    import_backup(app, file);
    return true;
  }

 private:
  ui::Button link(const ui::View& view, const char* screen, const Text& name) {
    return {screen, view.say(name), [this, screen] { app.go({{"screen", screen}}); }};
  }

  void view_backup(ui::View& view, gfx::Rect& column) {
    column.cut_top(ui::gap);
    ui::paragraph(
        view, column,
        view.say(
            {"A backup holds all your settings and records, to keep or to move to another device.",
             "バックアップには設定と記録がすべて入ります。ほかの端末にも移せます。"}));
    ui::button_row(view, column.cut_top(ui::row_height, ui::gap), ui::snug_gap,
                   {{"export", view.say({"Export", "書き出す"}), [this] { export_backup(app); },
                     ui::Icon::save_file},
                    {"import", view.say({"Import", "読み込む"}), [this] { pick_backup(app); },
                     ui::Icon::open_file}});
  }

  void view_volume(ui::View& view, const gfx::Rect& row, const std::string& id, const Text& name,
                   const Setting& setting) {
    const auto set = [this, &setting](int percent) {
      app.settings.set(setting, percent);
      app.apply_volumes();
      &setting == &preference::music_volume ? app.jukebox.give_sample(app.now)
                                            : app.speaker.play(sound::menu_move);
    };
    const int volume = app.settings.get(setting);
    ui::slider(view, row,
               {id, view.say(name), volume, 0, 100, set, std::to_string(volume) + "%", 5});
  }
};

}  // namespace

ScreenPtr settings_screen(Context& app) { return std::make_unique<SettingsScreen>(app); }

}  // namespace tsumeru::app
