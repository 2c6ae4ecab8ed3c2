#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "app/core/context.h"
#include "app/parts/game/game_graph.h"
#include "app/parts/menu.h"
#include "blocks/game.h"
#include "play/modes.h"
#include "ui/controls.h"
#include "ui/format.h"

namespace tsumeru::app {

/// Keeps a game's last presses from acting on its results: they show after half a second, and take
/// input only once the presses have stopped.
class ResultsGuard {
 public:
  explicit ResultsGuard(Micros now) : shown_at_(now + millis(500)), quiet_at_(shown_at_) {}

  bool is_open(Micros now) const { return now >= quiet_at_; }
  Micros shown_at() const { return shown_at_; }
  /// True if the input is to be dropped.
  bool stops(const Intent& intent, Micros now);
  /// False while the results are yet to show.
  bool is_shown(ui::View& view) const;
  /// Call last. It lies over the buttons, where the touch pad was.
  void view(ui::View& view, const Micros& now);

 private:
  static constexpr Micros quiet_time = millis(600);

  Micros shown_at_;
  Micros quiet_at_;
};

struct Figure {
  std::string id;
  Text name;
  std::int64_t value = 0;
  /// The grouped number if empty.
  std::string value_text;

  std::string shown() const { return value_text.empty() ? ui::grouped(value) : value_text; }
};

ui::Readout readout_of(const ui::View& view, const Figure& figure);

/// What a mode shows of its own above the buttons. It gets less height where room is short.
struct Appendix {
  float height = 0;
  std::function<void(ui::View&, gfx::Rect)> view;
};

struct Results {
  Message title;
  store::Record record;
  /// The best before this game.
  std::optional<store::Record> best;
  bool is_recorded = true;
  /// If not, nothing is said of bests.
  bool is_ranked = true;
  /// The game answered a challenge.
  bool is_reply = false;
  Figure headline;
  std::vector<Figure> figures;
  GameGraph graph;
  /// The first seat's game at its end.
  blocks::Snapshot last_look;
  /// A picture beside the title, if any.
  std::function<void(ui::View&, const gfx::Rect&)> paint_emblem;
  Appendix appendix;
  /// The ways on, beside playing again and going home. Each opens over the results.
  std::vector<Offer> offers;
  /// Those behind "More…".
  std::vector<Offer> rare_offers;
  /// Called once the results have closed.
  ui::Handler play_again;
};

/// With the figures that every game has.
Results results_of(store::Record record, const blocks::Game& game);

/// The score, time or rows dug that games are ranked by, with this value.
Figure figure_of(play::Ranking ranking, std::int64_t value);
inline Figure ranked_figure_of(const store::Record& record) {
  return figure_of(play::ranking_of(record), play::ranked_figure(record));
}
/// That figure as it is shown.
std::string headline_of(const store::Record& record);

/// An overlay on the game's screen. Leaving it closes both.
ScreenPtr results_screen(Context& app, Results results);

}  // namespace tsumeru::app
