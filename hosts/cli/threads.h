#pragma once

#include <functional>

#include "cli/cli.h"

namespace tsumeru::cli {

/// One for each core.
int usual_threads();
/// How many a search starts when that many are asked for. More would leave each too little memory.
int threads_within_limit(int asked);

void add_threads_option(Command& command, int& threads);

/// Calls `work(0)` to `work(count - 1)` at once, and returns when they all have.
void run_threads(int count, const std::function<void(int)>& work);

}  // namespace tsumeru::cli
