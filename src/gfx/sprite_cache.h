#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>

#include "gfx/frame.h"

namespace tsumeru::gfx {

/// Knows which sprites the host holds, and keeps their memory bounded.
class SpriteCache {
 public:
  /// Marks the sprite as used in this frame.
  std::optional<SpriteId> find(std::uint64_t key);
  /// Gives the definition its id, and keeps it for the next `hand_over`.
  SpriteId add(std::uint64_t key, SpriteDefinition definition);

  /// Ends a frame: tells it what to define and, if the cache is full, what to release.
  void hand_over(Frame& frame);
  /// Has the next `hand_over` release what it would if the cache were full.
  void tidy() { is_tidying_ = true; }
  /// For a host that has lost its sprites.
  void forget_all();

 private:
  struct Entry {
    SpriteId id;
    std::int64_t pixels;
    bool is_in_use;
  };

  std::unordered_map<std::uint64_t, Entry> entries_;
  std::vector<SpriteDefinition> pending_;
  std::int64_t pixels_ = 0;
  SpriteId last_id_ = 0;
  bool is_tidying_ = false;
};

}  // namespace tsumeru::gfx
