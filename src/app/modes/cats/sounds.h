#pragma once

#include <array>

#include "app/core/music.h"
#include "audio/tone.h"

// Soft sounds. Those that a cat makes are played at the pitch of its voice.

namespace tsumeru::app::cats::sounds {

using audio::Tone;
using audio::Wave;

/// With no levels to climb, the piece has its first added layer throughout.
inline constexpr Music music{"cats", {.level = audio::layer_levels[0]}};

// Wave, hertz, length, gain, start, glide, attack.

/// The rising trill of a cat that is picked up.
inline constexpr std::array<Tone, 3> chirp = {{
    {Wave::triangle, 520, 50, 0.1F, 0, 2, 10},
    {Wave::triangle, 580, 50, 0.1F, 40, 2, 10},
    {Wave::triangle, 660, 150, 0.12F, 80, 5, 20},
}};
inline constexpr std::array<Tone, 2> rustle = {{
    {Wave::noise, 1800, 70, 0.07F, 0, 6, 20},
    {Wave::sine, 620, 60, 0.06F, 0, 3, 6},
}};
/// A soft landing on cardboard, and a small "mew".
inline constexpr std::array<Tone, 5> settle = {{
    {Wave::sine, 190, 160, 0.3F, 0, -9, 4},
    {Wave::noise, 700, 90, 0.1F, 0, -8, 4},
    {Wave::triangle, 640, 130, 0.07F, 120, 4, 60},
    {Wave::triangle, 806, 260, 0.08F, 210, -5, 40},
    {Wave::sine, 1612, 200, 0.025F, 210, -5, 40},
}};
inline constexpr std::array<Tone, 1> hop_out = {{{Wave::sine, 300, 130, 0.18F, 0, 9, 8}}};
inline constexpr std::array<Tone, 2> grumble = {{
    {Wave::triangle, 250, 110, 0.14F, 0, -1, 12},
    {Wave::triangle, 210, 170, 0.14F, 100, -2, 12},
}};
inline constexpr std::array<Tone, 2> twinkle = {{
    {Wave::bell, 1175, 320, 0.08F},
    {Wave::bell, 1568, 480, 0.08F, 110},
}};
/// The spit of a cat that is put beside its rival.
inline constexpr std::array<Tone, 2> hiss = {{
    {Wave::noise, 6000, 420, 0.09F, 140, -5, 40},
    {Wave::reed, 170, 380, 0.06F, 120, 2, 90},
}};
/// A falling "mew", from a cat that wanted to lie elsewhere.
inline constexpr std::array<Tone, 2> whine = {{
    {Wave::triangle, 760, 120, 0.07F, 160, 1, 50},
    {Wave::triangle, 800, 420, 0.08F, 250, -8, 40},
}};
/// A breath out and a softer one in, each a train of about 25 thuds a second.
inline constexpr std::array<Tone, 68> purr = [] {
  constexpr int thuds_out = 20;
  constexpr int thuds_in = 14;
  std::array<Tone, 68> tones{};
  for (int thud = 0; thud < thuds_out + thuds_in; ++thud) {
    const bool is_out = thud < thuds_out;
    const float share = is_out ? (thud + 0.5F) / thuds_out : (thud - thuds_out + 0.5F) / thuds_in;
    const float level = (is_out ? 1 : 0.6F) * (0.3F + 2.8F * share * (1 - share));
    const float start = is_out ? thud * 38.0F : thud * 42.0F;
    tones[2 * thud] = {Wave::reed, is_out ? 96.0F : 112.0F, 44, 0.16F * level, start, -3, 6};
    tones[2 * thud + 1] = {Wave::noise, is_out ? 420.0F : 640.0F, 40, 0.2F * level, start, -4, 5};
  }
  return tones;
}();
/// A music box, once the last cat has settled.
inline constexpr std::array<Tone, 8> lullaby = {{
    {Wave::bell, 523, 500, 0.12F, 400},
    {Wave::bell, 659, 500, 0.12F, 540},
    {Wave::bell, 784, 500, 0.12F, 680},
    {Wave::bell, 880, 500, 0.11F, 820},
    {Wave::bell, 784, 400, 0.1F, 1030},
    {Wave::bell, 1047, 1100, 0.12F, 1170},
    {Wave::sine, 262, 1400, 0.1F, 400, 0, 80},
    {Wave::sine, 392, 1200, 0.07F, 1030, 0, 80},
}};

}  // namespace tsumeru::app::cats::sounds
