#include "app/modes/cats/reactions.h"

#include "app/modes/cats/sounds.h"
#include "app/modes/cats/wishes.h"

namespace tsumeru::app::cats {
namespace {

/// In the box's cells.
gfx::Point head_in_box(const Arrangement& cats, int cat) {
  const pack::Placement place = *cats.placement(cat);
  return head_of(cats.cat(cat), place.turn).centre +
         gfx::Point{1.0F * place.at.x, 1.0F * place.at.y};
}

Mood glance_along(gfx::Point way) {
  if (std::abs(way.x) >= std::abs(way.y))
    return way.x < 0 ? Mood::glancing_left : Mood::glancing_right;
  return way.y < 0 ? Mood::glancing_up : Mood::glancing_down;
}

}  // namespace

std::span<const audio::Tone> welcome(Life& life, const Arrangement& cats, int cat, Micros now) {
  constexpr Micros notice_time = millis(150);
  constexpr Micros glance_time = millis(1200);
  constexpr Micros yawn_time = millis(780);
  const bool is_sleepy = mood_in_box(cats, cat) == Mood::asleep;
  life.react(
      cat,
      {is_sleepy ? std::optional(Mood::happy) : std::nullopt, squish_time, squish_at, squish_time},
      now);
  if (is_sleepy) life.react(cat, {Mood::yawning, yawn_time}, now + squish_time);

  for (int other = 0; other < cats.cat_count(); ++other) {
    const bool looks_round = other != cat && other != cats.roles().sleeper &&
                             cats.cells_of(other).touches(cats.cells_of(cat)) &&
                             mood_in_box(cats, other) == Mood::asleep;
    if (!looks_round) continue;
    const Mood glance = glance_along(head_in_box(cats, cat) - head_in_box(cats, other));
    life.react(other, {glance, glance_time}, now + notice_time);
  }

  std::span<const audio::Tone> cry;
  for (const pack::Wish& wish : cats.roles().wishes()) {
    const pack::WishState state = state_of(cats, wish);
    const bool is_broken = state == pack::WishState::broken;
    if (!wish.involves(cat) || state == pack::WishState::open) continue;
    if (!is_broken && wish.keeps_apart()) continue;
    const Reaction reaction = is_broken
                                  ? Reaction{std::nullopt, shiver_time, shiver_at, shiver_time}
                                  : Reaction{Mood::purring, purr_time, knead_at, purr_time};
    life.react(wish.cat, reaction, now + squish_time / 2);
    life.react(wish.other, reaction, now + squish_time / 2);
    if (is_broken) cry = wish.keeps_apart() ? sounds::hiss : sounds::whine;
    if (cry.empty()) cry = sounds::purr;
  }
  return cry;
}

void cheer(Life& life, const Arrangement& cats, Micros now) {
  constexpr Micros wave_step = millis(70);
  for (int cat = 0; cat < cats.cat_count(); ++cat) {
    const std::optional<pack::Placement> place = cats.placement(cat);
    if (!place || cat == cats.roles().sleeper) continue;
    const Micros delay = wave_step * (place->at.x + place->at.y);
    life.react(cat, {Mood::happy, celebration_time - delay}, now + delay);
    for (const Micros start : {squish_time, squish_time + hop_time})
      life.react(cat, hop, now + delay + start);
  }
}

}  // namespace tsumeru::app::cats
