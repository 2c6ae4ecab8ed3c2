#pragma once

#include <cstdint>

#include "gfx/painter.h"

namespace tsumeru::ui {

enum class Icon : std::uint8_t {
  none,
  arrow_left,
  arrow_right,
  arrow_up,
  arrow_down,
  chevron_left,
  chevron_right,
  turn_cw,
  turn_ccw,
  turn_half,
  hard_drop,
  hold,
  play,
  pause,
  step,
  step_back,
  save_file,
  open_file,
  restart,
  undo,
  redo,
  home,
  settings,
  globe,
  chart,
  bulb,
  pencil,
  copy,
  blocks,
  more,
  tick,
  cross,
  plus,
  minus,
  star,
  people,
};

/// In the largest square that fits `rect`.
void draw_icon(gfx::Painter& painter, Icon icon, const gfx::Rect& rect, gfx::Colour colour);

}  // namespace tsumeru::ui
