#pragma once

#include "app/falling/player.h"
#include "app/falling/results_screen.h"
#include "app/falling/round_screen.h"
#include "app/input/touch_pad.h"
#include "app/modes.h"
#include "app/well/feedback.h"

namespace tsumeru::app {

/// A falling-block game for one player.
class SoloScreen : public RoundScreen {
 public:
  SoloScreen(Context& context, const Mode& mode, const blocks::Rules& rules);
  SoloScreen(Context& context, const Mode& mode, const Unfinished& game);

  void view(ui::View& view) override;
  void on_uncovered() override;

 protected:
  void run_to(Micros time) override;
  Micros next_deadline() const override;
  bool is_over() const override { return is_finished_; }
  void steer(const Intent& intent) override { player_.steer(intent, round_, clock().stalled()); }
  void release_keys() override { player_.release_all(); }
  void restart() override;
  std::vector<ui::Button> more_pause_buttons(const ui::View& view) override;
  std::optional<play::Replay> unfinished_game() const override;

 private:
  SoloScreen(Context& context, const Mode& mode, play::Round round);

  /// A race counts the time that its clock lost to stalls.
  Micros elapsed() const;
  void finish();

  const Mode& mode_;
  play::Round round_;
  Player player_;
  Feedback feedback_;
  TouchPad touch_pad_;
  bool is_finished_ = false;
};

/// For `Mode::resume`.
ScreenPtr resume_solo(Context& app, const Mode& mode, const Unfinished& game);

}  // namespace tsumeru::app
