#include "app/parts/figures/live_figures.h"
#include "app/shell/settings/screens.h"
#include "ui/controls.h"

namespace tsumeru::app {
namespace {

class FiguresScreen : public Screen {
 public:
  using Screen::Screen;

  Address address() const override { return {{"screen", "figures"}}; }

  void view(ui::View& view) override {
    const gfx::Rect body = ui::page(view, view.say(figures_title), [this] { on_back(); });
    view.scroll("figures", body, [&](gfx::Rect& column) {
      for (const LiveFigure* figure : live::all) {
        const Setting& setting = figure->setting;
        ui::toggle(view, column.cut_top(ui::row_height, ui::hair_gap), std::string(setting.name),
                   view.say(figure->title), app.settings.is_on(setting),
                   [this, &setting](bool on) { app.settings.set(setting, on ? 1 : 0); });
        ui::paragraph(view, column, view.say(figure->meaning));
      }
    });
  }
};

}  // namespace

ScreenPtr figures_screen(Context& app) { return std::make_unique<FiguresScreen>(app); }

}  // namespace tsumeru::app
