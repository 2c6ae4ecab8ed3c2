#include "app/parts/study/coach_card.h"

#include <algorithm>

#include "app/parts/game/game_screen.h"
#include "app/parts/study/presses.h"

namespace tsumeru::app {
namespace {

/// A card that is wider is a strip.
constexpr float widest_card = 280;
constexpr float widest_tight_card = 180;

struct CardStyle {
  float side_padding;
  float padding;
  float title_height;
  float title_size;
  float words_size;
};

CardStyle card_style_for(float width) {
  if (width > widest_card)
    return {ui::gap, ui::tight_gap, ui::small_line, ui::caption_text, ui::caption_text};
  if (width > widest_tight_card)
    return {ui::wide_gap, ui::wide_gap, ui::body_line, ui::body_text, ui::note_text};
  return {ui::snug_gap, ui::snug_gap, ui::small_line, ui::caption_text, ui::small_text};
}

float height_of_words(const CoachCard& card, const CardStyle& style, float width) {
  return card.words.empty() ? 0 : ui::estimate_height(card.words, style.words_size, width);
}

/// Three dots that light in turn.
void paint_working(ui::View& view, const gfx::Rect& rect) {
  const auto lit = static_cast<int>(view.now / millis(200) % 3);
  for (int dot = 0; dot < 3; ++dot) {
    view.painter.panel(rect.column(dot, 3).centred(5, 5), 2.5F,
                       dot == lit ? view.theme.highlight : view.theme.border);
  }
  view.animate();
}

}  // namespace

float height_of(const CoachCard& card, float width) {
  const CardStyle style = card_style_for(width);
  return 2 * style.padding + style.title_height +
         height_of_words(card, style, width - 2 * style.side_padding) + list_height(card.presses);
}

void view_coach_card(ui::View& view, gfx::Rect rect, const InputRouter& input,
                     const CoachCard& card, const std::optional<Tool>& tool) {
  constexpr float tool_width = 64;
  const float width = rect.w;
  const bool is_strip = width > widest_card;
  const CardStyle style = card_style_for(width);
  view.painter.panel(rect, ui::corner, view.theme.panel,
                     card.tint ? card.tint->faded(0.7F) : view.theme.border);
  rect = rect.inset(style.side_padding, style.padding);
  if (tool) {
    view_tool(view,
              is_strip ? rect.cut_right(tool_width, ui::tight_gap).centred(tool_width, ui::tall_row)
                       : rect.cut_bottom(ui::touch_size, 1),
              *tool);
  }
  gfx::Rect top = rect.cut_top(style.title_height);
  if (card.is_working) paint_working(view, top.cut_right(ui::body_line));
  view.painter.text(top, card.title,
                    {style.title_size, card.tint.value_or(view.theme.text), gfx::Weight::bold});
  const float room = rect.h - (card.presses.empty() ? 0 : cap_height);
  const float needed = height_of_words(card, style, rect.w);
  view.painter.text(rect.cut_top(std::min(room, needed)), card.words,
                    {.size = style.words_size, .colour = view.theme.text, .wraps = true});
  const bool lists =
      !is_strip && width > widest_tight_card && list_height(card.presses) <= rect.h + 1;
  (lists ? list_presses : flow_presses)(view, rect, input, card.presses);
}

float lesson_headroom(const ui::View& view, bool has_tools) {
  const gfx::Rect area = play_area(view);
  if (area.w >= 1.5F * area.h) return 0;
  return strip_height + ui::hair_gap + (has_tools ? ui::touch_size + ui::tight_gap : 0);
}

gfx::Rect view_lesson(ui::View& view, const WellLayout& layout, const blocks::Rules& rules,
                      const InputRouter& input, const CoachCard& card, float headroom,
                      std::span<const Tool> tools) {
  constexpr std::size_t most_tools = 3;
  gfx::Rect area = play_area(view);
  const bool is_tall = area.h > 500;
  if (headroom > 0) {
    area = area.cut_top(headroom - ui::hair_gap).centred(ui::wide_dialog, headroom);
    const gfx::Rect strip = area.cut_bottom(strip_height, ui::tight_gap);
    view_tool_row(view, area, tools);
    view_coach_card(view, strip, input, card);
    return strip;
  }
  // With no hold and no dial, the top of the column beside the well is free.
  const bool is_column_free = is_tall && !rules.hold && !rules.drum;
  const float right =
      (is_column_free ? layout.well.rect.x : layout.left.x) - (is_tall ? ui::margin : ui::snug_gap);
  area = area.cut_left(right - area.x);
  area = area.cut_right(std::min(area.w, widest_card));
  if (input.uses_touch()) area.cut_bottom(thumb_buttons_height);
  if (is_tall) area.cut_top(layout.well.rect.y - area.y);

  // The tools come first, so that they stay under the pointer as the card changes.
  if (is_tall && !tools.empty()) {
    area.cut_top((most_tools - tools.size()) * (ui::touch_size + ui::tight_gap));
    for (const Tool& tool : tools)
      view_tool(view, area.cut_top(ui::touch_size, ui::tight_gap), tool);
  } else if (!tools.empty()) {
    view_tool_row(view, area.cut_top(ui::touch_size, ui::hair_gap), tools);
  }
  const gfx::Rect place = area.cut_top(std::min(area.h, height_of(card, area.w)));
  view_coach_card(view, place, input, card);
  return place;
}

}  // namespace tsumeru::app
