#pragma once

#include <functional>
#include <string>

#include "app/core/context.h"

namespace tsumeru::app {

/// The entry's key is the file's name.
using OnFile = std::function<void(const store::Entry&)>;

void refuse_large_file(Context& app, std::size_t most_bytes);

/// Lets the player choose a file: in the browser's picker, or on the desktop in a screen of our
/// own, which a pad can work too. A failure is told to the player. Pass `on_picked` through
/// `while_open`.
void pick_file(Context& app, const Text& title, std::size_t most_bytes, OnFile on_picked,
               PickFile::From from = PickFile::From::files);

/// Saves a file where the player's downloads go, and says so.
void export_file(Context& app, std::string name, std::string bytes);

/// On this page, or on the page of the desktop's server. With neither it is the bare query.
std::string link_to(const Context& app, const Address& address);
/// Straight from a button's handler, as for `copy_picture`. It says `done`, or why it failed.
void copy_to_clipboard(Context& app, std::string text, const Text& done);
void copy_link(Context& app, const Address& address);

/// Something to paint off screen, for the player to keep or show.
struct Painting {
  /// In layout units.
  gfx::Size size;
  /// Paints it within `view.canvas`, on the ground of `view.theme`. Controls are ignored.
  std::function<void(ui::View&)> paint;
  /// Pixels to a unit.
  float scale = 2;
};

/// Saves it as `export_file` does. `name` ends in ".png".
void export_picture(Context& app, std::string name, const Painting& painting);
/// Only where `app.launch.copies_pictures`, and straight from a button's handler, since a browser
/// opens its clipboard only to a gesture. It says whether it worked.
void copy_picture(Context& app, const Painting& painting);

}  // namespace tsumeru::app
