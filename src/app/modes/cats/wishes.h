#pragma once

#include <optional>
#include <vector>

#include "app/modes/cats/arrangement.h"
#include "app/modes/cats/scenery.h"

// What the cats want, as the player sees and hears it.

namespace tsumeru::app::cats {

pack::WishState state_of(const Arrangement& cats, const pack::Wish& wish);
/// A wish that is broken, or that can no longer be granted because the box is full.
std::optional<pack::Wish> unmet_wish(const Arrangement& cats);
/// How a cat in the box feels about where it lies.
Mood mood_in_box(const Arrangement& cats, int cat);

/// What a cat wears to show its part.
struct Badge {
  Mark mark;
  pack::WishState state = pack::WishState::open;
};
std::vector<Badge> badges_of(const Arrangement& cats, int cat);
/// With a tick or a cross once its wish is decided.
void paint_badge(ui::View& view, const Badge& badge, const gfx::Rect& rect);

/// A line for the player, and the badge that it explains.
struct Advice {
  Message words;
  std::optional<Mark> mark;
  bool is_warning = false;
  /// Whose head goes with it, instead of a badge.
  const Cat* about = nullptr;
};
Advice advice_on(const Arrangement& cats, const pack::Wish& wish);
/// A line for each of the cat's parts.
std::vector<Advice> advice_on(const Arrangement& cats, int cat);
/// A line for each idea of the stage that the player has still to deal with.
std::vector<Advice> lessons_of(const Attempt& attempt);

}  // namespace tsumeru::app::cats
