#pragma once

#include <span>

#include "ui/interaction.h"

namespace tsumeru::ui {

inline bool can_focus(const Control& control) {
  return control.widget.enabled && takes_focus(control.widget.role);
}

/// Where the focus goes from `from`, one of `controls`; null if nowhere. Up and down wrap round.
const Control* neighbour(std::span<const Control> controls, const Control& from, Nav nav);

}  // namespace tsumeru::ui
