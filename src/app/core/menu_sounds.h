#pragma once

#include <array>

#include "gfx/synth.h"

namespace tsumeru::app::sound {

inline constexpr std::array<gfx::Tone, 1> menu_move{{{gfx::Wave::sine, 880, 45, 0.12F}}};
inline constexpr std::array<gfx::Tone, 2> menu_open{
    {{gfx::Wave::bell, 660, 90, 0.12F}, {gfx::Wave::bell, 990, 140, 0.12F, 45}}};

}  // namespace tsumeru::app::sound
