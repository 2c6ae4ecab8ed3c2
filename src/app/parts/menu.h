#pragma once

#include <string>
#include <vector>

#include "app/core/context.h"
#include "ui/controls.h"

namespace tsumeru::app {

inline constexpr Text more_title{"More…", "その他…"};

/// Something that the player can do from a screen.
struct Offer {
  std::string id;
  Text name;
  ui::Icon icon = ui::Icon::none;
  ui::Handler on_activate;
  /// In a menu: what it is for, and the capital letter that chooses it.
  Text purpose;
  std::string key;
};

/// Null if none has that letter.
const Offer* offer_with_key(const std::vector<Offer>& offers, char letter);

/// A dialog that lists the offers. It closes before the chosen one acts.
void open_menu(Context& app, const Text& title, std::vector<Offer> offers);

/// The offers side by side, and then "More…" for a menu of the `rare` ones, if there are any.
/// Those must last as long as the screen.
void view_offers(ui::View& view, const gfx::Rect& row, Context& app,
                 const std::vector<Offer>& offers, const std::vector<Offer>& rare);

}  // namespace tsumeru::app
