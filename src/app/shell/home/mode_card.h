#pragma once

#include "app/shell/routes.h"
#include "ui/controls.h"

namespace tsumeru::app {

struct ModeCard {
  /// A few words in place of the blurb, such as the mode's best.
  std::string note;
  ui::Handler on_activate;
  bool is_default = false;
  /// For a newcomer: the blurb, even on a small card or one with a note.
  bool explains = false;
  bool shows_emblem = true;
  /// If it is set, the card's right edge is a button of its own, for the game's other forms.
  ui::Handler on_more;
};
/// A button with a mode's emblem, name and blurb.
void mode_card(ui::View& view, const gfx::Rect& rect, const ModeEntry& entry, ModeCard card);

}  // namespace tsumeru::app
