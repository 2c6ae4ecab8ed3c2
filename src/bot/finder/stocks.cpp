#include "bot/finder/stocks.h"

namespace tsumeru::bot::finder {

Stocks::Stocks(const pc::Pattern& pattern, int count, bool holds) {
  // With a hold, the first pieces played are all but one of one more drawn.
  std::vector<std::pair<pc::Pattern::Start, pc::Stock>> drawn{{pattern.root(), pc::Stock()}};
  entries_[add({})].is_start = true;
  for (int length = 1; length <= std::min(count + int{holds}, pattern.length()); ++length) {
    Memo<std::pair<std::uint64_t, std::uint64_t>, bool> seen;
    for (const auto& before : std::exchange(drawn, {})) {
      for_each_type(pattern.next_types(before.first), [&](PieceType type) {
        const pc::Pattern::Start start = pattern.after(before.first, type);
        const pc::Stock stock = before.second.with(type);
        if (!seen.is_new({stock.bits(), start.state})) return;
        drawn.emplace_back(start, stock);
        if (length <= count) entries_[add(stock)].is_start = true;
        for_each_type(holds ? stock.types() : 0,
                      [&](PieceType held) { entries_[add(stock.without(held))].is_start = true; });
      });
    }
  }
}

Stocks::Id Stocks::add(pc::Stock stock) {
  if (const Id* known = ids_.find(stock.bits())) return *known;
  const Id id = ids_.add(stock.bits(), static_cast<Id>(entries_.size()));
  entries_.emplace_back();
  for_each_type(stock.types(), [&](PieceType type) {
    const Id smaller = add(stock.without(type));
    entries_[smaller].next[static_cast<int>(type)] = id;
    entries_[smaller].next_types |= pc::set_of(type);
  });
  return id;
}

}  // namespace tsumeru::bot::finder
