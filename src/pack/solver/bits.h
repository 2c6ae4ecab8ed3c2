#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace tsumeru::pack {

/// A set of cell indices. Unlike std::bitset it can find its first member and be read in pieces.
template <int Words>
class Bits {
 public:
  Bits() = default;
  explicit Bits(std::uint64_t first_word) : words_{first_word} {}

  void set(int index) { words_[index / 64] |= std::uint64_t{1} << index % 64; }
  bool has(int index) const { return (words_[index / 64] >> index % 64 & 1) != 0; }

  std::uint64_t first_word() const { return words_[0]; }

  bool empty() const { return *this == Bits(); }

  int size() const {
    int members = 0;
    for (const std::uint64_t word : words_) members += std::popcount(word);
    return members;
  }

  /// The set must not be empty.
  int first() const {
    int word = 0;
    while (word < Words - 1 && words_[word] == 0) ++word;
    return word * 64 + __builtin_ctzll(words_[word]);
  }

  int pop_first() {
    const int index = first();
    std::uint64_t& word = words_[whole_words(index)];
    word &= word - 1;
    return index;
  }

  unsigned byte(unsigned index) const {
    return words_[whole_words(index * 8)] >> index % 8 * 8 & 0xff;
  }

  /// Best in its high bits.
  std::uint64_t hash(std::uint64_t seed) const {
    for (const std::uint64_t word : words_) {
      seed = (std::rotl(seed * 0xbf58476d1ce4e5b9, 32) ^ word) * 0x9e3779b97f4a7c15;
    }
    return seed;
  }

  /// Shifts are by less than the number of bits.
  Bits operator>>(unsigned shift) const {
    Bits result;
    for (unsigned word = 0; word + whole_words(shift) < Words; ++word) {
      result.words_[word] = word_at(word * 64 + shift);
    }
    return result;
  }

  Bits operator<<(unsigned shift) const {
    Bits result;
    std::uint64_t carry = 0;
    for (unsigned word = 0; word + whole_words(shift) < Words; ++word) {
      result.words_[word + whole_words(shift)] = words_[word] << shift % 64 | carry;
      carry = words_[word] >> 1 >> (63 - shift % 64);
    }
    return result;
  }

  friend Bits operator&(Bits a, const Bits& b) {
    for (int word = 0; word < Words; ++word) a.words_[word] &= b.words_[word];
    return a;
  }
  friend Bits operator|(Bits a, const Bits& b) {
    for (int word = 0; word < Words; ++word) a.words_[word] |= b.words_[word];
    return a;
  }
  friend Bits operator-(Bits a, const Bits& b) {
    for (int word = 0; word < Words; ++word) a.words_[word] &= ~b.words_[word];
    return a;
  }

  /// Without branches, which the searches could not predict.
  friend bool operator==(const Bits& a, const Bits& b) {
    std::uint64_t difference = 0;
    for (int word = 0; word < Words; ++word) difference |= a.words_[word] ^ b.words_[word];
    return difference == 0;
  }

 private:
  static constexpr unsigned whole_words(unsigned bits) { return Words == 1 ? 0 : bits / 64; }

  std::uint64_t word_at(unsigned index) const {
    const unsigned word = whole_words(index);
    const std::uint64_t above = word + 1 < Words ? words_[word + 1] : 0;
    return words_[word] >> index % 64 | above << 1 << (63 - index % 64);
  }

  std::array<std::uint64_t, Words> words_{};
};

}  // namespace tsumeru::pack
