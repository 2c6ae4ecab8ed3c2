#include "app/falling/solo_screen.h"

#include "app/core/preferences.h"
#include "app/falling/legend.h"
#include "app/replay/replays.h"

namespace tsumeru::app {
namespace {

bool has_no_end(const blocks::Rules& rules) { return rules.forgives_top_out; }

/// An endless Marathon is ranked apart from one of 150 lines.
std::string variant_of(const Mode& mode, const blocks::Rules& rules) {
  return mode.name == "marathon" && rules.goal_lines == 0 ? "endless" : "";
}

std::vector<Figure> more_figures_of(const blocks::Game& game) {
  const blocks::Stats& stats = game.stats();
  const Figure quads{"quads", {"Quads", "クアッド"}, stats.quads};
  const Figure pieces{"pieces", {"Pieces", "ピース"}, stats.pieces};
  const Figure level{"level", {"Level", "レベル"}, stats.level};
  const Figure spins{"spins", {"T-spins", "Tスピン"}, stats.spins};
  if (game.rules().drum) {
    return {level,
            {"gates", {"Gate clears", "ゲート消し"}, game.drum().gate_clears},
            {"turns", {"Full turns", "回転数"}, game.drum().full_turns}};
  }
  if (game.rules().style == blocks::Style::classic) return {level, pieces, quads};
  return {game.rules().levelling == blocks::Levelling::fixed ? pieces : level, quads, spins};
}

}  // namespace

SoloScreen::SoloScreen(Context& context, const Mode& mode, play::Round round)
    : RoundScreen(context),
      mode_(mode),
      round_(std::move(round)),
      player_(preference::handling(app.saves)),
      touch_pad_([this](const Intent& intent) { on_intent(intent); }) {}

SoloScreen::SoloScreen(Context& context, const Mode& mode, const blocks::Rules& rules)
    : SoloScreen(context, mode,
                 play::Round({.rules = rules, .seed = context.game_seed(), .lead_in = lead_in})) {
  start_clock(-lead_in);
}

SoloScreen::SoloScreen(Context& context, const Mode& mode, const Unfinished& game)
    : SoloScreen(context, mode, play::round_of(game.replay.tracks.front())) {
  resume_clock(game);
}

std::optional<play::Replay> SoloScreen::unfinished_game() const {
  if (is_finished_ || round_.game().stats().pieces == 0) return std::nullopt;
  return play::Replay{.mode = std::string(mode_.name), .tracks = {play::track_of(round_)}};
}

void SoloScreen::restart() {
  round_ =
      play::Round({.rules = round_.game().rules(), .seed = app.game_seed(), .lead_in = lead_in});
  player_.start(round_, preference::handling(app.saves));
  feedback_.clear();
  is_finished_ = false;
  start_clock(-lead_in);
}

void SoloScreen::on_uncovered() {
  player_.start(round_, preference::handling(app.saves));
  RoundScreen::on_uncovered();
}

void SoloScreen::run_to(Micros time) {
  if (!is_finished_) play::run_to(time, round_, player_.controller());
  feedback_.take(app, round_.take_events(), time);
  if (round_.game().is_over() && !is_finished_) finish();
}

Micros SoloScreen::next_deadline() const {
  return is_finished_ ? never : play::next_deadline(round_, player_.controller());
}

Micros SoloScreen::elapsed() const {
  const blocks::Game& game = round_.game();
  return game.now() + (blocks::is_race(game.rules()) && game.now() > 0 ? clock().stalled() : 0);
}

void SoloScreen::finish() {
  is_finished_ = true;
  const blocks::Game& game = round_.game();
  store::Record record = record_of(app, mode_.name, game, elapsed());
  record.variant = variant_of(mode_, game.rules());
  Results results = save_result(app, std::move(record), game.outcome());
  results.more_figures = more_figures_of(game);
  add_replay(app, results, {.tracks = {play::track_of(round_)}, .stalled = clock().stalled()});
  results.play_again = [this] { restart(); };
  app.screens.open(results_screen(app, std::move(results)));
}

std::vector<ui::Button> SoloScreen::more_pause_buttons(const ui::View& view) {
  if (!has_no_end(round_.game().rules())) return {};
  return {{"finish", view.say({"Finish", "ここで終える"}), [this] { finish(); }, ui::Icon::tick}};
}

void SoloScreen::view(ui::View& view) {
  const blocks::Snapshot snapshot = round_.game().snapshot();
  const blocks::Rules& rules = snapshot.rules;
  gfx::Rect area = view.safe_area.inset(view.is_upright() || view.safe_area.h < 500 ? 5 : 14);
  if (app.input.uses_touch()) touch_pad_.view(view, area, rules.hold, rules.half_turns);
  Field field = lay_out_with_legend(view, area, rules, app.input, prompts_for(rules));

  const std::string title = view.say(mode_.title);
  ui::heading(view, field.top_left.cut_top(ui::touch_size), title,
              field.is_narrow() ? gfx::Align::centre : gfx::Align::left,
              field.is_narrow() ? 13 : 20);
  add_surface(view, field.well.whole(), title);
  add_pause_button(view, field.top_right);
  paint_field(view, field, {snapshot, feedback_.recent(), clock().now()},
              readouts_of(view, snapshot, elapsed()));
  paint_ready_go(view, field.well, view.say(mode_.blurb));
  keep_drawing(view, feedback_.is_moving(snapshot) || (blocks::is_race(rules) && !is_over()));
}

ScreenPtr resume_solo(Context& app, const Mode& mode, const Unfinished& game) {
  if (game.replay.tracks.front().claimed.outcome != blocks::Outcome::playing) return nullptr;
  return std::make_unique<SoloScreen>(app, mode, game);
}

}  // namespace tsumeru::app
