#include "app/modes/versus/versus_screen.h"

#include "app/modes/versus/rivals.h"
#include "app/parts/figures/live_figures.h"
#include "app/parts/game/attacks.h"
#include "app/parts/game/game_screen.h"
#include "app/parts/game/legend.h"
#include "app/parts/well/callouts.h"
#include "play/bot_controller.h"

namespace tsumeru::app {
namespace {

/// A longer series shows its wins as a number.
constexpr int most_stars = 5;

Message name_of_side(int bot_level, int side) {
  if (bot_level == 0) return {{"{}P", "{}P"}, side + 1};
  return side == 0 ? Message(Text{"You", "あなた"}) : name_of_rival(bot_level);
}

play::Session versus_session(Context& app, const Series& series, const Unfinished* resumed) {
  const play::Round fresh(
      {.rules = series.rules.rules, .seed = app.game_seed(), .lead_in = play::lead_in});
  std::vector<play::Seat> seats;
  for (const int side : {0, 1}) {
    seats.push_back(player_seat(
        app, resumed != nullptr ? play::round_of(resumed->replay.tracks[side]) : fresh));
    seats.back().name = name_of_side(series.bot_level, side).in(app.language());
    seats.back().wins = series.seats[side].wins;
  }
  if (series.has_bot())
    seats.back().controller = std::make_unique<play::BotController>(series.bot());
  return {{&play::modes::versus, series.variant(), series.wins_needed}, std::move(seats), app.now};
}

class VersusScreen : public GameScreen {
 public:
  VersusScreen(Context& context, const Series& series, const ControlsPair& controls,
               const Unfinished* resumed = nullptr)
      : GameScreen(context, versus_session(context, series, resumed), resumed),
        series_(series),
        controls_(controls) {
    if (!has_bot()) feedback[1] = Feedback();
  }

  void advance(Micros now) override {
    GameScreen::advance(now);
    for (LiveFigures& figures : figures_) figures.follow(session);
  }

  /// The halves of a shared keyboard have keys of their own.
  bool on_key(const ui::KeyInput& key) override {
    for (int side = 0; side < 2 && !session.is_over(); ++side) {
      if (controls_[side].keys == Controls::Keys::all) continue;
      const auto action = bindings_of(controls_[side], app.input).action_for(key.code);
      if (!action) continue;
      if (!key.repeat)
        steer_seat(side, {.source = hash_of(*action), .down = key.down, .action = action});
      catch_up();
      return true;
    }
    return false;
  }

  bool on_intent(const Intent& intent) override {
    // With two people, neither may throw the other's game away with one press.
    return (!has_bot() && intent.presses(Action::restart)) || GameScreen::on_intent(intent);
  }

  void view(ui::View& view) override {
    view_backdrop(view);
    gfx::Rect area = play_area(view);
    if (has_bot()) view_touch_pad(view, area);
    const bool has_room_for_both = !has_bot() || area.w > area.h * 1.3F;
    area = area.centred(area.h * 1.9F, area.h);
    view_legends(view, area);
    add_surface(view, area, view.say(play::modes::versus.title));
    const std::array wells =
        has_room_for_both ? view_side_by_side(view, area) : view_with_small_rival(view, area);
    attacks_.paint(view, wells, session.clock().now());
  }

 private:
  bool has_bot() const { return series_.has_bot(); }
  int wins(int side) const { return session.seats()[side].wins; }

  /// A pad that was plugged in again, in whatever slot, takes the seat that has lost its own.
  void seat_stray_pad(Device pad) {
    if (pad.kind != Device::Kind::pad || controls_[0].device == pad || controls_[1].device == pad)
      return;
    for (Controls& controls : controls_) {
      if (app.input.is_connected(controls.device)) continue;
      controls.device = pad;
      return;
    }
  }

  void steer(const Intent& intent) override {
    seat_stray_pad(intent.device);
    for (int side = 0; side < 2; ++side) {
      if (has_bot() ? side == 0 : controls_[side] == Controls{intent.device})
        steer_seat(side, intent);
    }
  }

  void on_events(const blocks::Events& /*events*/) override { attacks_.follow(session); }

  void restart() override { session.restart(session.next_setup(), app.now); }

  std::string mode_bytes() const override {
    Series series = series_;
    for (const int side : {0, 1}) series.seats[side] = {wins(side), controls_[side]};
    return encode(series);
  }

  void describe(Results& results) override {
    series_.describe(results.record);
    if (!session.is_over())
      return app.notices.announce({{"{} to {}", "{} 対 {}"}, wins(0), wins(1)});
    const int winner = *session.winner();
    const Message verdict =
        has_bot() && winner == 0
            ? Message(Text{"You win", "あなたの勝ち"})
            : Message({"{} wins", "{}の勝ち"}, name_of_side(series_.bot_level, winner));
    results.title = {{"{}, {}–{}", "{} {}–{}"}, verdict, wins(0), wins(1)};
    const blocks::Stats& stats = session.game().stats();
    if (has_bot()) {
      const auto paint_face = [level = series_.bot_level, winner](ui::View& view,
                                                                  const gfx::Rect& rect) {
        paint_rival(view, rect, level, winner == 0 ? cats::Mood::sad : cats::Mood::happy, 0);
      };
      results.paint_emblem = paint_face;
      results.figures.insert(results.figures.end(),
                             {{"attack", {"Attack", "攻撃"}, stats.attack},
                              {"quads", {"Quads", "クアッド"}, stats.quads},
                              {"spins", {"T-spins", "Tスピン"}, stats.spins}});
      return;
    }
    const blocks::Stats& second = session.game(1).stats();
    results.title = verdict;
    results.is_ranked = false;
    results.headline = {
        "series", {"Games", "勝ち数"}, winner + 1, fmt::format("{}–{}", wins(0), wins(1))};
    results.figures = {{"score", {"1P score", "1P スコア"}, stats.score},
                       {"lines", {"1P lines", "1P ライン"}, stats.lines},
                       {"attack", {"1P attack", "1P 攻撃"}, stats.attack},
                       {"opponent-score", {"2P score", "2P スコア"}, second.score},
                       {"opponent-lines", {"2P lines", "2P ライン"}, second.lines},
                       {"opponent-attack", {"2P attack", "2P 攻撃"}, second.attack}};
  }

  void view_legends(ui::View& view, gfx::Rect& area) const {
    if (has_bot()) {
      if (!app.input.uses_touch()) draw_legend_strips(view, area, app.input, prompts(view));
      return;
    }
    // Each person's keys go once they have placed a few pieces with them.
    constexpr int pieces_to_learn = 12;
    float height = area.h;
    for (const int side : {0, 1}) {
      gfx::Rect half = area.column(side, 2);
      const int left = session.clock().is_paused()
                           ? pieces_to_learn
                           : pieces_to_learn - session.game(side).stats().pieces;
      view.painter.faded(std::clamp(left / 4.0F, 0.0F, 1.0F), [&] {
        draw_legend_strips(view, half, prompt_source_of(controls_[side], app.input),
                           piece_prompts(session.game().rules()));
      });
      height = std::min(height, half.h);
    }
    area.h = height;
  }

  std::array<Well, 2> view_side_by_side(ui::View& view, const gfx::Rect& area) {
    std::array<WellLayout, 2> layouts;
    for (const int side : {0, 1}) {
      WellLayout& layout = layouts[side];
      layout = lay_out_well(view.painter, area.column(side, 2, ui::margin), session.game().rules());
      view_side(view, layout, side);
    }
    add_pause_button(view, layouts[1].top_right);
    view_face(view, layouts[1].right.inset(-ui::gap, 0));
    return {layouts[0].well, layouts[1].well};
  }

  std::array<Well, 2> view_with_small_rival(ui::View& view, const gfx::Rect& area) {
    const blocks::Rules& rules = session.game().rules();
    gfx::Rect corner;
    WellLayout layout = lay_out_narrowly(view.painter, area, rules, free_corner(), corner);
    view_side(view, layout, 0);
    add_pause_button(view, layout.top_right);
    const gfx::Rect head = {corner.x, corner.y, corner.w, ui::tall_row};
    // The name and the face stand in the sky over the well.
    corner.cut_top(ui::subtitle_line);
    const Well small = fit_well(view.painter, corner.inset(ui::tight_gap, 0), rules.width,
                                layout.well.echo_columns);
    gfx::Rect row{head.x, small.rect.y - ui::tight_gap - ui::row_height, head.w, ui::row_height};
    view_face(view, row.cut_left(ui::touch_size));
    view_name(view, row.inset(0, ui::hair_gap), 1);
    paint_scene(view, small, scene_of(view, 1));
    return {layout.well, small};
  }

  void view_face(ui::View& view, const gfx::Rect& rect) const {
    if (!has_bot()) return;
    paint_rival(view, rect, series_.bot_level, attacks_.mood_of_rival(session),
                app.speaker.beat(app.now));
  }

  void view_side(ui::View& view, WellLayout& layout, int side) {
    const Scene scene = scene_of(view, side);
    layout.id_prefix = side == 0 ? "" : "opponent-";
    paint_well_layout(view, layout, scene, readouts_at(view, scene.snapshot, side));
    view_name(view, layout.top_left.cut_top(ui::touch_size), side);
    paint_ready_go(view, layout.well,
                   view.say({"Clear lines to send rows. First to {} wins.",
                             "ラインを消して\n相手に送ろう。{}本先取。"},
                            series_.wins_needed));
    if (session.is_game_over()) view_verdict(view, layout.well, side);
  }

  /// The attack takes the place of the clock, unless that is running out.
  std::vector<ui::Readout> readouts_at(const ui::View& view, const blocks::Snapshot& snapshot,
                                       int side) const {
    std::vector<ui::Readout> readouts = readouts_of(view, snapshot, snapshot.time);
    if (snapshot.rules.time_limit_ms == 0) readouts.pop_back();
    readouts.push_back(readout_of(view, {"attack", {"Attack", "攻撃"}, snapshot.stats.attack}));
    figures_[side].add_to(readouts, view, session, side == 1 && has_bot());
    return readouts;
  }

  /// With a star for each win.
  void view_name(ui::View& view, gfx::Rect rect, int side) const {
    const std::string name = view.say_message(name_of_side(series_.bot_level, side));
    view.add({{.id = side == 0 ? "wins" : "opponent-wins",
               .role = ui::Role::readout,
               .name = view.say({"{}: wins", "{}: 勝ち数"}, name),
               .value = std::to_string(wins(side)),
               .rect = rect}});
    view.painter.text(rect.cut_top(ui::note_line), name,
                      {rect.w < 80 ? ui::caption_text : ui::body_text,
                       side == 0 ? view.theme.highlight : view.theme.accent, gfx::Weight::heavy,
                       gfx::Align::centre});
    const int needed = series_.wins_needed;
    if (needed > most_stars) {
      view.painter.text(rect, fmt::format("★ {}/{}", wins(side), needed),
                        {ui::caption_text, view.theme.gold, gfx::Weight::bold, gfx::Align::centre});
      return;
    }
    for (int win = 0; win < needed; ++win) {
      ui::draw_icon(view.painter, ui::Icon::star,
                    rect.centred(21.0F * needed, 18).column(win, needed),
                    win < wins(side) ? view.theme.gold : view.theme.border);
    }
  }

  void view_verdict(ui::View& view, const Well& well, int side) const {
    const std::optional<int> winner = session.winner();
    const Text verdict = !winner          ? Text{"DRAW", "引き分け"}
                         : winner == side ? Text{"WIN", "勝ち"}
                                          : Text{"LOSE", "負け"};
    paint_verdict(view, well, view.say(verdict),
                  winner == side ? view.theme.gold : view.theme.warning);
  }

  /// As it began. The session has the wins.
  const Series series_;
  ControlsPair controls_;
  Attacks attacks_;
  std::array<LiveFigures, 2> figures_{LiveFigures(app, 0), LiveFigures(app, 1)};
};

}  // namespace

ScreenPtr versus_screen(Context& app, const Series& series, const ControlsPair& controls) {
  return std::make_unique<VersusScreen>(app, series, controls);
}

/// Two people join again first, since their pads may now be in other slots.
ScreenPtr resume_versus(Context& app, const play::Mode& /*mode*/, const Unfinished& game) {
  const std::optional<Series> series = decode_series(game.replay.extra);
  if (!series || game.replay.tracks.size() != 2) return nullptr;
  const auto resume = [&app, series, game](const ControlsPair& controls) {
    return std::make_unique<VersusScreen>(app, *series, controls, &game);
  };
  return series->has_bot() ? resume({})
                           : join_screen(app, series->rules.rules, resume, series->seats);
}

}  // namespace tsumeru::app
