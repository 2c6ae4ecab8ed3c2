#pragma once

#include <functional>

#include "app/core/context.h"
#include "play/modes.h"
#include "play/replay.h"

namespace tsumeru::app {

/// A game that a closed window or a crash cut short.
struct Unfinished {
  std::string key;
  play::Replay replay;
};

/// A mode's entry in the app: how it looks in a list, and how its screens open.
struct ModeEntry {
  const play::Mode& mode;
  gfx::Colour colour;
  /// Its picture on the home screen, in a square.
  void (*draw_emblem)(ui::View& view, const gfx::Rect& rect);
  /// Straight into play. The address may say more of what to play.
  ScreenPtr (*start)(Context& app, const play::Mode& mode, const Address& address);
  /// Its own menu, which the home screen opens instead; null if it has none.
  ScreenPtr (*menu)(Context& app, const ModeEntry& entry) = nullptr;
  /// Rebuilds the screen whose `unfinished_game` this was. It gives null if it can't.
  ScreenPtr (*resume)(Context& app, const play::Mode& mode, const Unfinished& game) = nullptr;
  /// For the records screen: a game's variant, if the mode's own list lacks it.
  Message (*name_variant)(const store::Record& record) = nullptr;
  /// For the records screen: what to say of a game, in place of its lines and pace.
  Message (*describe)(const store::Record& record) = nullptr;
  /// Its menu is shown even in the booth and an embedded game, where others start at once.
  bool needs_menu = false;
  /// Its card starts its plain form, and has a corner that opens the menu.
  bool starts_at_once = false;
  /// A few words for its card, in place of its best; empty if it has none today.
  Message (*news)(const Context& app, const play::Mode& mode) = nullptr;
};

inline Address address_of(const play::Mode& mode) { return {{"mode", std::string(mode.name)}}; }

/// Where a visitor starts: its menu only if it `needs_menu`.
inline Address quickest_way_into(const ModeEntry& entry) {
  return address_of(entry.mode).with("screen", entry.needs_menu ? "menu" : "");
}

/// Cuts form rows off the top of the column.
using FormRows = std::function<void(ui::View&, gfx::Rect& column)>;
/// Takes a dropped file, or pasted text as a file with no name.
using OnDropped = std::function<void(const store::Entry&)>;

/// A page with the mode's picture, a Start button and its options. The game takes its place.
/// `picture` stands in for the emblem.
ScreenPtr mode_menu(Context& app, const ModeEntry& entry, FormRows rows, OnDropped on_dropped = {},
                    FormRows picture = {});

}  // namespace tsumeru::app
