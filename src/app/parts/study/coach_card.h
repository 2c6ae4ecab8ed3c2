#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/parts/tools.h"
#include "app/parts/well/well_layout.h"

// The card on which lessons, puzzles, drills and the Practice room speak to the player.

namespace tsumeru::app {

struct CoachCard {
  std::string title;
  std::string words;
  /// Shown as the player's own keys, below the words.
  std::vector<blocks::Command> presses;
  /// Of the title and the border. Without one the card is plain.
  std::optional<gfx::Colour> tint;
  bool is_working = false;
};

/// A card that lies across the screen always has this height, so that the well stays still.
inline constexpr float strip_height = 88;
/// What a phone's thumb buttons take from the foot of both sides, when it is on its side.
inline constexpr float thumb_buttons_height = 176;

/// What it needs beside the well, without a tool.
float height_of(const CoachCard& card, float width);

/// The tool goes beside the words of a strip, and otherwise below them. The card itself declares
/// no widget.
void view_coach_card(ui::View& view, gfx::Rect rect, const InputRouter& input,
                     const CoachCard& card, const std::optional<Tool>& tool = {});

/// What a lesson's card and its row of tools need above the well; 0 if they fit beside it.
float lesson_headroom(const ui::View& view, bool has_tools);

/// Shows up to three tools and the card, clear of the well. Returns the card's place.
gfx::Rect view_lesson(ui::View& view, const WellLayout& layout, const blocks::Rules& rules,
                      const InputRouter& input, const CoachCard& card, float headroom,
                      std::span<const Tool> tools = {});

}  // namespace tsumeru::app
