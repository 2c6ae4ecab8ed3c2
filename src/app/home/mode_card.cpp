#include "app/home/mode_card.h"

namespace tsumeru::app {

void mode_card(ui::View& view, const gfx::Rect& rect, const Mode& mode, const std::string& note,
               ui::Handler on_activate, bool is_default) {
  const std::string title = view.say(mode.title);
  const std::string blurb = view.say(mode.blurb);
  const ui::ControlState state =
      view.add({.widget = {.id = "mode-" + std::string(mode.name),
                           .role = ui::Role::button,
                           .name = title + ": " + blurb + (note.empty() ? "" : ". " + note),
                           .rect = rect},
                .on_activate = std::move(on_activate),
                .is_default = is_default});
  ui::plate(view, rect, state);

  const bool is_small = rect.w < 210;
  gfx::Rect inside = rect.inset(is_small ? 9 : 13, is_small ? 7 : 11);
  const gfx::Colour lit = gfx::blend(mode.colour, gfx::white, 0.35F);
  const gfx::TextStyle blurb_style{
      .size = is_small ? ui::small_text : 13, .colour = view.theme.muted, .wraps = true};
  const gfx::TextStyle note_style{ui::small_text, view.theme.gold, gfx::Weight::bold};
  if (is_small) {
    view.painter.text(inside.cut_bottom(35, 2), blurb, blurb_style);
    const float side = std::min(inside.h, 48.0F);
    mode.draw_emblem(view, inside.cut_left(side, ui::gap).centred(side, side));
    if (!note.empty()) view.painter.text(inside.cut_bottom(16), note, note_style);
    view.painter.text(inside, title, {ui::body_text, lit, gfx::Weight::heavy});
    return;
  }
  const float side = std::min(inside.h, inside.w * 0.34F);
  mode.draw_emblem(view, inside.cut_left(side, 13).centred(side, side));
  inside = inside.centred(inside.w, note.empty() ? 66 : 84);
  view.painter.text(inside.cut_top(27), title, {20, lit, gfx::Weight::heavy});
  view.painter.text(inside.cut_top(39), blurb, blurb_style);
  view.painter.text(inside, note, note_style);
}

}  // namespace tsumeru::app
