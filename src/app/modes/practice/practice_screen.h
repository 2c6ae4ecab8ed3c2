#pragma once

#include <memory>

#include "app/modes/practice/finder_screen.h"
#include "app/modes/practice/note.h"
#include "app/modes/practice/set_ups.h"
#include "app/parts/game/game_screen.h"
#include "app/parts/menu.h"
#include "app/parts/study/fumen_pages.h"

namespace tsumeru::app::practice {

inline constexpr Setting gravity_setting{"practice", "gravity", 0};
/// A piece that was placed with wasted presses comes back.
inline constexpr Setting retry_setting{"practice", "retry", 0};

inline constexpr Text tools_title{"Tools", "ツール"};

// Unless the player has bound them.
inline constexpr PadButton perfect_clear_button = PadButton::right_stick;
inline constexpr PadButton tools_button = PadButton::left_stick;

/// The practice room: a game with no end, whose every move can be taken back.
class PracticeScreen : public GameScreen {
 public:
  PracticeScreen(Context& context, const SetUp& set_up);
  /// From a moment of another game, or of a practice that was `resumed`.
  PracticeScreen(Context& context, const blocks::Setup& position,
                 const Unfinished* resumed = nullptr);

  Address address() const override {
    return GameScreen::address().with("mode", play::modes::practice.name);
  }
  void on_uncovered() override;
  void view(ui::View& view) override;
  bool work() override;
  bool on_key(const ui::KeyInput& key) override;
  bool on_intent(const Intent& intent) override;
  bool on_paste(const std::string& text) override;
  void on_interrupted() override;

 private:
  using Topic = play::Coach::Topic;

  /// Where a board came from.
  struct Origin {
    /// The set-up's advice or the page's comment.
    Note about;
    const SetUp* set_up = nullptr;
    std::shared_ptr<const Pages> pages;
    int page = 0;
  };

  PracticeScreen(Context& context, const blocks::Setup& start, Origin origin,
                 const Unfinished* resumed);

  // practice_screen.cpp: what happens.
  void restart() override;
  void on_events(const blocks::Events& events) override;
  std::optional<play::Replay> unfinished_game() const override;
  std::string mode_bytes() const override { return history_to_store().encode(); }
  /// With what the editor shows, while it is open.
  play::History history_to_store() const;

  void judge(const blocks::Locked& lock);
  /// Starts the history's current piece afresh.
  void return_to_current();
  void play_from(const play::History::Entry& entry);
  /// The game as it stands, with the score of the whole practice.
  play::History::Entry here() const;
  bool can_undo() const;
  void undo();
  void redo();
  void toggle_topic(Topic topic);
  void play_coach_move();
  void toggle_gravity();
  void toggle_retry();

  const Origin& origin() const { return origins_[history_.edit_count()]; }
  void change_to(play::History::Entry entry, Origin next);
  void set_up_board(const SetUp& set_up);
  void load(Pages pages);
  void turn_to_page(std::shared_ptr<const Pages> pages, int page);
  void copy_board();
  void open_tools();
  void open_editor();
  void open_finder();
  void open_set_ups();
  void open_fumen_dialog();
  void open_pages();
  void open_drill();

  // practice_view.cpp: how it looks.
  /// What the menu of tools lists. Their keys give way to the player's bindings.
  std::vector<Offer> offers();
  bool shows_key(const Offer& offer) const;
  /// Those that are always on screen.
  std::vector<Tool> tools(const ui::View& view);
  std::vector<ui::Button> more_pause_buttons(const ui::View& view) override;
  Note note() const;
  /// Cancels the search or plays its answer. The hint's key presses it too.
  std::optional<ui::Button> coach_button(Language language);
  void view_upright(ui::View& view, gfx::Rect area);
  void view_wide(ui::View& view, gfx::Rect area);
  void view_tool_column(ui::View& view, gfx::Rect column);
  void view_board(ui::View& view, WellLayout layout);
  void view_note(ui::View& view, const gfx::Rect& rect, const Note& shown);
  std::optional<Tool> tool_for(const Note& shown, const ui::View& view);
  ui::Button keeping_focus(ui::Button button);

  play::History history_;
  /// One for the start, and one for each edit in the history.
  std::vector<Origin> origins_;
  /// What the round in hand started from.
  play::History::Entry start_ = history_.current();
  /// What the editor shows, while it is open.
  std::optional<blocks::Setup> being_edited_;
  play::Coach coach_;
  FinderChoices finder_choices_;
  /// Where the piece in play begins in the round's log.
  std::size_t first_input_ = 0;
  std::optional<play::Slip> slip_;
  /// On the host's clock.
  Micros retried_at_ = -never;
  int wasted_presses_ = 0;
};

}  // namespace tsumeru::app::practice
