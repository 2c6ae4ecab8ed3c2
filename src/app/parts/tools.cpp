#include "app/parts/tools.h"

namespace tsumeru::app {
namespace {

void view_plate_of(ui::View& view, const gfx::Rect& rect, const ui::Button& button) {
  ui::plate(view, rect,
            view.add({{button.id, ui::Role::button, button.name,
                       button.is_selected ? "selected" : "", "", 0, 0, rect, button.enabled},
                      button.on_activate}));
  if (button.is_selected || button.is_primary)
    view.painter.panel(rect, ui::corner, view.theme.accent.faded(0.3F), view.theme.accent);
}

gfx::Colour ink_of(const ui::View& view, const ui::Button& button) {
  return view.theme.text.faded(button.enabled ? 1 : 0.35F);
}

void view_stacked_tool(ui::View& view, const gfx::Rect& rect, const ui::Button& button) {
  view_plate_of(view, rect, button);
  gfx::Rect face = rect.centred(rect.w - ui::tight_gap, 38);
  ui::draw_icon(view.painter, button.icon, face.cut_top(ui::note_line, ui::hair_gap),
                ink_of(view, button));
  view.painter.text(face, button.name,
                    {ui::small_text, ink_of(view, button), gfx::Weight::bold, gfx::Align::centre});
}

}  // namespace

std::optional<Cap> shortcut_of(const InputRouter& input, Action action) {
  const auto& keys = input.favourite_bindings().keys[static_cast<int>(action)];
  const auto& buttons = input.favourite_bindings().buttons[static_cast<int>(action)];
  const Device::Kind kind = input.last_device().kind;
  if (kind == Device::Kind::keyboard && !keys.empty())
    return input.keyboard().label_of(keys.front());
  if (kind == Device::Kind::pad && !buttons.empty()) return buttons.front();
  return std::nullopt;
}

Cap cap_of(const InputRouter& input, Action action) {
  return shortcut_of(input, action).value_or(icon_of(*key_of(action)));
}

float width_of(const Cap& cap) {
  constexpr float cap_gap = ui::tight_gap;
  if (const auto* label = std::get_if<std::string>(&cap)) return key_cap_width(*label) + cap_gap;
  if (const auto* button = std::get_if<PadButton>(&cap)) return pad_button_width(*button) + cap_gap;
  return cap_height + cap_gap;
}

void draw_cap(ui::View& view, gfx::Rect& row, const Cap& cap) {
  if (const auto* label = std::get_if<std::string>(&cap)) {
    draw_key_cap(view, row, *label);
  } else if (const auto* button = std::get_if<PadButton>(&cap)) {
    draw_pad_button(view, row, *button);
  } else {
    const gfx::Rect face{row.x, row.y, cap_height, row.h};
    draw_key_cap(view, row, "");
    ui::draw_icon(view.painter, std::get<ui::Icon>(cap),
                  face.centred(ui::small_icon, ui::small_icon), view.theme.text);
  }
}

void view_tool(ui::View& view, const gfx::Rect& rect, const Tool& tool) {
  const ui::Button& button = tool.button;
  if (rect.w < 120) return view_stacked_tool(view, rect, button);
  view_plate_of(view, rect, button);
  const gfx::Colour colour = ink_of(view, button);
  gfx::Rect face = rect.inset(ui::gap, 0);
  ui::draw_icon(view.painter, button.icon, face.cut_left(20, ui::gap), colour);
  if (tool.shortcut) {
    gfx::Rect corner = face.cut_right(width_of(*tool.shortcut) - 4, ui::tight_gap);
    draw_cap(view, corner, *tool.shortcut);
  }
  view.painter.text(face, button.name, {ui::note_text, colour, gfx::Weight::bold});
}

void view_tool_row(ui::View& view, gfx::Rect row, std::span<const Tool> tools) {
  constexpr float gap = ui::tight_gap;
  const auto need_of = [](const Tool& tool) {
    return std::max(ui::touch_size + 4, ui::estimate_width(tool.button.name, ui::small_text) - 8);
  };
  float spare = row.w + gap;
  for (const Tool& tool : tools) spare -= need_of(tool) + gap;
  for (const Tool& tool : tools) {
    const float width = need_of(tool) + spare / static_cast<float>(tools.size());
    view_stacked_tool(view, row.cut_left(width, gap), tool.button);
  }
}

void view_header(ui::View& view, gfx::Rect& column, const std::string& title, ui::Handler on_back) {
  gfx::Rect bar = column.cut_top(ui::touch_size, ui::snug_gap);
  const gfx::Rect back = bar.cut_left(ui::touch_size, ui::wide_gap);
  ui::heading(view, bar, title, gfx::Align::left, ui::subtitle_text);
  ui::button(view, back,
             {"back", view.say({"Back", "戻る"}), std::move(on_back), ui::Icon::chevron_left});
}

}  // namespace tsumeru::app
