#include "bot/finder/needs.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace tsumeru::bot::finder {
namespace {

/// Calls `visit(inner, outer)` for lists that lie within others, of two equal ones only with the
/// earlier as `inner`. It skips flagged lists, and `visit` may flag more.
template <class Visit>
void for_each_nested(const Lists& lists, const Lists& owners, const Flags& flags,
                     const Visit& visit) {
  // A bit for each item, modulo 64, rules out most pairs.
  std::vector<std::uint64_t> digests(lists.size());
  for (int list = 0; list < lists.size(); ++list) {
    for (const int item : lists[list]) digests[list] |= std::uint64_t{1} << (item & 63);
  }
  for (int inner = 0; inner < lists.size(); ++inner) {
    const std::span<const int> items = lists[inner];
    if (flags[inner] != 0 || items.empty()) continue;
    const int rarest = *std::min_element(items.begin(), items.end(), [&](int a, int b) {
      return owners[a].size() < owners[b].size();
    });
    for (const int outer : owners[rarest]) {
      if ((digests[inner] & ~digests[outer]) != 0 || flags[outer] != 0) continue;
      const std::span<const int> more = lists[outer];
      if (std::pair(more.size(), outer) <= std::pair(items.size(), inner)) continue;
      if (std::includes(more.begin(), more.end(), items.begin(), items.end())) visit(inner, outer);
      if (flags[inner] != 0) break;
    }
  }
}

bool has_flag(const Flags& flags) {
  return std::find(flags.begin(), flags.end(), 1) != flags.end();
}

}  // namespace

Lists Lists::transposed(int count) const {
  Lists other;
  other.items_.resize(items_.size());
  other.firsts_.resize(count + 2);
  for (const int item : items_) ++other.firsts_[item + 2];
  std::partial_sum(other.firsts_.begin(), other.firsts_.end(), other.firsts_.begin());
  for (int list = 0; list < size(); ++list) {
    for (const int item : (*this)[list]) other.items_[other.firsts_[item + 1]++] = list;
  }
  other.firsts_.pop_back();
  return other;
}

Needs Needs::without(const Flags& needs, const Flags& options) const {
  Needs rest;
  std::vector<int> numbers(need_count(), -1);
  rest.prices.reserve(need_count());
  for (int need = 0; need < need_count(); ++need) {
    if (needs[need] != 0) continue;
    numbers[need] = static_cast<int>(rest.prices.size());
    rest.prices.push_back(prices[need]);
  }
  rest.needs_of.reserve(option_count(), needs_of.item_count());
  rest.names.reserve(option_count());
  for (int option = 0; option < option_count(); ++option) {
    if (options[option] != 0) continue;
    const std::size_t before = rest.needs_of.item_count();
    for (const int need : needs_of[option]) {
      if (numbers[need] >= 0) rest.needs_of.add(numbers[need]);
    }
    if (rest.needs_of.item_count() == before) continue;
    rest.needs_of.end_list();
    rest.names.push_back(names[option]);
  }
  rest.options_of = rest.needs_of.transposed(static_cast<int>(rest.prices.size()));
  return rest;
}

Needs Needs::after(std::span<const int> taken, const Flags& ruled_out) const {
  Flags met(need_count());
  for (const int option : taken) {
    for (const int need : needs_of[option]) met[need] = 1;
  }
  return without(met, ruled_out);
}

bool Needs::simplify(std::vector<int>& taken) {
  while (true) {
    Flags needs(need_count());
    Flags options(option_count());
    for (int need = 0; need < need_count(); ++need) {
      if (options_of[need].empty()) return false;
      if (options_of[need].size() > 1 || needs[need] != 0) continue;
      const int only = options_of[need][0];
      taken.push_back(names[only]);
      for (const int met : needs_of[only]) needs[met] = 1;
    }
    if (!has_flag(needs)) {
      for_each_nested(options_of, needs_of, needs, [&](int, int easier) { needs[easier] = 1; });
      for_each_nested(needs_of, options_of, options, [&](int worse, int) { options[worse] = 1; });
      if (!has_flag(needs) && !has_flag(options)) return true;
    }
    *this = without(needs, options);
  }
}

std::vector<Needs> Needs::parts() const {
  std::vector<Needs> parts;
  Flags is_seen(option_count());
  for (int first = 0; first < option_count(); ++first) {
    if (is_seen[first] != 0) continue;
    Flags is_outside(need_count(), 1);
    std::vector<int> options{first};
    is_seen[first] = 1;
    for (std::size_t index = 0; index < options.size(); ++index) {
      if (static_cast<int>(options.size()) == option_count()) return {};
      for (const int need : needs_of[options[index]]) {
        if (std::exchange(is_outside[need], 0) == 0) continue;
        for (const int option : options_of[need]) {
          if (std::exchange(is_seen[option], 1) == 0) options.push_back(option);
        }
      }
    }
    parts.push_back(without(is_outside, Flags(option_count())));
  }
  std::stable_sort(parts.begin(), parts.end(), [](const Needs& a, const Needs& b) {
    return a.option_count() < b.option_count();
  });
  return parts;
}

}  // namespace tsumeru::bot::finder
