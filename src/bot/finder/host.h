#pragma once

#include <cstddef>
#include <functional>

namespace tsumeru::bot::finder {

/// What a search borrows from the program that runs it. A search returns only when it has finished
/// or has been stopped, so it doesn't belong in a frame.
struct Host {
  int threads = 1;
  /// Calls `work(0)` to `work(count - 1)` at once, and returns when they all have. Only more than
  /// one thread needs it.
  std::function<void(int count, const std::function<void(int)>& work)> run_threads;
  /// Hears the share that is done, from 0 to 1, many times a second and from one thread at a time.
  /// Returning false stops the search.
  std::function<bool(double share)> goes_on;
  /// About the most that a search may keep.
  std::size_t most_bytes = std::size_t{2} << 30;
};

/// Unless a search has finished, its answer is only what it had found by then.
enum class Ending { finished, stopped, out_of_memory };

}  // namespace tsumeru::bot::finder
