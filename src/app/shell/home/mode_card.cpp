#include "app/shell/home/mode_card.h"

namespace tsumeru::app {
namespace {

/// Only its dots show, until it is pointed at.
void view_more_button(ui::View& view, gfx::Rect rect, const play::Mode& mode, ui::Handler open) {
  const ui::ControlState state =
      view.add({{.id = "more-" + std::string(mode.name),
                 .role = ui::Role::button,
                 .name = view.say({"{}: other lengths", "{}: ほかの長さ"}, mode.title),
                 .rect = rect},
                std::move(open)});
  if (state.focused || state.hovered) ui::plate(view, rect, state);
  ui::draw_icon(view.painter, ui::Icon::more,
                rect.cut_top(ui::title_line).centred(ui::small_icon, ui::small_icon),
                view.theme.muted);
}

}  // namespace

void mode_card(ui::View& view, const gfx::Rect& rect, const ModeEntry& entry, ModeCard card) {
  const play::Mode& mode = entry.mode;
  const std::string& note = card.note;
  const std::string title = view.say(mode.title);
  const std::string blurb = view.say(mode.blurb);
  gfx::Rect main_part = rect;
  const gfx::Rect edge = main_part.cut_right(card.on_more ? ui::touch_size : 0);
  const ui::ControlState state =
      view.add({.widget = {.id = "mode-" + std::string(mode.name),
                           .role = ui::Role::button,
                           .name = title + ": " + (note.empty() ? "" : note + ". ") + blurb,
                           .rect = main_part},
                .on_activate = std::move(card.on_activate),
                .is_default = card.is_default});
  ui::plate(view, rect, state);
  if (card.on_more) view_more_button(view, edge, mode, std::move(card.on_more));

  const bool is_small = rect.w < 210 || rect.h < 96;
  gfx::Rect inside = rect.inset(is_small ? ui::gap : ui::wide_gap, is_small ? ui::snug_gap : 11);
  const gfx::Colour lit = gfx::blend(entry.colour, gfx::white, 0.35F);
  const gfx::TextStyle blurb_style{.size = is_small ? ui::small_text : ui::caption_text,
                                   .colour = view.theme.muted,
                                   .wraps = true};
  const gfx::TextStyle note_style{is_small ? ui::small_text : ui::note_text, view.theme.gold,
                                  gfx::Weight::bold};
  const auto draw_emblem = [&](float side, float gap) {
    const gfx::Rect place = inside.cut_left(side, gap).centred(side, side);
    if (card.shows_emblem) entry.draw_emblem(view, place);
  };
  const bool shows_note = !note.empty() && !card.explains;
  if (is_small) {
    if (card.explains && inside.h >= ui::tall_row)
      view.painter.text(inside.cut_bottom(33), blurb, blurb_style);
    draw_emblem(std::min(inside.h, ui::touch_size), ui::gap);
    inside = inside.centred(inside.w, ui::touch_size);
    if (shows_note) view.painter.text(inside.cut_bottom(ui::small_line), note, note_style);
    inside.cut_right(edge.w / 2);
    view.painter.text(inside, title, {ui::body_text, lit, gfx::Weight::heavy});
    return;
  }
  draw_emblem(std::min(inside.h, inside.w * 0.3F), ui::wide_gap);
  inside = inside.centred(inside.w, ui::body_line + ui::tall_row);
  view.painter.text(inside.cut_top(ui::body_line), title,
                    {ui::subtitle_text, lit, gfx::Weight::heavy});
  view.painter.text(inside, shows_note ? note : blurb, shows_note ? note_style : blurb_style);
}

}  // namespace tsumeru::app
