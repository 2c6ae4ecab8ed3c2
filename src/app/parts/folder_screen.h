#pragma once

#include <functional>
#include <string>

#include "app/core/context.h"

namespace tsumeru::app {

/// Browses the desktop's folders. It closes, and gives the full path of the file that is chosen.
ScreenPtr folder_screen(Context& app, const Text& title,
                        std::function<void(const std::string&)> on_chosen);

}  // namespace tsumeru::app
