#include "app/parts/game/pause_screen.h"

#include "app/parts/tools.h"

namespace tsumeru::app {
namespace {

class PauseScreen : public Screen {
 public:
  PauseScreen(Context& context, PauseOptions options)
      : Screen(context), options_(std::move(options)) {
    app.notices.announce(title);
  }

  bool is_overlay() const override { return true; }

  void view(ui::View& view) override {
    std::vector<ui::Button> buttons{
        {"resume", view.say({"Resume", "つづける"}), {}, ui::Icon::play, true},
        {"restart", view.say(title_of(Action::restart)), options_.restart, ui::Icon::restart}};
    for (ui::Button& button : options_.more_buttons(view)) buttons.push_back(std::move(button));
    buttons.push_back({"quit", view.say({"Quit", "やめる"}), options_.quit, ui::Icon::home});

    const std::size_t rows = buttons.size() + (app.can.opens_settings ? 1 : 0);
    gfx::Rect inside =
        ui::dialog(view, {width, ui::title_line + rows * (ui::row_height + ui::gap)});
    ui::heading(view, inside.cut_top(ui::title_line, ui::gap), view.say(title));
    for (ui::Button& button : buttons) {
      button.on_activate = after_closing(button.on_activate);
      ui::button(view, inside.cut_top(ui::row_height, ui::gap), std::move(button));
    }
    if (!app.can.opens_settings) return;
    view_tool_row(
        view, inside,
        std::array{way_to(view, "looks", {"Colours and looks", "色と見た目"}, ui::Icon::blocks),
                   way_to(view, "settings", {"Settings", "設定"}, ui::Icon::settings)});
  }

  bool on_intent(const Intent& intent) override {
    if (intent.presses_in_menu(Action::restart)) after_closing(options_.restart)();
    if (intent.presses_in_menu(Action::pause)) app.screens.close();
    return intent.presses_in_menu(Action::restart) || intent.presses_in_menu(Action::pause);
  }

  void on_history_back() override { after_closing(options_.quit)(); }

  bool on_paste(const std::string& text) override {
    // The game may open a screen of its own, so this one must close first.
    app.screens.close();
    if (options_.paste(text)) return true;
    app.screens.open(std::make_unique<PauseScreen>(app, options_));
    return false;
  }

 private:
  static constexpr Text title{"Paused", "一時停止中"};
  static constexpr float width = 250;

  Tool way_to(const ui::View& view, const char* screen, const Text& name, ui::Icon icon) {
    const Address address{{"screen", screen}};
    return {{screen, view.say(name), [this, address] { app.go(address); }, icon}};
  }

  ui::Handler after_closing(const ui::Handler& handler) {
    return [this, handler] {
      app.screens.close();
      if (handler) handler();
    };
  }

  PauseOptions options_;
};

}  // namespace

ScreenPtr pause_screen(Context& app, PauseOptions options) {
  return std::make_unique<PauseScreen>(app, std::move(options));
}

}  // namespace tsumeru::app
