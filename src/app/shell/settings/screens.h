#pragma once

#include "app/core/context.h"
#include "ui/controls.h"

namespace tsumeru::app {

inline constexpr Text controls_title{"Keys and pad", "キーとパッド"};
inline constexpr Text handling_title{"Handling", "操作感"};
inline constexpr Text looks_page_title{"Colours and looks", "色と見た目"};
inline constexpr Text figures_title{"Live figures", "プレイ中の数値"};

ScreenPtr settings_screen(Context& app);
ScreenPtr controls_screen(Context& app);
ScreenPtr handling_screen(Context& app);
/// The pieces' colours, skin and patterns, the ghost, the grid and the plain switch.
ScreenPtr looks_screen(Context& app);
/// A switch for each figure that can stand beside the well.
ScreenPtr figures_screen(Context& app);
/// Has the player press each button of a pad that has no standard mapping.
ScreenPtr pad_set_up_screen(Context& app, int slot);

}  // namespace tsumeru::app
