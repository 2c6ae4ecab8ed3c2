#include "app/input/prompts.h"
#include "app/input/touch_pad.h"
#include "app/parts/game/legend.h"
#include "app/parts/game/top_ten.h"
#include "app/parts/scenery/backdrop.h"
#include "app/parts/well/callouts.h"
#include "app/parts/well/feedback.h"
#include "app/shell/booth/booth.h"
#include "app/shell/home/home_screen.h"
#include "app/shell/home/logo.h"
#include "app/shell/home/mode_card.h"
#include "app/shell/routes.h"
#include "play/bot_controller.h"
#include "play/game_clock.h"
#include "play/session.h"

namespace tsumeru::app {
namespace {

/// The two-minute one first.
constexpr std::array booth_modes{&play::modes::ultra, &play::modes::cats, &play::modes::two_pi,
                                 &play::modes::versus};

// The title and the choice of games have the first game's piece and backdrop.
constexpr Music booth_music{"sprint", {.level = audio::layer_levels.back()}};

void paint_booth_backdrop(ui::View& view, const Scene& scene) {
  paint_backdrop(view, backdrop_of(booth_modes.front(), {}), scene, true);
}

class BoothGamesScreen : public Screen {
 public:
  BoothGamesScreen(Context& context, const blocks::Game& demo) : Screen(context), demo_(demo) {}

  std::optional<Music> music() const override { return booth_music; }

  void view(ui::View& view) override {
    paint_booth_backdrop(view, {demo_.snapshot(), no_events_, app.now, app.speaker.beat(app.now)});
    gfx::Rect body = ui::page(
        view, view.say({"Choose a game", "ゲームを選ぼう"}), [this] { on_back(); }, 860);
    if (body.h > 420) draw_menu_legend(view, body.cut_bottom(ui::subtitle_line), app.input);
    const int across = view.is_upright() ? 1 : 2;
    const int rows = (static_cast<int>(booth_modes.size()) + across - 1) / across;
    const gfx::Rect language = body.cut_bottom(ui::touch_size, ui::gap);
    const gfx::Rect grid = body.centred(body.w, rows * 190.0F);
    int place = 0;
    for (const play::Mode* mode : booth_modes) {
      mode_card(
          view,
          grid.row(place / across, rows, ui::wide_gap).column(place % across, across, ui::wide_gap),
          *find_entry(mode->name),
          {.on_activate = [this, mode] { app.go(quickest_way_into(*find_entry(mode->name))); },
           .is_default = place == 0,
           .explains = true});
      ++place;
    }
    language_button(view, language.centred(160, language.h), app);
  }

 private:
  /// The title's game as it was left, which the backdrop goes by.
  const blocks::Game demo_;
  const blocks::Events no_events_;
};

/// A game that plays itself, and ends before its log can grow long.
play::Session demo_session(const Context& app) {
  constexpr blocks::Rules rules{
      .levelling = blocks::Levelling::fixed, .clear_delay_ms = 200, .time_limit_ms = 120'000};
  constexpr int bot_level = 4;
  std::vector<play::Seat> seats;
  seats.push_back({play::Round({.rules = rules, .seed = static_cast<std::uint64_t>(app.unix_ms())}),
                   std::make_unique<play::BotController>(bot::level_of(bot_level))});
  return {{}, std::move(seats), app.now};
}

class BoothTitleScreen : public Screen {
 public:
  using Screen::Screen;

  std::optional<Music> music() const override { return booth_music; }

  void on_uncovered() override {
    app.forget_visitor();
    interaction().set_focus("start");
    start_demo();
  }

  Micros end_frame(Micros now) override {
    demo_.advance(now);
    demo_.end_frame(now);
    feedback_.take(app, demo_.take_events(0), demo_.clock().now());
    if (demo_.game().is_over()) start_demo();
    return never;
  }

  bool work() override { return demo_.think(); }

  void view(ui::View& view) override {
    paint_booth_backdrop(view, scene());
    const std::string invitation = app.input.uses_touch()
                                       ? view.say({"Tap to start", "タップしてスタート"})
                                       : view.say({"Press any button", "ボタンを押してスタート"});
    view.add({.widget = {.id = "start",
                         .role = ui::Role::button,
                         .name = invitation,
                         .rect = view.safe_area},
              .on_activate = [this] { begin(); },
              .is_default = true});
    gfx::Rect area = view.safe_area.inset(ui::margin, ui::wide_gap).centred(1100, 900);
    const bool is_roomy = area.w >= 760 && area.h >= 520;
    gfx::Rect header = area.cut_top(is_roomy ? 64 : ui::touch_size, ui::gap);
    language_button(
        view, header.cut_right(is_roomy ? 130 : 100, ui::gap).centred(130, ui::touch_size), app);
    draw_logo(view, header.cut_left(std::min(header.w, header.h * logo_aspect)));
    draw_neon_text(view, area.cut_bottom(is_roomy ? ui::tall_row : ui::touch_size), invitation,
                   is_roomy ? 34 : 24, view.theme.highlight);

    const std::string title =
        view.say({"Today's best: {}", "今日のベスト: {}"}, booth_modes.front()->title);
    if (view.is_upright()) {
      const float height =
          app.input.uses_touch() ? touch_pad_picture_size.h : std::min(area.h * 0.36F, 200.0F);
      view_controls(view, area.cut_bottom(height, ui::gap));
      paint_demo(view, fit_well(view.painter, area.cut_left(area.w * 0.5F, ui::gap)));
    } else {
      const float side = (area.w - area.h * 0.5F) / 2 - ui::margin;
      view_controls(view, area.cut_left(side).centred(330, 420));
      paint_demo(view, fit_well(view.painter,
                                area.cut_left(area.w - side).inset(ui::margin, ui::tight_gap)));
    }
    view_top_ten(view, area.centred(300, 420), title, top_ten_);
  }

  bool on_key(const ui::KeyInput& key) override {
    const bool is_modifier = key.control || key.alt || key.code == "Tab";
    const bool presses_language = app.input.steers_by_focus() &&
                                  interaction().focus() == "language" &&
                                  (key.code == "Enter" || key.code == "Space");
    if (!key.down || key.repeat || is_modifier || presses_language) return false;
    begin();
    return true;
  }

  bool on_intent(const Intent& intent) override {
    if (intent.down && intent.button) begin();
    return intent.button.has_value();
  }

 private:
  void start_demo() {
    demo_ = demo_session(app);
    feedback_.clear();
    top_ten_ = todays_top_ten(app, booth_modes.front()->name);
  }

  Scene scene() const {
    return {demo_.game().snapshot(), feedback_.recent(), demo_.clock().now(),
            app.speaker.beat(app.now)};
  }

  void paint_demo(ui::View& view, const Well& well) const {
    paint_scene(view, well, scene());
    view.animate();
  }

  void begin() {
    interaction().set_focus("start");
    app.requests.send(SetFullScreen{true});
    app.screens.open(std::make_unique<BoothGamesScreen>(app, demo_.game()));
  }

  void view_controls(ui::View& view, gfx::Rect rect) const {
    if (app.input.uses_touch()) {
      draw_touch_pad_picture(view, rect, app.settings.is_on(preference::swipes));
      return;
    }
    const std::vector<Prompt> prompts = piece_prompts({});
    const float height = std::min(rect.h, prompts.size() * (cap_height + 6));
    const gfx::Rect legend = rect.cut_bottom(height, ui::margin);
    if (rect.h > 60) {
      if (app.input.last_device().kind == Device::Kind::pad) {
        draw_pad_picture(view, rect.centred(260, rect.h));
      } else {
        draw_keys_picture(view, rect.centred(320, rect.h), app.input);
      }
    }
    draw_legend(view, legend.centred(190, legend.h), app.input, prompts);
  }

  play::Session demo_ = demo_session(app);
  Feedback feedback_{0};
  std::vector<store::Record> top_ten_ = todays_top_ten(app, booth_modes.front()->name);
};

}  // namespace

ScreenPtr booth_title_screen(Context& app) { return std::make_unique<BoothTitleScreen>(app); }

}  // namespace tsumeru::app
