#include "app/modes/cats/life.h"

#include "base/hash.h"

namespace tsumeru::app::cats {

void Life::react(int cat, const Reaction& reaction, Micros start) {
  std::erase_if(turns_,
                [this](const Turn& old) { return old.start + old.reaction.length <= roused_at_; });
  turns_.push_back({cat, reaction, start});
}

bool Life::stroke(int cat, Micros now) {
  rouse(now);
  if (now < purr_ends_at_) return false;
  purr_ends_at_ = now + purr_time;
  react(cat, {Mood::purring, purr_time + millis(400), knead_at, purr_time}, now);
  return true;
}

Manner Life::resting(ui::View& view, int cat, Mood mood) const {
  Manner manner{mood};
  for (const Turn& turn : turns_) {
    const Reaction& reaction = turn.reaction;
    const Micros age = view.now - turn.start;
    if (turn.cat != cat || age >= reaction.length) continue;
    view.wake_at(turn.start + (age < 0 ? 0 : reaction.length));
    if (age < 0) continue;
    manner.mood = reaction.mood.value_or(manner.mood);
    if (reaction.mood == Mood::purring) manner.purr_age = age;
    if (age >= reaction.motion_length || view.reduced_motion) continue;
    manner.squish = reaction.motion(age);
    view.animate();
  }
  return manner;
}

Manner Life::waiting(ui::View& view, int cat, int place, int count) const {
  return resting(view, cat, idle_mood(view, place, count));
}

Mood Life::idle_mood(ui::View& view, int place, int count) const {
  constexpr Micros between_dozers = millis(1300);
  constexpr std::pair<Mood, Micros> stages[] = {
      {Mood::awake, 0}, {Mood::yawning, seconds(1)}, {Mood::dozing, seconds(6)}};
  const Micros tired_at = roused_at_ + patience + place * between_dozers;
  Mood mood = Mood::asleep;
  for (const auto& [stage, until] : stages) {
    if (view.now >= tired_at + until) continue;
    view.wake_at(tired_at + until);
    mood = stage;
    break;
  }
  if (mood != Mood::awake || !view.is_lively()) return mood;

  // One cat blinks in each beat, so that a full tray needs no more frames than a single cat.
  constexpr Micros beat_time = millis(2000);
  constexpr Micros blink_time = millis(140);
  constexpr int fewest_places = 2;
  for (Micros beat = view.now / beat_time;; ++beat) {
    const std::uint64_t chance = hash_of(beat);
    if (static_cast<int>(chance % std::max(count, fewest_places)) != place) continue;
    const Micros start = beat * beat_time + static_cast<Micros>((chance >> 32) % (beat_time / 2));
    if (view.now >= start + blink_time) continue;
    view.wake_at(view.now < start ? start : start + blink_time);
    return view.now < start ? Mood::awake : Mood::blinking;
  }
}

}  // namespace tsumeru::app::cats
