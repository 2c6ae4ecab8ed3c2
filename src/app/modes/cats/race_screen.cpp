#include "app/modes/cats/arrangement.h"
#include "app/modes/cats/scenery.h"
#include "app/modes/cats/screens.h"
#include "app/modes/cats/table_screen.h"
#include "ui/controls.h"

namespace tsumeru::app::cats {
namespace {

class RaceScreen : public TableScreen {
 public:
  RaceScreen(Context& context, const pack::Stage& stage, Race race)
      : TableScreen(context, Album::load(context), attempt_, Nook::carton),
        attempt_(fresh_packing(stage)),
        race_(std::move(race)) {}

  void view(ui::View& view) override {
    const Areas areas = begin_view(view, view.say({"Packing race", "早づめ競争"}));
    add_cats_left(view, attempt_);
    if (const Micros wait = race_.starts_at - view.now; wait > 0) {
      view.wake_at(view.now + (wait - 1) % seconds(1) + 1);
      return view_card(view, view.safe_area, std::to_string(1 + (wait - 1) / seconds(1)));
    }
    if (is_on()) {
      view_status(view, areas.status, {{race_.standings()}});
      view_tray_and_tools(view, areas);
      view_legend(view, areas.legend, false);
    } else {
      view_card(view, areas.tray, view.say_message(race_.verdict()));
      view.animate();
    }
    table_view.box(view, areas.box);
    table_view.overlay(view);
  }

  Micros end_frame(Micros now) override {
    return now < race_.starts_at ? never : TableScreen::end_frame(now);
  }

  bool on_intent(const Intent& intent) override {
    return is_on() && TableScreen::on_intent(intent);
  }
  bool on_key(const ui::KeyInput& key) override { return is_on() && TableScreen::on_key(key); }
  bool on_wheel(const ui::WheelInput& wheel) override {
    return is_on() && TableScreen::on_wheel(wheel);
  }

 private:
  bool is_on() const { return app.now >= race_.starts_at && race_.verdict().empty(); }

  static void view_card(ui::View& view, const gfx::Rect& room, const std::string& words) {
    const gfx::Rect card = room.centred(320, 120);
    paint_blanket(view, card);
    ui::heading(view, card.inset(ui::margin), words, gfx::Align::centre, ui::title_line);
  }

  void on_rearranged() override {
    race_.on_move(attempt_.packing);
    if (attempt_.packing.is_won()) celebrate();
  }

  void leave() override { race_.open_menu(); }

  Attempt attempt_;
  Race race_;
};

}  // namespace

ScreenPtr race_screen(Context& app, const pack::Stage& stage, Race race) {
  return std::make_unique<RaceScreen>(app, stage, std::move(race));
}

}  // namespace tsumeru::app::cats
