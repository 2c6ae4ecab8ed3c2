#pragma once

#include "app/core/screen.h"
#include "app/modes/cats/sounds.h"
#include "app/modes/cats/table_view.h"
#include "app/modes/cats/wishes.h"
#include "ui/controls.h"

namespace tsumeru::app::cats {

/// For screen readers. The eye sees it in the tray.
void add_cats_left(ui::View& view, const Attempt& attempt);

/// What playing, racing and editing share: a box, a tray and their buttons, worked by any device.
class TableScreen : public Screen {
 public:
  std::optional<Music> music() const override { return sounds::music; }
  Micros end_frame(Micros now) override;
  bool on_key(const ui::KeyInput& key) override;
  bool on_intent(const Intent& intent) override;
  bool on_wheel(const ui::WheelInput& wheel) override;
  /// Lets go of a cat before it leaves.
  void on_back() override;

 protected:
  struct Areas {
    gfx::Rect box;
    gfx::Rect status;
    gfx::Rect tray;
    gfx::Rect tools;
    /// At the top right, for one button.
    gfx::Rect corner;
    gfx::Rect legend;
  };

  /// `cats` is only noted here, so it may be a member of the derived screen.
  TableScreen(Context& context, AlbumPtr photos, Arrangement& cats, Nook nook);

  /// Paints the wallpaper and the title, and divides up the rest.
  Areas begin_view(ui::View& view, const std::string& title);
  /// The tray and the buttons that every table has. `more_tools` go after Turn.
  void view_tray_and_tools(ui::View& view, const Areas& areas,
                           std::vector<ui::Button> more_tools = {},
                           const Text& restart_name = {"Restart", "はじめから"});
  /// The last thing said, or else as many of `standing` as there is room for.
  void view_status(ui::View& view, const gfx::Rect& rect, std::vector<Advice> standing);
  void view_legend(ui::View& view, const gfx::Rect& rect, bool has_hint);

  /// Shows the words until the player's next move, and announces them.
  void say(Advice advice);
  /// For when the box is full.
  void celebrate();
  /// The player has put that cat in the box. `on_rearranged` follows.
  virtual void on_placed(int /*cat*/) {}
  /// After each pick, turn and move, even one that was refused.
  virtual void on_rearranged() = 0;
  virtual void leave() = 0;

  AlbumPtr album;
  Table table;
  TableView table_view;

 private:
  void hear(const TableEvent& event);
  void react_to(const TableEvent& event);
  void choose(int cat);
  void turn_or_stroke(int quarters);
  void step(void (Arrangement::*change)(), const Text& words);
  void undo();
  void redo();
  void restart();

  Arrangement& cats_;
  Advice status_;
  Micros next_wheel_turn_ = -never;
};

}  // namespace tsumeru::app::cats
