#pragma once

#include <span>
#include <string_view>

#include "app/core/screen.h"

namespace tsumeru::app {

/// One game of the collection.
struct Mode {
  /// As in `--mode` and in records.
  std::string_view name;
  Text title;
  /// What a stranger needs to know, in a few words.
  Text blurb;
  gfx::Colour colour;
  /// Its picture on the home screen, in a square.
  void (*draw_emblem)(ui::View& view, const gfx::Rect& rect);
  /// Straight into play.
  ScreenPtr (*start)(Context& app);
  /// Its own menu, which the home screen opens instead; null if it has none.
  ScreenPtr (*menu)(Context& app) = nullptr;
};

/// In the order of the home screen.
std::span<const Mode* const> all_modes();
/// Null if there is none of that name.
const Mode* find_mode(std::string_view name);

}  // namespace tsumeru::app
