#pragma once

#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "app/input/prompts.h"
#include "ui/controls.h"

namespace tsumeru::app {

/// What to press on the device in use: a key's label, a pad's button or a thumb button's icon.
using Cap = std::variant<std::string, PadButton, ui::Icon>;

/// Nothing on a touch screen, or if the action isn't bound.
std::optional<Cap> shortcut_of(const InputRouter& input, Action action);
/// For an action that steers the piece.
Cap cap_of(const InputRouter& input, Action action);
/// With the gap after it.
float width_of(const Cap& cap);
/// Cuts its room off the left of `row`.
void draw_cap(ui::View& view, gfx::Rect& row, const Cap& cap);

struct Tool {
  ui::Button button;
  std::optional<Cap> shortcut;
};

/// A wide one shows its icon, name and shortcut in a row; a narrow one its icon above its name.
void view_tool(ui::View& view, const gfx::Rect& rect, const Tool& tool);
/// Side by side, each with its icon above its name, and more room for those with long names.
void view_tool_row(ui::View& view, gfx::Rect row, std::span<const Tool> tools);

/// A back button and a title, cut off the top of `column`.
void view_header(ui::View& view, gfx::Rect& column, const std::string& title, ui::Handler on_back);

}  // namespace tsumeru::app
