#pragma once

#include <span>

#include "app/core/context.h"
#include "app/parts/mode_entry.h"

namespace tsumeru::app {

/// In the order of the home screen, whose groups are of four.
std::span<const ModeEntry* const> mode_entries();
/// Those, and then the games that are reached from their menus.
std::span<const ModeEntry* const> all_entries();
/// Null if there is none of that name.
const ModeEntry* find_entry(std::string_view name);

/// Opens what the launch options ask for, once the saves have loaded.
void open_first_screens(Context& app);

/// Opens what a link names, or says what is wrong with it.
void open_link(Context& app, const Address& link);

/// See `Output::trail`.
std::vector<std::string> trail_of(const Context& app);

/// See `Context::screen_at`. Null if there is no such screen.
ScreenPtr screen_at(Context& app, const Address& address);

}  // namespace tsumeru::app
