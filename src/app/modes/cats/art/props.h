#pragma once

#include "app/modes/cats/art/drawing.h"
#include "app/modes/cats/art/inks.h"

// Small things, each in a square of `art_cell` units.

namespace tsumeru::app::cats::props {

using namespace inks;
using namespace verbs;

// clang-format off

// The toy, which is like nothing that a cat holds.
inline constexpr Step felt_fish[] = {
    {facet, {64,50, 92,28, 86,50, 92,72}, rgb(0xff9330)},
    {facet, {34,30, 54,14, 58,36}, rgb(0xff9330)},
    {lump, {8,52, 24,30, 50,28, 72,50, 50,74, 24,72}, sky_blue},
    {thread, {5, 42,32, 47,50, 42,70}, milk},
    {thread, {5, 55,37, 59,50, 55,65}, milk},
    {flat_discs, {4,4, 25,47}, outline_ink},
};

// Two for each nook.

inline constexpr Step parcel[] = {
    {slab, {12,30, 76,58, 4}, kraft},
    {slab, {8,20, 84,18, 4}, rgb(0xecc590)},
    {flat_slab, {42,21, 16,34, 1}, rgb(0xfff0cf)},
    {slab, {56,62, 24,18, 2}, milk},
    {dashes, {2, 61,68, 75,68, 61,74, 70,74, 24,80, 24,64, 24,64, 19,70, 24,64, 29,70}, rgb(0x84552c)},
};
inline constexpr Step tape[] = {
    {facet, {46,68, 92,68, 87,76, 92,84, 46,84}, rgb(0xfff0cf)},
    {discs, {34,34, 44,50}, rgb(0xf0cf94)},
    {discs, {20,20, 44,50}, rgb(0xc08a52)},
    {discs, {15,15, 44,50}, rgb(0xfbeedb)},
};
inline constexpr Step knitting[] = {
    {cord, {3, 14,88, 84,12}, kraft},
    {cord, {3, 84,90, 26,10}, kraft},
    {discs, {5,5, 84,12, 26,10}, ribbon_red},
    {yarn, {50,56, 31}, rgb(0x7fb8a4)},
};
inline constexpr Step spool[] = {
    {cord, {2, 66,56, 84,62, 82,78, 94,86}, ribbon_red},
    {slab, {28,22, 40,56, 4}, ribbon_red},
    {dashes, {2, 31,36, 65,32, 31,48, 65,44, 31,60, 65,56, 31,71, 65,67}, skin_pink},
    {slab, {20,12, 56,12, 5}, kraft},
    {slab, {20,76, 56,12, 5}, kraft},
};
inline constexpr Step sock[] = {
    {cord, {28, 62,24, 62,54, 52,70, 28,76}, rgb(0x7fb8a4)},
    {flat_discs, {12,13, 26,76}, milk},
    {dashes, {5, 51,36, 73,36, 51,48, 73,48}, milk},
    {slab, {44,7, 36,18, 4}, milk},
};
inline constexpr Step buttons[] = {
    {discs, {27,27, 38,40}, rose},
    {rings, {19, 38,40}, rgb(0xffc2cf)},
    {discs, {18,18, 72,72}, butter},
    {flat_discs, {3,3, 32,34, 44,34, 32,46, 44,46, 66,72, 78,72}, outline_ink},
};
inline constexpr Step shirt[] = {
    {facet, {36,16, 50,24, 64,16, 94,32, 84,50, 73,45, 73,86, 27,86, 27,45, 16,50, 6,32}, milk},
    {dashes, {6, 31,50, 69,50, 31,62, 69,62, 31,74, 69,74}, sky_blue},
    {slab, {25,8, 8,22, 3}, rose},
    {slab, {67,8, 8,22, 3}, rose},
};
inline constexpr Step detergent[] = {
    {slab, {32,8, 22,18, 3}, milk},
    {slab, {22,22, 56,70, 15}, rgb(0xa98be0)},
    {slab, {60,32, 9,22, 4}, milk},
    {discs, {15,15, 44,66}, milk},
    {flat_discs, {6,6, 44,66}, sky_blue},
};
inline constexpr Step luggage[] = {
    {cord, {4, 36,30, 39,16, 61,16, 64,30}, rgb(0x7a4029)},
    {slab, {8,28, 84,58, 9}, rgb(0xbf6a43)},
    {dashes, {7, 24,33, 24,81, 76,33, 76,81}, rgb(0x7a4029)},
    {discs, {9,9, 44,50}, butter},
    {facet, {48,64, 64,58, 68,71, 52,77}, sky_blue},
};
inline constexpr Step sun_hat[] = {
    {discs, {44,20, 50,62}, rgb(0xf5dc9c)},
    {lump, {50,22, 70,32, 74,60, 50,68, 26,60, 30,32}, rgb(0xf5dc9c)},
    {cord, {7, 28,55, 50,62, 72,55}, rose},
};
inline constexpr Step teacup[] = {
    {discs, {42,10, 50,78}, milk},
    {cord, {5, 72,42, 88,44, 84,60, 68,64}, milk},
    {lump, {20,36, 48,34, 76,36, 70,66, 48,78, 26,66}, rgb(0x8fb6e8)},
    {discs, {28,8, 48,36}, rgb(0xc98f4a)},
    {flat_discs, {4,4, 34,56, 48,62, 62,56}, milk},
};
inline constexpr Step sponge[] = {
    {slab, {12,48, 72,36, 8}, butter},
    {slab, {12,40, 72,14, 6}, leaf},
    {flat_discs, {4,3, 28,68, 48,74, 66,65}, rgb(0xdba832)},
    {discs, {11,11, 68,32, 50,34}, gfx::white},
    {discs, {6,6, 82,14}, gfx::white},
};
inline constexpr Step bird[] = {
    {dashes, {3, 44,76, 42,90, 56,76, 57,90}, rgb(0x9c6835)},
    {facet, {70,52, 95,38, 90,62, 70,68}, rgb(0x4f93cf)},
    {facet, {20,34, 5,42, 20,48}, butter},
    {lump, {38,18, 58,32, 78,50, 68,74, 40,78, 18,58, 19,30}, sky_blue},
    {flat_lump, {24,54, 40,54, 54,74, 38,74}, milk},
    {lump, {48,48, 72,50, 62,64}, rgb(0x4f93cf)},
    {flat_discs, {3,3, 31,37}, outline_ink},
};
inline constexpr Step cactus[] = {
    {cord, {11, 46,50, 28,44, 25,30}, leaf},
    {cord, {11, 54,46, 72,40, 75,24}, leaf},
    {cord, {20, 50,60, 50,22}, leaf},
    {discs, {6,5, 50,10}, rose},
    {facet, {30,68, 70,68, 64,93, 36,93}, rgb(0xe58a5a)},
    {slab, {26,60, 48,11, 3}, rgb(0xe58a5a)},
};
inline constexpr Step duck[] = {
    {lump, {24,52, 60,52, 90,42, 86,72, 56,86, 20,78}, butter},
    {discs, {13,6, 18,39}, rgb(0xff9330)},
    {discs, {21,20, 39,33}, butter},
    {thread, {3, 44,64, 56,73, 72,62}, rgb(0xdba832)},
    {flat_discs, {3,3, 32,29}, outline_ink},
};
inline constexpr Step soap[] = {
    {slab, {12,46, 68,38, 15}, rgb(0xffc2cf)},
    {flat_slab, {26,57, 40,15, 7}, rgb(0xffe3e9)},
    {discs, {13,13, 72,36}, gfx::white},
    {discs, {7,7, 48,28, 84,12}, gfx::white},
};
inline constexpr Step moon[] = {
    {facet, {72,20, 76,31, 88,34, 76,38, 72,50, 68,38, 57,34, 68,31}, milk},
    {lump, {44,10, 46,12, 38,42, 56,64, 86,62, 87,65, 52,88, 16,68, 14,32}, butter},
    {thread, {2, 22,52, 27,57, 33,55}, outline_ink},
};
inline constexpr Step alarm_clock[] = {
    {dashes, {6, 32,76, 24,89, 68,76, 76,89}, rgb(0x9c6835)},
    {discs, {13,12, 27,24, 73,24}, butter},
    {discs, {33,33, 50,54}, rose},
    {discs, {24,24, 50,54}, milk},
    {dashes, {3, 50,54, 50,38, 50,54, 61,60}, outline_ink},
};
inline constexpr Step watering_can[] = {
    {cord, {5, 70,42, 90,44, 88,66, 72,74}, sky_blue},
    {cord, {8, 36,70, 14,38}, sky_blue},
    {facet, {4,38, 20,24, 24,34, 14,43}, butter},
    {slab, {32,32, 44,54, 7}, sky_blue},
    {dashes, {5, 36,48, 72,48, 36,74, 72,74}, milk},
};
inline constexpr Step tulip[] = {
    {cord, {4, 50,50, 50,92}, leaf},
    {lump, {50,90, 30,80, 22,58, 42,70}, leaf},
    {lump, {50,90, 70,80, 78,58, 58,70}, leaf},
    {discs, {11,20, 50,27}, rgb(0xffa3b5)},
    {lump, {70,12, 70,40, 50,53, 48,32}, rose},
    {lump, {30,12, 30,40, 50,53, 54,36}, rose},
};
inline constexpr Step present[] = {
    {discs, {15,10, 35,22, 65,22}, butter},
    {slab, {16,42, 68,48, 3}, rgb(0xea5f6c)},
    {slab, {10,29, 80,18, 3}, rgb(0xea5f6c)},
    {slab, {42,27, 16,63, 1}, butter},
};
inline constexpr Step cake[] = {
    {discs, {44,8, 50,84}, gfx::white},
    {slab, {18,46, 64,38, 5}, rgb(0xffe9a8)},
    {dashes, {6, 23,70, 77,70}, rose},
    {slab, {15,40, 70,18, 9}, milk},
    {slab, {46,22, 8,20, 2}, sky_blue},
    {lump, {50,4, 55,14, 50,19, 45,14}, rgb(0xff9330)},
    {discs, {7,8, 29,36, 71,36}, ribbon_red},
};

// Badges, on a disc that `draw_mark` adds.

inline constexpr Step snores[] = {
    {dashes, {9, 26,42, 52,42, 52,42, 26,72, 26,72, 52,72}, milk},
    {dashes, {7, 60,28, 75,28, 75,28, 60,47, 60,47, 76,47}, milk},
};
inline constexpr Step bolt[] = {{flat_facet, {60,14, 26,56, 46,56, 40,86, 74,42, 54,42}, rgb(0xffe680)}};
inline constexpr Step love[] = {
    {flat_discs, {16,16, 37,42, 63,42}, milk},
    {flat_facet, {25,53, 50,40, 75,53, 50,79}, milk},
};
inline constexpr Step sun[] = {
    {flat_discs, {16,16, 50,50}, milk},
    {dashes, {7, 50,17, 50,24, 50,76, 50,83, 17,50, 24,50, 76,50, 83,50, 27,27, 32,32, 68,68, 73,73,
              73,27, 68,32, 32,68, 27,73}, milk},
};
inline constexpr Step playing[] = {
    {facet, {60,50, 82,34, 78,50, 82,66}, milk},
    {lump, {17,51, 30,35, 49,33, 66,50, 49,68, 30,66}, milk},
    {flat_discs, {3,3, 31,47}, outline_ink},
};
inline constexpr Step tune[] = {
    {flat_discs, {11,9, 33,69, 63,63}, milk},
    {dashes, {6, 41,68, 41,30, 71,62, 71,24}, milk},
    {flat_facet, {40,27, 73,20, 73,34, 40,41}, milk},
};
inline constexpr Step one_more[] = {
    {dashes, {9, 21,51, 47,51, 34,38, 34,64, 70,29, 70,72, 70,29, 59,37}, milk},
};

// What is printed faintly all over each backdrop. The nook gives the colour.

inline constexpr Step paw[] = {
    {flat_lump, {50,46, 72,64, 78,88, 50,90, 22,88, 28,64}},
    {flat_discs, {11,14, 12,45, 34,23, 66,23, 88,45}},
};
inline constexpr Step loop[] = {{thread, {11, 8,78, 52,62, 68,30, 50,14, 32,30, 48,62, 92,78}}};
inline constexpr Step sprig[] = {{flat_discs, {17,17, 50,22, 78,50, 50,78, 22,50}}};
inline constexpr Step bubbles[] = {{flat_discs, {30,30, 38,60}}, {flat_discs, {14,14, 82,20}}};
inline constexpr Step dart[] = {{flat_facet, {4,46, 96,10, 70,88, 48,66, 36,84, 32,58}}};
inline constexpr Step drip[] = {{flat_lump, {50,8, 54,14, 76,62, 50,92, 24,62, 46,14}}};
inline constexpr Step cloud[] = {{flat_discs, {22,20, 24,60, 76,60}}, {flat_discs, {28,30, 50,50}}};
inline constexpr Step ripple[] = {{thread, {12, 8,58, 29,42, 50,58, 71,42, 92,58}}};
inline constexpr Step twinkle[] = {{flat_facet, {50,2, 63,37, 98,50, 63,63, 50,98, 37,63, 2,50, 37,37}}};
inline constexpr Step tuft[] = {{dashes, {12, 50,84, 50,20, 32,84, 14,40, 68,84, 86,40}}};
inline constexpr Step confetti[] = {{dashes, {18, 16,40, 36,16, 66,66, 86,84}}, {flat_discs, {10,10, 78,24, 26,80}}};

// clang-format on

}  // namespace tsumeru::app::cats::props
