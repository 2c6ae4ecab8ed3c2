#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace tsumeru::bot::finder {

/// Some of a pattern's queues, by their numbers. Most sets are thin, so empty words aren't kept.
class QueueSet {
 public:
  /// Queues `64 * index` and on.
  struct Word {
    std::uint64_t bits;
    std::int64_t index;

    friend bool operator==(const Word&, const Word&) = default;
  };

  QueueSet() = default;
  /// From a bit for each queue.
  explicit QueueSet(std::span<const std::uint64_t> bits);

  friend bool operator==(const QueueSet&, const QueueSet&) = default;

  bool empty() const { return words_.empty(); }
  std::int64_t size() const { return size_; }
  std::span<const Word> words() const { return words_; }

  bool has(std::int64_t queue) const;
  bool has_all_of(const QueueSet& other) const;
  std::int64_t count_shared(const QueueSet& other) const;
  /// Of the queues from `first` up to but not including `end`.
  std::int64_t count_in(std::int64_t first, std::int64_t end) const;

  /// Calls `visit(queue)` for each, in order.
  template <class Visit>
  void for_each(const Visit& visit) const {
    for (const Word& word : words_) {
      for (std::uint64_t bits = word.bits; bits != 0; bits &= bits - 1)
        visit(64 * word.index + std::countr_zero(bits));
    }
  }

  /// `first` is past all that it has so far.
  void append(std::int64_t first, std::int64_t count = 1);

  friend QueueSet operator|(const QueueSet& a, const QueueSet& b);
  friend QueueSet operator&(const QueueSet& a, const QueueSet& b);
  friend QueueSet operator-(const QueueSet& a, const QueueSet& b);

 private:
  void append_word(std::int64_t index, std::uint64_t bits);
  std::vector<Word>::const_iterator first_word_from(std::int64_t index) const;

  std::vector<Word> words_;
  std::int64_t size_ = 0;
};

/// As indices, the sets that lie within no other, and the first of equal ones. None is empty.
std::vector<int> widest_of(std::span<const QueueSet* const> sets);

/// Gathers many sets into one, faster than `|` would.
class QueueUnion {
 public:
  void add(const QueueSet& set);
  QueueSet set() const { return QueueSet(bits_); }

 private:
  std::vector<std::uint64_t> bits_;
};

}  // namespace tsumeru::bot::finder
