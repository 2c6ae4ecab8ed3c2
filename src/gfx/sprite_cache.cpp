#include "gfx/sprite_cache.h"

#include <utility>

namespace tsumeru::gfx {
namespace {

constexpr std::int64_t most_cached_pixels = 16'000'000;  // 64 MB.
constexpr std::size_t most_cached_sprites = 1000;

}  // namespace

std::optional<SpriteId> SpriteCache::find(std::uint64_t key) {
  const auto found = entries_.find(key);
  if (found == entries_.end()) return std::nullopt;
  found->second.is_in_use = true;
  return found->second.id;
}

SpriteId SpriteCache::add(std::uint64_t key, SpriteDefinition definition) {
  definition.id = ++last_id_;
  const std::int64_t pixels = std::int64_t{definition.width} * definition.height;
  entries_[key] = {definition.id, pixels, true};
  pixels_ += pixels;
  pending_.push_back(std::move(definition));
  return last_id_;
}

void SpriteCache::hand_over(Frame& frame) {
  frame.new_sprites = std::exchange(pending_, {});
  frame.released_sprites.clear();
  const bool is_full = pixels_ > most_cached_pixels || entries_.size() > most_cached_sprites;
  const bool releases = std::exchange(is_tidying_, false) || is_full;
  for (auto entry = entries_.begin(); entry != entries_.end();) {
    if (std::exchange(entry->second.is_in_use, false) || !releases) {
      ++entry;
      continue;
    }
    frame.released_sprites.push_back(entry->second.id);
    pixels_ -= entry->second.pixels;
    entry = entries_.erase(entry);
  }
}

void SpriteCache::forget_all() {
  entries_.clear();
  pending_.clear();
  pixels_ = 0;
}

}  // namespace tsumeru::gfx
