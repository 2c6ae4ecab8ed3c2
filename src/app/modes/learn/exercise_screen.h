#pragma once

#include "app/modes/learn/course.h"
#include "app/parts/game/game_screen.h"
#include "app/parts/study/coach_card.h"

namespace tsumeru::app::learn {

/// Plays a course: one exercise after another, each with retry, undo, hints and a solution.
class ExerciseScreen : public GameScreen {
 public:
  ExerciseScreen(Context& context, CoursePtr course);

  Address address() const override { return course_->address(); }
  void advance(Micros now) override;
  Micros end_frame(Micros now) override;
  bool work() override;
  bool on_intent(const Intent& intent) override;
  /// Nothing runs, so there is nothing to pause.
  void on_interrupted() override { session.release_keys(); }
  void view(ui::View& view) override;

 private:
  enum class Phase : std::uint8_t { preparing, playing, watching, watched, solved, failed, left };

  // exercise_screen.cpp: what happens.
  void restart() override { play_from({}); }
  void on_events(const blocks::Events& events) override;
  void enter(Phase phase);
  void begin();
  void play_from(const std::vector<blocks::Command>& commands);
  void undo();
  void ask_guide();
  void hear_guide();
  void stumble();
  void give_hint();
  void watch();
  void step_solution();
  void move_on();
  /// What the hard drop does while no piece is being played.
  void go_ahead();
  Help help() const { return std::max(exercise_->help, asked_help_); }

  // exercise_view.cpp: how it looks.
  std::vector<ui::Readout> readouts(ui::View& view) const override;
  std::vector<ui::Button> more_pause_buttons(const ui::View& view) override;
  Message words() const;
  std::vector<blocks::Command> keys() const;
  std::vector<Tool> tools(const ui::View& view);
  CoachCard card(const ui::View& view) const;
  void paint_guide(ui::View& view, const Well& well) const;

  CoursePtr course_;
  std::optional<Exercise> exercise_;
  Phase phase_ = Phase::preparing;
  /// On the host's clock: when the phase began, or a solution made its last move.
  Micros since_ = app.now;
  Effort effort_;
  bool was_solved_ = false;
  bool shows_tip_ = false;
  Help asked_help_ = Help::none;
  std::optional<teach::Guide> guide_;
  bool has_heard_guide_ = false;
  /// The guide's plan, on the rows as they are now.
  teach::Shape plan_;
  /// The first plan from the start.
  std::vector<blocks::Piece> solution_;
  /// What is left of the piece that is being shown.
  std::vector<blocks::Command> to_show_;
  /// Where the piece in play began: the game, and the place in its log.
  blocks::Game turn_start_ = session.game();
  std::size_t first_input_ = 0;
  int wasted_presses_ = 0;
};

}  // namespace tsumeru::app::learn
