#pragma once

#include <optional>
#include <vector>

#include "app/modes/cats/motion.h"
#include "app/parts/cat/coat.h"

namespace tsumeru::app::cats {

/// How a cat looks at one moment.
struct Manner {
  Mood mood = Mood::awake;
  Squish squish;
  /// How long it has been purring, or -1.
  Micros purr_age = -1;
};

/// Something that a cat does for a while.
struct Reaction {
  /// Nothing leaves its face as it is.
  std::optional<Mood> mood;
  Micros length = 0;
  /// From its start, and no longer than the reaction.
  Squish (*motion)(Micros age) = nullptr;
  Micros motion_length = 0;
};

/// Blinks, dozing, purrs and passing moods, for cats known by number. Each answer also asks the
/// view for the next frame in which that cat changes, so a still screen draws nothing in between.
class Life {
 public:
  /// The first cat dozes off when nobody has been touched for this long.
  static constexpr Micros patience = seconds(20);

  explicit Life(Micros now) : roused_at_(now) {}

  /// Wakes those who have dozed off.
  void rouse(Micros now) { roused_at_ = now; }
  /// Of reactions that overlap, the one added last shows.
  void react(int cat, const Reaction& reaction, Micros start);
  /// Returns whether a purr begins, which it doesn't until the last is over.
  bool stroke(int cat, Micros now);
  /// For when the cats' numbers have changed.
  void forget() { turns_.clear(); }

  /// For a cat that has `mood` whenever nothing is happening to it.
  Manner resting(ui::View& view, int cat, Mood mood) const;
  /// For the cat at `place` among `count` that are awake, who blink in turn and then doze off.
  Manner waiting(ui::View& view, int cat, int place, int count) const;

 private:
  struct Turn {
    int cat;
    Reaction reaction;
    Micros start;
  };

  Mood idle_mood(ui::View& view, int place, int count) const;

  std::vector<Turn> turns_;
  Micros roused_at_;
  Micros purr_ends_at_ = -never;
};

}  // namespace tsumeru::app::cats
