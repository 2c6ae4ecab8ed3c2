#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "pack/solver/big_count.h"
#include "pack/solver/puzzle.h"

namespace tsumeru::pack {

/// Counts a puzzle's tilings, in slices. Pieces of one kind are interchangeable, and the box's own
/// symmetries are not factored out.
class TilingCounter {
 public:
  static constexpr std::size_t default_memory = std::size_t{390} << 20;  ///< Bytes.
  /// More would leave each too little memory.
  static constexpr int most_shares = 32;

  /// The pieces' area must equal the box's: ask `find_obstacle` first. With less memory the count
  /// is slower, but the same.
  static std::unique_ptr<TilingCounter> make(const Puzzle& puzzle,
                                             std::size_t memory = default_memory);
  virtual ~TilingCounter() = default;

  /// A node is one position whose moves are made. Returns whether the count has finished.
  virtual bool run(std::int64_t nodes) = 0;
  /// So far.
  virtual const BigCount& count() const = 0;
  /// An estimate from 0 to 1.
  virtual double progress() const = 0;

  /// Whether the work has begun to fall into parts. Until then every position is met only once,
  /// and shares would just repeat each other's work.
  virtual bool is_worth_sharing() const = 0;
  /// Hands the rest of the work and the memory to counters that may run on different threads.
  /// This one is then finished; the answer is the sum of its count and theirs.
  virtual std::vector<std::unique_ptr<TilingCounter>> share(int shares) = 0;
};

}  // namespace tsumeru::pack
