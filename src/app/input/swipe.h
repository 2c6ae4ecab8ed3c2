#pragma once

#include <optional>
#include <vector>

#include "base/time.h"
#include "play/handling.h"
#include "ui/input.h"

namespace tsumeru::app {

/// Reads one finger's gestures as taps of keys.
class Swipe {
 public:
  /// A tap to the left of `middle` turns anticlockwise.
  std::vector<play::Key> follow(const ui::PointerInput& finger, Micros now, float middle);

 private:
  enum class Way : std::uint8_t { undecided, sideways, vertical };

  struct Stroke {
    int finger = 0;
    Way way = Way::undecided;
    /// Where the last step was made, which the next is measured from.
    gfx::Point anchor;
    /// Where and when its present way began.
    gfx::Point start;
    Micros started_at = 0;
  };

  static std::vector<play::Key> move(Stroke& stroke, gfx::Point to, Micros now);

  std::optional<Stroke> stroke_;
};

}  // namespace tsumeru::app
