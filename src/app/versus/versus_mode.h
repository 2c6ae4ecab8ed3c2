#pragma once

#include "app/modes.h"

namespace tsumeru::app {

extern const Mode versus_mode;

}  // namespace tsumeru::app
