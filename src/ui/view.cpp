#include "ui/view.h"

namespace tsumeru::ui {

float unit_for(gfx::Size css_size) {
  const float short_side = std::min(css_size.w, css_size.h);
  const float long_side = std::max(css_size.w, css_size.h);
  const float roomy = css_size.w > css_size.h ? std::min(long_side / 1024, short_side / 640)
                                              : std::min(long_side / 860, short_side / 480);
  // A phone's browser bars and keyboard take height, and its buttons must not shrink for that.
  const float cramped = std::min(short_side / 280, long_side / 360);
  return std::max(0.25F, roomy >= 1 ? roomy : std::min(1.0F, cramped));
}

View::View(const Surroundings& surroundings, gfx::Painter& frame_painter, Interaction& interaction)
    : Surroundings(surroundings), painter(frame_painter), interaction_(interaction) {
  interaction_.hide_scrollers();
}

ControlState View::add(Control control) {
  Widget& widget = control.widget;
  if (widget.id.empty()) widget.id = "text-" + std::to_string(controls_.size());
  control.whole_rect = widget.rect;
  control.scroller = scroller_;
  widget.rect = widget.rect.intersection(painter.clip());
  const ControlState state{shows_focus && widget.id == interaction_.focus(),
                           widget.enabled && interaction_.is_hovered(widget.id),
                           widget.enabled && interaction_.is_pressed(widget.id)};
  controls_.push_back(std::move(control));
  return state;
}

void View::scroll(const std::string& id, const gfx::Rect& rect,
                  const std::function<void(gfx::Rect&)>& fill) {
  // Room round the rows for the focus ring and its glow.
  constexpr float halo = 10;
  Scroller& list = interaction_.scroller(id);
  list.rect = rect;
  const float offset = list.offset;
  const float top = rect.y - offset;
  gfx::Rect column{rect.x, top + halo / 2, rect.w, rect.h - halo};

  scroller_ = id;
  painter.clipped(rect.inset(-halo, 0), [&] { fill(column); });
  scroller_.clear();

  list.content_height = column.y - top;
  list.scroll_to(offset);
  if (list.offset != offset) animate();
  if (list.content_height <= rect.h + gap) return;
  const float share = rect.h / list.content_height;
  painter.panel({rect.right() + 6, rect.y + list.offset * share, 4, rect.h * share}, 2,
                theme.muted.faded(0.5F));
}

}  // namespace tsumeru::ui
