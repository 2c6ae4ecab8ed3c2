#include "app/modes/cats/tiles.h"

#include "app/modes/cats/scenery.h"
#include "pack/named_stages.h"

namespace tsumeru::app::cats {

using gfx::Rect;

const Cat& mascot_of(int index) {
  const pack::Stage& stage = pack::named_stages()[index].stage;
  // Steps of a prime, so that neighbouring boxes with much the same cats show different ones.
  return cat_for(stage, index * 17 % stage.cat_count());
}

const Cat& host_of(Day day) { return cat_for(pack::all_shapes[day % pack::first_shape_count]); }

void box_tile(ui::View& view, const Rect& rect, std::string id, std::string name,
              const BoxMark& mark, ui::Handler open, bool is_default) {
  if (mark.clears.count > 0) {
    name +=
        view.say(mark.clears.has_unaided ? Text{", Cleared with no hints", "、ヒントなしでクリア"}
                                         : Text{", Cleared", "、クリア"});
  }
  if (mark.is_half_packed) name += view.say({", Half packed", "、とちゅう"});
  ui::plate(view, rect,
            view.add({.widget = {.id = std::move(id),
                                 .role = ui::Role::button,
                                 .name = std::move(name),
                                 .rect = rect},
                      .on_activate = std::move(open),
                      .is_default = is_default}));
}

void paint_stamp(ui::View& view, const Rect& rect, const BoxMark& mark) {
  const float radius = rect.w / 2;
  if (mark.is_blank()) {
    view.painter.panel(rect.inset(2), radius - 2, view.theme.panel, view.theme.border, 2);
  } else if (mark.clears.count == 0) {
    view.painter.panel(rect, radius, gfx::white, blush, 2);
    paint_charm(view, Charm::paw_print, blush, rect.scaled(0.6F), rect.w * 0.6F);
  } else {
    const bool is_unaided = mark.clears.has_unaided;
    view.painter.panel(rect, radius, is_unaided ? view.theme.gold : view.theme.highlight,
                       gfx::white, 2);
    ui::draw_icon(view.painter, is_unaided ? ui::Icon::star : ui::Icon::tick, rect.scaled(0.7F),
                  gfx::white);
  }
}

void paint_difficulty(ui::View& view, const Rect& rect, int difficulty) {
  const float side = std::floor(std::min(rect.h, rect.w / pack::hardest));
  const Rect prints = rect.centred(side * difficulty, side);
  for (int print = 0; print < difficulty; ++print) {
    paint_charm(view, Charm::paw_print, blush, prints.column(print, difficulty).inset(1), side - 2);
  }
}

}  // namespace tsumeru::app::cats
