#include "app/modes/cats/browsing_screen.h"

namespace tsumeru::app::cats {

void BrowsingScreen::view(ui::View& view) {
  const std::pair now{app.saves.revision(), today(app)};
  if (std::exchange(read_at_, now) != now) read();
  show(view);
}

Micros BrowsingScreen::end_frame(Micros /*now*/) {
  constexpr int cost_a_frame = 6;
  // The first frame has enough to do with the backdrop and the text.
  allowance_ = frames_++ == 0 ? 0 : cost_a_frame;
  return never;
}

bool BrowsingScreen::admits(ui::View& view, std::uint64_t key, const gfx::Rect& rect, Cost cost) {
  if (rect.intersection(view.painter.clip()).empty()) return false;
  if (admitted_.contains(key)) return true;
  if (allowance_ <= 0) {
    view.animate();
    return false;
  }
  allowance_ -= static_cast<int>(cost);
  admitted_.insert(key);
  return true;
}

void BrowsingScreen::paint_packing(ui::View& view, Nook nook, const pack::Packing& packing,
                                   const Grid& grid) {
  const pack::Stage& stage = packing.stage();
  const gfx::Rect bounds = grid.bounds_of(stage.box());
  const std::uint64_t key = hash_of(nook, stage.box().bits());
  if (!admits(view, key, bounds, Cost::container)) return;
  paint_container(view, nook, stage.box(), grid);
  const pack::Roles& roles = stage.roles();
  if (roles.sun) paint_sunny_spot(view, pack::Cells::only(*roles.sun), grid);
  if (roles.toy) paint_toy(view, grid.rect_of(*roles.toy));
  for (int cat = 0; cat < stage.cat_count(); ++cat) {
    const std::optional<pack::Placement> place = packing.placement(cat);
    if (place && admits(view, hash_of(key, cat), bounds, Cost::cat)) {
      paint_cat(view, *album,
                {cat_for(stage, cat), place->turn, grid.from(place->at), Mood::asleep});
    }
  }
}

}  // namespace tsumeru::app::cats
