#pragma once

#include <cstdint>
#include <span>
#include <vector>

// The smallest set's problem, bare. A *need* is met by any of the *options* on its list: a queue,
// by its solutions. The fewest options are wanted that meet every need.

namespace tsumeru::bot::finder {

/// Lists of numbers, end to end.
class Lists {
 public:
  int size() const { return static_cast<int>(firsts_.size()) - 1; }
  std::size_t item_count() const { return items_.size(); }
  std::span<const int> operator[](int list) const {
    return {items_.data() + firsts_[list], items_.data() + firsts_[list + 1]};
  }

  void reserve(std::size_t lists, std::size_t items) {
    firsts_.reserve(lists + 1);
    items_.reserve(items);
  }
  /// To the list that `end_list` will end.
  void add(int item) { items_.push_back(item); }
  void end_list() { firsts_.push_back(items_.size()); }

  /// For each number below `count`, the lists that have it, in order.
  Lists transposed(int count) const;

 private:
  std::vector<int> items_;
  std::vector<std::uint32_t> firsts_{0};
};

using Flags = std::vector<std::uint8_t>;

struct Needs {
  int need_count() const { return options_of.size(); }
  int option_count() const { return needs_of.size(); }

  /// Without the flagged needs and options, and without options that then meet nothing.
  Needs without(const Flags& needs, const Flags& options) const;
  /// What is left when the options are taken, and the flagged ones ruled out.
  Needs after(std::span<const int> taken, const Flags& ruled_out) const;

  /// Takes each option that is a need's only one, adding its name to `taken`. Drops each need that
  /// is met whenever another is, and each option that another can stand in for. False if a need
  /// has no option.
  bool simplify(std::vector<int>& taken);

  /// The parts that share no option, smallest first. Empty if it is all one.
  std::vector<Needs> parts() const;

  Lists options_of;
  Lists needs_of;
  /// What each option was called at first.
  std::vector<int> names;
  /// What each need was worth in the last bound, from which the next starts.
  std::vector<float> prices;
};

}  // namespace tsumeru::bot::finder
