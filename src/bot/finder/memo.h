#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "bot/board_bits.h"

namespace tsumeru::bot::finder {

/// Its high bits depend on all of both.
constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t word) {
  return (hash ^ hash >> 32 ^ word) * 0x9e3779b97f4a7c15;
}

constexpr std::uint64_t hash_of(std::uint64_t key) { return mixed(0, key); }

template <int Words>
constexpr std::uint64_t hash_of(const BoardBits<Words>& board) {
  std::uint64_t hash = 0;
  for (const std::uint64_t word : board.words) hash = mixed(hash, word);
  return hash;
}

template <class Key>
constexpr std::uint64_t hash_of(const std::pair<Key, std::uint64_t>& key) {
  return mixed(hash_of(key.first), key.second);
}

/// A hash table that is emptied in no time, for searches that start afresh many times a
/// millisecond.
template <class Key, class Value>
class Memo {
 public:
  /// Null if there is none. It lasts until the next `add`.
  const Value* find(const Key& key) const {
    const Slot& slot = slots_[place_of(key)];
    return slot.age == age_ ? &slot.value : nullptr;
  }

  /// `key` is new.
  Value add(const Key& key, Value value) {
    if (2 * ++size_ > slots_.size()) grow();
    slots_[place_of(key)] = {key, value, age_};
    return value;
  }

  /// Adds it if so.
  bool is_new(const Key& key) {
    if (find(key) != nullptr) return false;
    add(key, {});
    return true;
  }

  void clear() {
    size_ = 0;
    if (++age_ == 0) *this = {};
  }

  /// With what growing would take.
  std::size_t bytes() const { return 3 * slots_.size() * sizeof(Slot); }

 private:
  struct Slot {
    Key key{};
    Value value{};
    std::uint32_t age = 0;
  };

  std::size_t place_of(const Key& key) const {
    std::size_t place = hash_of(key) >> (64 - bits_);
    while (slots_[place].age == age_ && slots_[place].key != key)
      place = (place + 1) & (slots_.size() - 1);
    return place;
  }

  [[gnu::noinline]] void grow() {
    ++bits_;
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (slot.age == age_) slots_[place_of(slot.key)] = slot;
    }
  }

  int bits_ = 6;
  std::vector<Slot> slots_ = std::vector<Slot>(std::size_t{1} << bits_);
  std::size_t size_ = 0;
  std::uint32_t age_ = 1;
};

}  // namespace tsumeru::bot::finder
