#pragma once

#include <span>
#include <vector>

#include "bot/finder/host.h"
#include "bot/finder/path.h"

namespace tsumeru::bot::finder {

struct SmallestSet {
  /// Indices of solutions that cover every queue that any does, even if the search was stopped.
  /// Each adds at least as many queues as the next.
  std::vector<int> chosen;
  /// No set is smaller than this.
  int at_least = 0;

  bool is_proved() const { return at_least == static_cast<int>(chosen.size()); }
};

/// A proof can take hours where the set itself is found at once.
enum class Effort : std::uint8_t {
  /// At most about 0.3 ms for each solution, counted so that every machine gives the same answer.
  brief,
  until_proved,
};

SmallestSet find_smallest_set(std::span<const Solution> solutions, const Host& host = {},
                              Effort effort = Effort::until_proved);

}  // namespace tsumeru::bot::finder
