#pragma once

#include "cli/cli.h"

namespace tsumeru::cli {

/// `bot duel`, which referees two bot-protocol programs.
void add_duel(Command& bot, const Common& common);

}  // namespace tsumeru::cli
