#pragma once

#include <set>

#include "app/modes/cats/scenery.h"
#include "app/modes/cats/screens.h"

namespace tsumeru::app::cats {

/// A screen that shows the player's progress, and many more pictures than one frame can draw anew.
class BrowsingScreen : public Screen {
 public:
  BrowsingScreen(Context& context, AlbumPtr photos) : Screen(context), album(std::move(photos)) {}

  void view(ui::View& view) final;
  Micros end_frame(Micros now) override;
  void on_uncovered() override { read_at_ = {}; }

 protected:
  /// Before the first `show`, and whenever the saves or the date have changed.
  virtual void read() = 0;
  virtual void show(ui::View& view) = 0;

  /// About how much work it is to draw a picture for the first time.
  enum class Cost : std::uint8_t { head = 1, cat = 2, container = 4 };
  /// Whether to paint the picture that has this key, at `rect`. A few new ones are let in each
  /// frame.
  bool admits(ui::View& view, std::uint64_t key, const gfx::Rect& rect, Cost cost);

  /// The container, with the cats of `packing` asleep in it.
  void paint_packing(ui::View& view, Nook nook, const pack::Packing& packing, const Grid& grid);

  void open(const Box& box) { app.screens.open(box_screen(app, album, box)); }

  const AlbumPtr album;

 private:
  /// The saves' revision, and the day.
  std::optional<std::pair<int, Day>> read_at_;
  std::set<std::uint64_t> admitted_;
  int frames_ = 0;
  int allowance_ = 0;
};

}  // namespace tsumeru::app::cats
