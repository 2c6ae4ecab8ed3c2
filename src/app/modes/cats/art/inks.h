#pragma once

#include "app/parts/cat/coat.h"

// The colours that several drawings share.

namespace tsumeru::app::cats::inks {

using gfx::rgb;

inline constexpr gfx::Colour brass = rgb(0xf5c451);
inline constexpr gfx::Colour bream_red = rgb(0xe8625a);
inline constexpr gfx::Colour butter = rgb(0xffd95e);
inline constexpr gfx::Colour chrome = rgb(0xdfe7ee);
inline constexpr gfx::Colour cream = rgb(0xffeed2);
inline constexpr gfx::Colour foam = rgb(0xf7fcff);
inline constexpr gfx::Colour ginger = rgb(0xf09a3e);
inline constexpr gfx::Colour kraft = rgb(0xdcab70);
inline constexpr gfx::Colour leaf = rgb(0x6dbb63);
inline constexpr gfx::Colour navy = rgb(0x34508f);
inline constexpr gfx::Colour pine = rgb(0xe6b980);
inline constexpr gfx::Colour ribbon_red = rgb(0xe5483f);
inline constexpr gfx::Colour rose = rgb(0xf2788f);
inline constexpr gfx::Colour rust = rgb(0xc97c42);
inline constexpr gfx::Colour sheen = gfx::white.faded(0.3F);
inline constexpr gfx::Colour sky_blue = rgb(0x7cc4ea);
inline constexpr gfx::Colour soot = rgb(0x574c4c);
inline constexpr gfx::Colour teal = rgb(0x2fa8a0);
inline constexpr gfx::Colour walnut = rgb(0xb07a4c);

}  // namespace tsumeru::app::cats::inks
