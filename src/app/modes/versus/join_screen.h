#pragma once

#include <array>
#include <functional>
#include <optional>

#include "app/core/context.h"
#include "app/input/prompts.h"
#include "blocks/rules.h"

namespace tsumeru::app {

/// What one of two people at one machine plays with.
struct Controls {
  enum class Keys : std::uint8_t { all, left_half, right_half };

  Device device;
  /// A keyboard is split only when both share it.
  Keys keys = Keys::all;

  friend bool operator==(Controls, Controls) = default;
};

using ControlsPair = std::array<Controls, 2>;

/// The player's own, unless the seat has half a keyboard.
const Bindings& bindings_of(const Controls& seat, const InputRouter& input);
PromptSource prompt_source_of(const Controls& seat, const InputRouter& input);

/// One seat of a match that is being continued.
struct FormerSeat {
  int wins = 0;
  /// Nothing if it wasn't stored.
  std::optional<Controls> controls;
};

/// Two people each press a button to take a seat. The screen that `start` makes then replaces it.
/// In a match that is continued, whoever has the same controls as before gets the same seat.
ScreenPtr join_screen(Context& app, const blocks::Rules& rules,
                      std::function<ScreenPtr(const ControlsPair&)> start,
                      const std::array<FormerSeat, 2>& former = {});

}  // namespace tsumeru::app
