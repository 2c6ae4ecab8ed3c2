#include "app/parts/game/game_screen.h"

#include "app/parts/game/legend.h"
#include "app/parts/game/pause_screen.h"
#include "app/parts/replay/sharing.h"
#include "app/parts/replay/viewer_screen.h"
#include "app/parts/scenery/backdrop.h"
#include "app/parts/well/callouts.h"
#include "audio/game_sounds.h"
#include "gfx/easing.h"
#include "play/key_controller.h"
#include "play/replay_file.h"

namespace tsumeru::app {
namespace {

constexpr Micros go_time = millis(450);
constexpr Micros autosave_interval = seconds(2);
/// Racers restart all the time, and want nothing kept of a false start.
constexpr Micros longest_false_start = seconds(60);

constexpr Text game_is_kept{"Your game is kept. Continue it from the home screen.",
                            "ゲームを保存しました。ホームからつづけられます。"};

Text title_of(blocks::Outcome outcome) {
  if (blocks::is_defeat(outcome)) return {"Game over", "ゲームオーバー"};
  if (outcome == blocks::Outcome::time_up) return {"Time's up!", "タイムアップ!"};
  if (outcome == blocks::Outcome::playing) return {"Well played", "おつかれさま"};
  return {"Finished!", "クリア!"};
}

}  // namespace

std::unique_ptr<play::Controller> player_hands(Context& app) {
  return std::make_unique<play::Player>([&app] { return preference::handling(app.settings); });
}

play::Seat player_seat(Context& app, play::Round round) {
  play::Seat seat{std::move(round)};
  seat.controller = player_hands(app);
  return seat;
}

play::Session solo_session(Context& app, play::SessionOptions options, play::Round round,
                           const Unfinished* resumed) {
  std::vector<play::Seat> seats;
  seats.push_back(player_seat(app, std::move(round)));
  return {std::move(options), std::move(seats), app.now,
          resumed != nullptr ? resumed->replay.stalled : 0};
}

gfx::Rect play_area(const ui::View& view) {
  return view.safe_area.inset(view.is_upright() || view.safe_area.h < 500 ? ui::tight_gap
                                                                          : ui::wide_gap);
}

GameScreen::GameScreen(Context& context, play::Session played, const Unfinished* resumed,
                       std::unique_ptr<Opponents> played_against)
    : Screen(context),
      session(std::move(played)),
      opponents(std::move(played_against)),
      feedback(session.seats().size()),
      opens_paused_(resumed != nullptr) {
  if (resumed != nullptr) autosave_.take_over(*resumed);
  // One opponent is heard faintly, and a crowd not at all.
  std::fill(feedback.begin() + 1, feedback.end(), Feedback(feedback.size() == 2 ? 0.35F : 0));
}

Address GameScreen::address() const {
  if (opponents && autosave_.id().empty()) return {};
  const play::Mode* mode = session.options().mode;
  if (mode == nullptr)
    return autosave_.id().empty() ? Address{} : Address{{"game", std::string(autosave_.id())}};
  const std::string& variant = session.options().variant;
  return address_of(*mode)
      .with("variant", mode->find_variant(variant) != nullptr ? variant : "")
      .with("game", autosave_.id());
}

void GameScreen::advance(Micros now) {
  if (std::exchange(opens_paused_, false)) pause();
  session.advance(now);
  catch_up();
}

void GameScreen::catch_up() {
  if (opponents) opponents->follow(session);
  play::News news = session.take_news();
  if (news.has_new_game) {
    for (Feedback& one : feedback) one.clear();
    next_autosave_ = app.now;
  }
  if (news.is_ready) audio::GameSounds(app.speaker).ready();
  if (news.is_go) audio::GameSounds(app.speaker).go();
  for (int seat = static_cast<int>(feedback.size()) - 1; seat >= 0; --seat) {
    const blocks::Events events = session.take_events(seat);
    feedback[seat].take(app, events, session.clock().now());
    if (seat == 0) on_events(events);
  }
  if (news.finished) conclude(*std::move(news.finished));
}

void GameScreen::conclude(play::Finished finished) {
  store::Record& record = finished.record;
  record.id = app.new_id();
  record.finished_at = finished.replay.played_at = app.unix_ms();
  if (app.can.has_top_ten) record.variant = booth_variant;
  Results results = results_of(std::move(record), session.game());
  results.title = title_of(session.game().outcome());
  results.graph = graph_of(finished.replay.tracks.front(), session.game());
  results.play_again = [this] { restart(); };
  describe(results);
  if (opponents) opponents->describe(results, session);
  if (const auto* best =
          play::best_of(app.saves.records(), results.record.mode, results.record.variant))
    results.best = *best;

  finished.replay.extra = mode_bytes();
  const store::Entry replay{store::replay_key(results.record), play::encode(finished.replay)};
  offer_replay(app, results, replay, finished.replay.tracks.front());
  // A booth gives one row to a series, since the visitor names it only once.
  const bool has_result = results.record.score > 0 || results.record.completed;
  results.is_recorded = has_result && (session.is_over() || !app.can.has_top_ten);
  offer_sharing(app, results, finished.replay);
  results.is_recorded ? autosave_.finish(results.record, replay) : autosave();
  if (session.is_over()) app.screens.open(results_screen(app, std::move(results)));
  next_autosave_ = app.now;
}

void GameScreen::leave_to_other_window() {
  app.screens.close_from(*this);
  app.notices.warn(Text{"This game was continued or discarded in another window.",
                        "このゲームは別のウィンドウで再開または削除されました。"});
}

Micros GameScreen::end_frame(Micros now) {
  // The first piece is stored at once, so that a reload finds the game.
  const bool has_just_begun =
      !std::exchange(has_begun_, session.game().stats().pieces > 0) && has_begun_;
  if ((now >= next_autosave_ || has_just_begun) && !session.clock().is_paused()) autosave();
  if (!session.clock().is_paused()) alerts_.follow(session, app.speaker);
  return session.end_frame(now);
}

void GameScreen::autosave() {
  next_autosave_ = app.now + autosave_interval;
  std::optional<play::Replay> game = unfinished_game();
  if (game) game->extra = mode_bytes();
  autosave_.keep(std::move(game));
}

bool GameScreen::on_intent(const Intent& intent) {
  if (session.is_over()) return is_live();
  if (intent.presses(Action::pause) ||
      (!intent.action && intent.nav == ui::Nav::back && !intent.button)) {
    pause();
  } else if (intent.presses(Action::restart)) {
    if (!is_live()) give_up_and_restart();
  } else {
    steer(intent);
  }
  app.input.note_use(intent, app.now);
  catch_up();
  return true;
}

void GameScreen::steer_seat(int seat, const Intent& intent) {
  const auto key = intent.action ? key_of(*intent.action) : std::nullopt;
  if (key && session.seats()[seat].controller)
    session.steer(seat, {intent.source, *key, intent.down});
}

void GameScreen::restart() {
  blocks::Setup setup = session.round().setup();
  if (!opponents) setup.seed = app.game_seed();
  session.restart(setup, app.now);
}

void GameScreen::give_up_and_restart() {
  if (session.options().mode != nullptr) {
    const auto has_won = [](const play::Seat& seat) { return seat.wins > 0; };
    const bool is_long = session.elapsed() > longest_false_start ||
                         std::any_of(session.seats().begin(), session.seats().end(), has_won);
    is_long ? autosave() : autosave_.keep(std::nullopt);
    if (!autosave_.id().empty()) app.notices.tell(game_is_kept);
    autosave_.let_go();
  }
  restart();
}

void GameScreen::quit() {
  if (!autosave_.id().empty()) app.notices.tell(game_is_kept);
  app.screens.close();
}

void GameScreen::pause() {
  if (session.is_over() || session.clock().is_paused()) return;
  if (is_live()) return opponents->open_menu();
  on_covered();
  app.screens.open(pause_screen(
      app, {.restart = [this] { give_up_and_restart(); },
            .quit = [this] { quit(); },
            .paste = [this](const std::string& text) { return on_paste(text); },
            .more_buttons = [this](const ui::View& view) { return more_pause_buttons(view); }}));
}

void GameScreen::on_covered() {
  session.pause();
  autosave();
}

/// Saving finds out whether the game is still this window's.
void GameScreen::on_uncovered() {
  session.resume(app.now);
  next_autosave_ = app.now;
}

/// A game that is paused is stored already, and may be another window's by now.
void GameScreen::on_closing() {
  if (!session.clock().is_paused()) autosave();
}

ui::Button GameScreen::finish_button(const ui::View& view) {
  const auto finish = [this] {
    session.finish();
    catch_up();
  };
  return {"finish", view.say({"Finish", "ここで終える"}), finish, ui::Icon::tick};
}

WellLayout GameScreen::view_game(ui::View& view, const std::string& title, float headroom) {
  const blocks::Rules& rules = session.game().rules();
  view_backdrop(view);
  gfx::Rect area = play_area(view);
  if (session.seats().front().controller) view_touch_pad(view, area);
  area.cut_top(headroom);
  gfx::Rect room;
  WellLayout layout = opponents ? lay_out_with_opponents(view, area, room)
                                : lay_out_with_legend(view, area, rules, app.input, prompts(view));
  layout.has_margins = !opponents;
  view_well(view, layout, title, readouts(view));
  view_opponents(view, room, layout.well);
  return layout;
}

WellLayout GameScreen::lay_out_with_opponents(ui::View& view, gfx::Rect area,
                                              gfx::Rect& room) const {
  const blocks::Rules& rules = session.game().rules();
  if (!app.input.uses_touch() && session.seats().front().controller)
    draw_legend_strips(view, area, app.input, prompts(view));
  if (area.w < area.h * 1.3F)
    return lay_out_narrowly(view.painter, area, rules, free_corner(), room);
  const bool is_duel = opponents->count() == 1;
  area = area.centred(area.h * (is_duel ? 1.5F : 2.0F), area.h);
  room = area.cut_right(area.w * (is_duel ? 0.33F : 0.48F), ui::margin);
  return lay_out_well(view.painter, area, rules);
}

void GameScreen::view_opponents(ui::View& view, const gfx::Rect& room, const Well& own) {
  if (opponents)
    opponents->view(view, room, own, session, [&](int seat) { return scene_of(view, seat); });
}

std::vector<ui::Readout> GameScreen::readouts(ui::View& view) const {
  return readouts_of(view, session.game().snapshot(), session.elapsed());
}

void GameScreen::view_backdrop(ui::View& view) const {
  paint_backdrop(view, backdrop_of(session.options().mode, session.game().rules()),
                 scene_of(view, 0), !session.clock().is_paused() && !session.is_over());
}

std::vector<Prompt> GameScreen::prompts(ui::View& view) const {
  const blocks::Rules& rules = session.game().rules();
  const std::vector<Prompt> all = is_live() ? piece_prompts(rules) : prompts_for(rules);
  return session.clock().is_paused() ? all : faded_by_use(view, app.input, all);
}

void GameScreen::view_touch_pad(ui::View& view, gfx::Rect& area) {
  if (!app.input.uses_touch()) return;
  touch_pad.view(view, area, session.game().rules(), app.settings.is_on(preference::swipes));
}

void GameScreen::view_well(ui::View& view, WellLayout& layout, const std::string& title,
                           const std::vector<ui::Readout>& readouts) {
  ui::heading(view, layout.top_left.cut_top(ui::touch_size), title,
              layout.is_narrow() ? gfx::Align::centre : gfx::Align::left,
              layout.is_narrow() ? ui::caption_text : ui::subtitle_text);
  add_surface(view, layout.well.whole(), title);
  paint_well_layout(view, layout, scene_of(view, 0), readouts);
  add_pause_button(view, layout.top_right);
}

void GameScreen::add_surface(ui::View& view, const gfx::Rect& rect, const std::string& name,
                             ui::Role role) {
  view.add(
      {.widget = {.id = "board", .role = role, .name = name, .rect = rect}, .is_default = true});
}

void GameScreen::add_pause_button(ui::View& view, const gfx::Rect& corner) {
  const auto pause_game = [this] {
    interaction().set_focus("board");
    pause();
  };
  ui::button(view, {corner.right() - ui::touch_size, corner.y, ui::touch_size, ui::touch_size},
             {"pause", view.say(is_live() ? Text{"Menu", "メニュー"} : title_of(Action::pause)),
              pause_game, is_live() ? ui::Icon::more : ui::Icon::pause});
  // Players who know other colours look for this before anything else. Lessons and Practice,
  // which have tools of their own, leave it to the pause menu.
  const gfx::Rect beside{corner.x, corner.y, corner.w - ui::touch_size - ui::tight_gap,
                         ui::touch_size};
  if (beside.w < 72 || !app.can.opens_settings || is_live() || session.options().mode == nullptr)
    return;
  const auto choose_colours = [this, pause_game] {
    pause_game();
    app.go({{"screen", "looks"}});
  };
  ui::button(view, beside, {"colours", view.say({"Colours", "色"}), choose_colours});
}

void GameScreen::paint_ready_go(ui::View& view, const Well& well, const std::string& goal) const {
  const Micros time = session.clock().now();
  if (time >= go_time || session.clock().is_paused()) return;
  gfx::Rect rect = well.rect.inset(well.cell / 2, well.rect.h * 0.34F);
  const float size = well.cell * 1.6F;
  const std::string word = time >= 0   ? view.say({"GO!", "スタート!"})
                           : is_live() ? std::to_string(1 + (-time - 1) / seconds(1))
                                       : view.say({"READY", "よーい"});
  const float opacity = 1 - gfx::progress(time, go_time);
  draw_neon_text(view, rect.cut_top(size * 1.5F), word, size,
                 time < 0 ? view.theme.accent : view.theme.highlight, opacity);
  if (time < 0 && !goal.empty()) {
    // Dig's rows would otherwise lie right behind it.
    const gfx::Rect card = rect.cut_top(66);
    view.painter.panel(card, ui::corner, view.theme.ground.faded(0.85F));
    view.painter.text(
        card.inset(ui::tight_gap, 0), goal,
        {ui::note_text, view.theme.text, gfx::Weight::bold, gfx::Align::centre, true});
  }
  view.animate();
}

Scene GameScreen::scene_of(ui::View& view, int seat) const {
  const play::GameClock& clock = session.clock();
  const Scene scene{session.game(seat).snapshot(), feedback[seat].recent(), clock.now(),
                    app.speaker.beat(app.now), seat > 0};
  if (clock.is_paused()) return scene;
  const bool shows_hundredths = blocks::is_race(scene.snapshot.rules) && !session.is_over();
  if (shows_hundredths || feedback[seat].is_moving(scene.snapshot)) view.animate();
  if (!session.is_over()) view.wake_at(clock.to_host((clock.now() / seconds(1) + 1) * seconds(1)));
  return scene;
}

}  // namespace tsumeru::app
