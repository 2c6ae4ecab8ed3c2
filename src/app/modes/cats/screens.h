#pragma once

#include "app/modes/cats/album.h"
#include "app/modes/cats/boxes.h"

namespace tsumeru::app::cats {

inline Address cats_address(const std::string& screen) {
  return {{"mode", "cats"}, {"screen", screen}};
}

inline Address address_of(const Box& box) { return cats_address("").with("box", box.variant); }

/// The shelf and the box are as wide as each other, so that Back stays where it is.
inline constexpr float page_width = 1040;

/// A search does this much at a time, which is a fraction of a millisecond in a browser.
inline constexpr int nodes_per_turn = pack::nodes_per_slice / 4;

ScreenPtr shelf_screen(Context& app, AlbumPtr album);
ScreenPtr chapter_screen(Context& app, AlbumPtr album, int chapter);
ScreenPtr calendar_screen(Context& app, AlbumPtr album);
ScreenPtr endless_screen(Context& app, AlbumPtr album);
ScreenPtr kept_screen(Context& app, AlbumPtr album);

/// Goes on with the box as it was left, or starts it. A shared box must have been saved.
ScreenPtr box_screen(Context& app, AlbumPtr album, const Box& box);
ScreenPtr shared_box_screen(Context& app, AlbumPtr album, const pack::Stage& stage);
/// Takes a half-packed box out of those that were kept, and goes on with it.
ScreenPtr kept_box_screen(Context& app, AlbumPtr album, const KeptWork& work);
/// With no `box`, it is a trial over the editor, and nothing is saved.
ScreenPtr play_screen(Context& app, AlbumPtr album, std::optional<Box> box, pack::Packing packing);

/// Several people packing the same box at once.
struct Race {
  /// The cats stay out of sight until then, on the host's clock.
  Micros starts_at;
  std::function<void(const pack::Packing&)> on_move;
  /// How the others are doing.
  std::function<Message()> standings;
  /// Empty until it is decided.
  std::function<Message()> verdict;
  std::function<void()> open_menu;
};
ScreenPtr race_screen(Context& app, const pack::Stage& stage, Race race);

ScreenPtr editor_screen(Context& app, AlbumPtr album);
ScreenPtr album_screen(Context& app, AlbumPtr album);
/// Where a photo is moved, zoomed and turned under a shape, and put in the album.
ScreenPtr framing_screen(Context& app, AlbumPtr album, gfx::Bitmap photo);

/// A dialog with the stage's code, and in a browser its link.
ScreenPtr share_dialog(Context& app, const pack::Stage& stage);
/// A dialog that asks for a code, and closes before it calls `on_stage`.
ScreenPtr code_dialog(Context& app, std::function<void(const pack::Stage&)> on_stage);

}  // namespace tsumeru::app::cats
