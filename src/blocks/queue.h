#pragma once

#include <optional>
#include <span>

#include "base/random.h"
#include "blocks/piece.h"

namespace tsumeru::blocks {

/// The pieces to come: those of a script, if there is one, and then shuffled bags of seven.
class Queue {
 public:
  explicit Queue(std::uint64_t seed, std::span<const PieceType> script = {}, bool then_bags = true);

  /// How many pieces are known. While bags are dealt, that is at least two bags' worth.
  int size() const { return size_; }
  PieceType operator[](int index) const { return ring_[(first_ + index) % capacity]; }

  std::optional<PieceType> pop();

  /// Whether the piece at `index` is the first of a bag.
  bool starts_bag(int index) const;
  bool is_scripted(int index) const { return popped_ + index < script_length_; }

  /// A queue is a fixed-size value, so the owner of a script of more than `capacity` pieces passes
  /// it again between steps.
  void top_up(std::span<const PieceType> script);

  std::uint64_t hash() const;

  static constexpr int capacity = 64;

 private:
  void push(PieceType type) { ring_[(first_ + size_++) % capacity] = type; }
  void deal_bags();

  std::array<PieceType, capacity> ring_{};
  int first_ = 0;
  int size_ = 0;
  int popped_ = 0;
  int script_length_;
  bool then_bags_;
  Random random_;
};

}  // namespace tsumeru::blocks
