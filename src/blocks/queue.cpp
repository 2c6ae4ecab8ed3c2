#include "blocks/queue.h"

#include "base/hash.h"

namespace tsumeru::blocks {

Queue::Queue(std::uint64_t seed, std::span<const PieceType> script, bool then_bags)
    : script_length_(static_cast<int>(script.size())),
      then_bags_(then_bags),
      random_(seed, Stream::pieces) {
  top_up(script);
}

std::optional<PieceType> Queue::pop() {
  if (size_ == 0) return std::nullopt;
  const PieceType type = ring_[first_];
  first_ = (first_ + 1) % capacity;
  --size_;
  ++popped_;
  deal_bags();
  return type;
}

bool Queue::starts_bag(int index) const {
  const int dealt = popped_ + index - script_length_;
  return then_bags_ && dealt >= 0 && dealt % piece_type_count == 0;
}

void Queue::top_up(std::span<const PieceType> script) {
  while (size_ < capacity && popped_ + size_ < script_length_) push(script[popped_ + size_]);
  deal_bags();
}

void Queue::deal_bags() {
  if (!then_bags_ || popped_ + size_ < script_length_) return;
  while (size_ < 2 * piece_type_count) {
    auto bag = all_piece_types;
    random_.shuffle(bag);
    for (const PieceType type : bag) push(type);
  }
}

std::uint64_t Queue::hash() const { return hash_of(popped_, random_.state()); }

}  // namespace tsumeru::blocks
