#include "desktop/damage.h"

#include "base/hash.h"

namespace tsumeru::desktop {
namespace {

constexpr int tile_width = 64;  // Pixels.
constexpr int tile_height = 32;

int tile_columns(const Scene& scene) { return (scene.width + tile_width - 1) / tile_width; }
int tile_rows(const Scene& scene) { return (scene.height + tile_height - 1) / tile_height; }

std::uint64_t hash_rect(const gfx::PixelRect& rect) {
  return hash_of(rect.x, rect.y, rect.w, rect.h);
}

std::vector<std::uint64_t> hash_tiles(const Scene& scene) {
  const int columns = tile_columns(scene);
  std::vector<std::uint64_t> tiles(columns * tile_rows(scene),
                                   hash_of(scene.width, scene.height, scene.background.rgba()));
  for (const Layer& layer : scene.layers) {
    const std::uint64_t hash = hash_of(layer.image, hash_rect(layer.rect), hash_rect(layer.visible),
                                       layer.colour.rgba(), layer.blend);
    const auto [x, y, w, h] = layer.visible;
    for (int row = y / tile_height; row <= (y + h - 1) / tile_height; ++row) {
      for (int column = x / tile_width; column <= (x + w - 1) / tile_width; ++column) {
        std::uint64_t& tile = tiles[row * columns + column];
        tile = mix(tile + hash);
      }
    }
  }
  return tiles;
}

}  // namespace

std::vector<gfx::PixelRect> Damage::changes_in(const Scene& scene) {
  std::vector<std::uint64_t> tiles = hash_tiles(scene);
  tiles_.resize(tiles.size());
  std::vector<gfx::PixelRect> changes;
  std::size_t index = 0;
  for (int y = 0; y < scene.height; y += tile_height) {
    bool is_in_run = false;
    for (int x = 0; x < scene.width; x += tile_width, ++index) {
      const bool has_changed = tiles[index] != tiles_[index];
      if (has_changed) {
        if (!is_in_run) changes.push_back({x, y, 0, std::min(tile_height, scene.height - y)});
        changes.back().w += std::min(tile_width, scene.width - x);
      }
      is_in_run = has_changed;
    }
  }
  tiles_ = std::move(tiles);
  return changes;
}

}  // namespace tsumeru::desktop
