#pragma once

#include <array>
#include <vector>

#include "bot/finder/memo.h"
#include "bot/pc/pattern.h"

namespace tsumeru::bot::finder {

/// The collections of pieces that a pattern's queues can play, and every part of one, numbered.
class Stocks {
 public:
  using Id = std::int32_t;
  static constexpr Id empty = 0;
  static constexpr Id none = -1;

  /// Of `count` pieces, which is no more than a queue has.
  Stocks(const pc::Pattern& pattern, int count, bool holds);

  Id with(Id id, PieceType type) const { return entries_[id].next[static_cast<int>(type)]; }
  /// Those for which `with` isn't `none`.
  pc::TypeSet next_types(Id id) const { return entries_[id].next_types; }
  /// Whether some queue can play just these pieces first.
  bool is_start(Id id) const { return entries_[id].is_start; }

 private:
  struct Entry {
    std::array<Id, blocks::piece_type_count> next{none, none, none, none, none, none, none};
    std::uint8_t next_types = 0;
    bool is_start = false;
  };

  Id add(pc::Stock stock);

  std::vector<Entry> entries_;
  Memo<std::uint64_t, Id> ids_;
};

/// Calls `visit(type)` for each.
template <class Visit>
void for_each_type(pc::TypeSet types, const Visit& visit) {
  for (; types != 0; types &= types - 1) visit(static_cast<PieceType>(std::countr_zero(types)));
}

}  // namespace tsumeru::bot::finder
