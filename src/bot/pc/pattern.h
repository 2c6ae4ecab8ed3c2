#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "bot/pc/stock.h"

namespace tsumeru::bot::pc {

inline constexpr std::int64_t most_queues = 100'000'000;
inline constexpr int longest_pattern = 1000;

/// A set of queues of one length, numbered so that those that start alike are neighbours.
class Pattern {
 public:
  /// Continues every queue with each ordered choice of `count` different pieces from `types`.
  void append(TypeSet types, int count);

  int length() const { return static_cast<int>(draws_.size()); }
  std::int64_t size() const { return endings_after(0); }
  /// How many queues share any one start of this length.
  std::int64_t endings_after(int start_length) const;

  /// Fills `pieces` with the start of queue number `index`.
  void write_queue(std::int64_t index, std::span<PieceType> pieces) const;

 private:
  /// One place in the queue.
  struct Draw {
    TypeSet new_bag;  ///< Empty if it draws from what the last place left.
    int choices;
    std::int64_t endings = 1;  ///< From this place on.
  };

  std::vector<Draw> draws_;
};

/// solution-finder's notation: parts such as `T`, `*p7`, `[SZ]!` and `[^T]p4`, joined by commas.
Result<Pattern> parse_pattern(std::string_view text);

}  // namespace tsumeru::bot::pc
