#pragma once

#include <span>
#include <vector>

#include "app/core/screen.h"

namespace tsumeru::app {

/// The open screens. Changes wait for `settle`, so a screen may close itself from a handler.
class ScreenStack {
 public:
  void open(ScreenPtr screen) { changes_.push_back({0, std::move(screen)}); }
  /// The first screen is never closed.
  void close(int count = 1) { changes_.push_back({count, nullptr}); }
  void replace(ScreenPtr screen) { changes_.push_back({1, std::move(screen)}); }
  void go_home() { close(everything); }

  /// Carries out the changes. True if there were any.
  bool settle();

  bool empty() const { return screens_.empty(); }
  Screen& top() const { return *screens_.back(); }
  std::span<const ScreenPtr> all() const { return screens_; }
  /// The top screen and those that show through it, bottom first.
  std::span<const ScreenPtr> visible() const;

 private:
  static constexpr int everything = 1000;

  struct Change {
    int closed;
    ScreenPtr opened;
  };

  std::vector<ScreenPtr> screens_;
  std::vector<Change> changes_;
};

}  // namespace tsumeru::app
