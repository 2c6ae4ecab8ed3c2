#pragma once

#include <cstdint>

#include "gfx/colour.h"

namespace tsumeru::app::cats {

/// Cats are drawn with this many units to a cell.
inline constexpr float art_cell = 100;

inline constexpr gfx::Colour outline_ink = gfx::rgb(0x3d2820);
inline constexpr float outline_width = 3.4F;
inline constexpr gfx::Colour milk = gfx::rgb(0xfffaf0);
inline constexpr gfx::Colour skin_pink = gfx::rgb(0xf79fa4);

enum class Ears : std::uint8_t { pointed, folded, tufted };

/// A cat's colouring. What is transparent, it doesn't have.
struct Coat {
  gfx::Colour fur;
  gfx::Colour eyes;
  /// On the brow, the cheeks and the tail.
  gfx::Colour stripes;
  /// The soft, dark face, ears, paws and tail of a Siamese.
  gfx::Colour points;
  gfx::Colour muzzle;
  /// The muzzle's colour runs up between the eyes.
  bool has_blaze = false;
  gfx::Colour left_ear;
  gfx::Colour right_ear;
  gfx::Colour socks;
  gfx::Colour tail;
  gfx::Colour tail_tip;
  Ears ears = Ears::pointed;
  /// Dark patches round the eyes.
  gfx::Colour mask;
  /// The right eye, where it differs.
  gfx::Colour odd_eye;

  /// Dark lines would be lost on it.
  constexpr bool is_dark() const { return fur.r + fur.g + fur.b < 330; }
};

enum class Mood : std::uint8_t {
  awake,
  asleep,
  startled,
  happy,
  yawning,
  smug,
  worried,
  sad,
  blinking,
  dozing,
  purring,
  /// At a rival.
  cross,
  /// At a friend.
  fond,
  // These are directions on the screen, however the head is turned.
  glancing_right,
  glancing_down,
  glancing_left,
  glancing_up,
};
inline constexpr int mood_count = static_cast<int>(Mood::glancing_up) + 1;

}  // namespace tsumeru::app::cats
