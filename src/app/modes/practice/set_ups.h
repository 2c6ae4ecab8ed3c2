#pragma once

#include <functional>
#include <span>

#include "app/core/screen.h"
#include "blocks/game.h"

namespace tsumeru::app::practice {

inline constexpr Text set_ups_title{"Set-ups", "定番の形"};

/// A standard board to practise on.
struct SetUp {
  std::string_view id;
  Text title;
  Text advice;
  /// From top to bottom, as in a board file.
  std::array<std::string_view, 5> rows;
  /// Its first piece can't be held. If it is empty, each restart deals new bags.
  std::string_view queue;
  std::optional<blocks::PieceType> held;
};

/// The first is the empty board.
std::span<const SetUp> set_ups();
blocks::Setup position_of(const SetUp& set_up, std::uint64_t seed);

ScreenPtr set_ups_screen(Context& app, std::function<void(const SetUp&)> on_chosen);

}  // namespace tsumeru::app::practice
