#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

namespace tsumeru::bot::pc {

/// The queues of a pattern, by their numbers, that are known to have a perfect clear. Threads may
/// share it. A range goes from `first` up to but not including `end`.
class Successes {
 public:
  explicit Successes(std::int64_t queues) : words_(queues / 64 + 1) {}

  /// Returns how many of them are new.
  std::int64_t add(std::int64_t first, std::int64_t end);
  /// The first queue of the range that isn't here, or else `end`.
  std::int64_t first_missing(std::int64_t first, std::int64_t end) const;

  /// A bit for each queue.
  std::vector<std::uint64_t> bits() const { return {words_.begin(), words_.end()}; }

 private:
  std::vector<std::atomic<std::uint64_t>> words_;
};

}  // namespace tsumeru::bot::pc
