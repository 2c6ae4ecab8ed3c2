#pragma once

namespace tsumeru::app {

/// What the player may do here. Screens ask this, and never whether they are in a booth.
struct Capabilities {
  /// Settings, unfinished games and half-packed boxes are stored. If not, they last for a visit.
  bool keeps_progress = true;
  /// Files and the clipboard.
  bool uses_files = true;
  bool opens_settings = true;
  bool opens_practice = true;
  /// Rooms, leaderboards and links to send.
  bool goes_online = true;
  /// Games are recorded apart from the owner's, and end in the day's top ten.
  bool has_top_ten = false;
};

inline constexpr Capabilities booth_capabilities{.keeps_progress = false,
                                                 .uses_files = false,
                                                 .opens_settings = false,
                                                 .opens_practice = false,
                                                 .goes_online = false,
                                                 .has_top_ten = true};

}  // namespace tsumeru::app
