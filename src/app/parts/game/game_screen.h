#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/input/prompts.h"
#include "app/input/touch_pad.h"
#include "app/parts/game/autosave.h"
#include "app/parts/game/opponents.h"
#include "app/parts/game/results_screen.h"
#include "app/parts/game/soundtrack.h"
#include "app/parts/well/feedback.h"
#include "app/parts/well/well_layout.h"
#include "play/session.h"

namespace tsumeru::app {

/// A person's controls, with the handling that they have chosen.
std::unique_ptr<play::Controller> player_hands(Context& app);
play::Seat player_seat(Context& app, play::Round round);
/// A session with that one seat. `resumed` is the stored game that the round came from.
play::Session solo_session(Context& app, play::SessionOptions options, play::Round round,
                           const Unfinished* resumed = nullptr);

/// The safe area, less a margin that suits its size.
gfx::Rect play_area(const ui::View& view);

/// Draws a session and passes it input. It also stores the game, as it goes and when it ends.
class GameScreen : public Screen {
 public:
  Address address() const override;
  std::optional<Music> music() const override { return music_of(session); }
  bool is_in_play() const override {
    return session.options().mode != nullptr && !session.is_over() && !session.clock().is_paused();
  }
  void advance(Micros now) override;
  Micros end_frame(Micros now) override;
  bool work() override { return session.think(); }
  bool on_intent(const Intent& intent) override;
  void on_back() override { pause(); }
  void on_interrupted() override { is_live() ? session.release_keys() : pause(); }
  void on_covered() override;
  void on_uncovered() override;
  void on_closing() override;

 protected:
  /// A game that was `resumed` opens paused.
  GameScreen(Context& context, play::Session played, const Unfinished* resumed = nullptr,
             std::unique_ptr<Opponents> played_against = nullptr);

  /// By default every device steers the first seat.
  virtual void steer(const Intent& intent) { steer_seat(0, intent); }
  /// By default, the same game with new pieces, or against a ghost with the same.
  virtual void restart();
  virtual void pause();
  /// What has just happened at the first seat.
  virtual void on_events(const blocks::Events& /*events*/) {}
  /// Adds the mode's own figures to the results, and to their record before it is stored.
  virtual void describe(Results& /*results*/) {}
  /// What the mode keeps in the replay's `extra`.
  virtual std::string mode_bytes() const { return {}; }
  /// What the mode's `resume` needs; nothing if there is no game worth resuming.
  virtual std::optional<play::Replay> unfinished_game() const { return session.unfinished(); }
  /// The figures beside the first seat's well.
  virtual std::vector<ui::Readout> readouts(ui::View& view) const;
  /// For the pause menu, between Restart and Quit. The menu closes before they act.
  virtual std::vector<ui::Button> more_pause_buttons(const ui::View& /*view*/) { return {}; }

  /// Others play by the same clock, so it can't pause or restart.
  bool is_live() const { return session.options().is_refereed; }
  void steer_seat(int seat, const Intent& intent);
  /// Plays, shows and stores whatever the session has done. It follows each input by itself.
  void catch_up();
  void autosave();
  /// For a game that has no end of its own.
  ui::Button finish_button(const ui::View& view);

  /// Paints the touch pad or the legend, the title, the pause button and the first seat's game.
  /// It leaves `headroom` free at the top of the play area.
  WellLayout view_game(ui::View& view, const std::string& title, float headroom = 0);

  // Its parts, for other layouts.
  /// It comes before all else.
  void view_backdrop(ui::View& view) const;
  /// The controls that the player hasn't yet shown that they know. A pause brings them all back.
  std::vector<Prompt> prompts(ui::View& view) const;
  /// It cuts its room off `area`.
  void view_touch_pad(ui::View& view, gfx::Rect& area);
  /// What the touch pad leaves free above itself; empty if nothing.
  gfx::Rect free_corner() const {
    return app.input.uses_touch() ? touch_pad.corner() : gfx::Rect{};
  }
  void view_opponents(ui::View& view, const gfx::Rect& room, const Well& own);
  void view_well(ui::View& view, WellLayout& layout, const std::string& title,
                 const std::vector<ui::Readout>& readouts);
  /// Declares the play area, which keeps the focus.
  void add_surface(ui::View& view, const gfx::Rect& rect, const std::string& name,
                   ui::Role role = ui::Role::surface);
  void add_pause_button(ui::View& view, const gfx::Rect& corner);
  /// "Ready" and "Go" over the well, with what the game asks of the player.
  void paint_ready_go(ui::View& view, const Well& well, const std::string& goal) const;
  /// It also asks for frames: every one while something moves, and otherwise as the seconds tick.
  Scene scene_of(ui::View& view, int seat) const;

  play::Session session;
  /// Null unless they play from elsewhere.
  std::unique_ptr<Opponents> opponents;
  /// By seat.
  std::vector<Feedback> feedback;
  TouchPad touch_pad{app.now, [this](const Intent& intent) { on_intent(intent); }};

 private:
  WellLayout lay_out_with_opponents(ui::View& view, gfx::Rect area, gfx::Rect& room) const;
  void give_up_and_restart();
  void quit();
  void conclude(play::Finished finished);
  void leave_to_other_window();

  Autosave autosave_{app, while_open([this] { leave_to_other_window(); })};
  Alerts alerts_;
  /// On the host's clock.
  Micros next_autosave_ = app.now;
  bool has_begun_ = false;
  bool opens_paused_;
};

}  // namespace tsumeru::app
