#pragma once

#include "app/modes.h"

namespace tsumeru::app {

extern const Mode practice_mode;

}  // namespace tsumeru::app
