#include "cli/cli.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>

namespace tsumeru::cli {

int report(std::string_view source, const Error& error) {
  fmt::print(stderr, "tsumeru-cli: {}: {}\n", source == "-" ? "standard input" : source,
             error.message().english());
  return bad_input;
}

double Watch::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void Watch::show_progress(double fraction, std::string_view detail) {
  const std::lock_guard lock(progress_mutex_);
  const double now = seconds();
  if (now < next_progress_) return;
  is_progress_on_screen_ = isatty(STDERR_FILENO) != 0;
  next_progress_ = now + (is_progress_on_screen_ ? 0.2 : 5);
  // However small a share is, two of its digits show, so that it is seen to move.
  const double percent = fraction * 100;
  const int decimals =
      percent > 0 ? std::clamp(1 - static_cast<int>(std::floor(std::log10(percent))), 1, 15) : 1;
  fmt::print(stderr, "{:5.{}f}% after {:.0f} s{}{}{}", percent, decimals, now,
             detail.empty() ? "" : ", ", detail, is_progress_on_screen_ ? "\x1b[K\r" : "\n");
}

void Watch::erase_progress() {
  if (is_progress_on_screen_) fmt::print(stderr, "\x1b[K");
  is_progress_on_screen_ = false;
}

int Watch::give_up() {
  erase_progress();
  fmt::print(stderr, "tsumeru-cli: gave up at the time limit of {} s\n", limit_.value_or(0));
  return gave_up;
}

}  // namespace tsumeru::cli
