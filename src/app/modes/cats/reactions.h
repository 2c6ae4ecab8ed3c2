#pragma once

#include <span>

#include "app/modes/cats/arrangement.h"
#include "app/modes/cats/life.h"
#include "audio/tone.h"

// What the cats make of the player's moves, and of each other.

namespace tsumeru::app::cats {

inline constexpr Reaction hop{std::nullopt, hop_time, hop_at, hop_time};

/// The cat has just been put in the box. It settles, its neighbours look round at it, friends
/// snuggle and rivals bristle. Returns what they have to say, which is often nothing.
std::span<const audio::Tone> welcome(Life& life, const Arrangement& cats, int cat, Micros now);

/// The box is full. The cats hop twice, in a wave from the top left.
void cheer(Life& life, const Arrangement& cats, Micros now);

}  // namespace tsumeru::app::cats
