#include "bot/finder/queue_set.h"

#include <algorithm>
#include <numeric>

namespace tsumeru::bot::finder {
namespace {

/// The bits of word `index` that stand for the queues from `first` up to `end`.
std::uint64_t bits_of_range(std::int64_t index, std::int64_t first, std::int64_t end) {
  const auto below = [&](std::int64_t queue) {
    const std::int64_t count = std::max<std::int64_t>(queue - 64 * index, 0);
    return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
  };
  return below(end) & ~below(first);
}

}  // namespace

QueueSet::QueueSet(std::span<const std::uint64_t> bits) {
  words_.reserve(bits.size() - std::count(bits.begin(), bits.end(), 0));
  for (std::size_t index = 0; index < bits.size(); ++index) append_word(index, bits[index]);
}

bool QueueSet::has(std::int64_t queue) const {
  const auto word = first_word_from(queue / 64);
  return word != words_.end() && word->index == queue / 64 && (word->bits >> queue % 64 & 1) != 0;
}

bool QueueSet::has_all_of(const QueueSet& other) const {
  if (other.size_ > size_) return false;
  if (other.empty()) return true;
  auto mine = first_word_from(other.words_[0].index);
  for (const Word& word : other.words_) {
    while (mine != words_.end() && mine->index < word.index) ++mine;
    if (mine == words_.end() || mine->index != word.index || (word.bits & ~mine->bits) != 0)
      return false;
  }
  return true;
}

std::int64_t QueueSet::count_shared(const QueueSet& other) const {
  std::int64_t count = 0;
  auto theirs = other.words_.begin();
  for (const Word& word : words_) {
    while (theirs != other.words_.end() && theirs->index < word.index) ++theirs;
    if (theirs != other.words_.end() && theirs->index == word.index)
      count += std::popcount(word.bits & theirs->bits);
  }
  return count;
}

std::int64_t QueueSet::count_in(std::int64_t first, std::int64_t end) const {
  std::int64_t count = 0;
  for (auto word = first_word_from(first / 64); word != words_.end() && 64 * word->index < end;
       ++word) {
    count += std::popcount(word->bits & bits_of_range(word->index, first, end));
  }
  return count;
}

void QueueSet::append(std::int64_t first, std::int64_t count) {
  for (std::int64_t index = first / 64; 64 * index < first + count; ++index) {
    const std::uint64_t bits = bits_of_range(index, first, first + count);
    if (words_.empty() || words_.back().index != index) {
      append_word(index, bits);
    } else {
      words_.back().bits |= bits;
      size_ += std::popcount(bits);
    }
  }
}

QueueSet operator|(const QueueSet& a, const QueueSet& b) {
  QueueUnion both;
  both.add(a);
  both.add(b);
  return both.set();
}

QueueSet operator&(const QueueSet& a, const QueueSet& b) { return a - (a - b); }

QueueSet operator-(const QueueSet& a, const QueueSet& b) {
  QueueSet rest;
  auto other = b.words_.begin();
  for (const QueueSet::Word& word : a.words_) {
    while (other != b.words_.end() && other->index < word.index) ++other;
    const bool is_shared = other != b.words_.end() && other->index == word.index;
    rest.append_word(word.index, is_shared ? word.bits & ~other->bits : word.bits);
  }
  return rest;
}

void QueueSet::append_word(std::int64_t index, std::uint64_t bits) {
  if (bits == 0) return;
  words_.push_back({bits, index});
  size_ += std::popcount(bits);
}

std::vector<QueueSet::Word>::const_iterator QueueSet::first_word_from(std::int64_t index) const {
  return std::partition_point(words_.begin(), words_.end(),
                              [index](const Word& word) { return word.index < index; });
}

std::vector<int> widest_of(std::span<const QueueSet* const> sets) {
  std::vector<int> by_size(sets.size());
  std::iota(by_size.begin(), by_size.end(), 0);
  std::sort(by_size.begin(), by_size.end(), [&](int a, int b) {
    return std::pair(sets[b]->size(), a) < std::pair(sets[a]->size(), b);
  });
  std::vector<int> widest;
  // By the index of a word, the widest sets that have it, and their bits there.
  std::vector<std::vector<std::pair<std::uint64_t, int>>> owners;
  for (const int index : by_size) {
    const QueueSet& set = *sets[index];
    owners.resize(std::max<std::size_t>(owners.size(), set.words().back().index + 1));
    const QueueSet::Word rarest = *std::min_element(
        set.words().begin(), set.words().end(), [&](QueueSet::Word a, QueueSet::Word b) {
          return owners[a.index].size() < owners[b.index].size();
        });
    const auto contains = [&](const std::pair<std::uint64_t, int>& owner) {
      return (rarest.bits & ~owner.first) == 0 && sets[owner.second]->has_all_of(set);
    };
    if (std::any_of(owners[rarest.index].begin(), owners[rarest.index].end(), contains)) continue;
    widest.push_back(index);
    for (const QueueSet::Word& word : set.words())
      owners[word.index].emplace_back(word.bits, index);
  }
  std::sort(widest.begin(), widest.end());
  return widest;
}

void QueueUnion::add(const QueueSet& set) {
  if (set.empty()) return;
  bits_.resize(std::max<std::size_t>(bits_.size(), set.words().back().index + 1));
  for (const QueueSet::Word& word : set.words()) bits_[word.index] |= word.bits;
}

}  // namespace tsumeru::bot::finder
