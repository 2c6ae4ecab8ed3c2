#pragma once

#include <unordered_map>

#include "desktop/canvas.h"
#include "desktop/typesetter.h"

namespace tsumeru::desktop {

/// Draws the app's frames on a canvas. It rasterises their sprites and text, and keeps recent text.
class Renderer {
 public:
  static constexpr std::size_t most_cached_texts = 1000;
  static constexpr std::size_t most_cached_text_pixels = 8'000'000;  // 32 MB.

  explicit Renderer(Canvas& canvas) : canvas_(canvas) {}

  void draw(const gfx::Frame& frame, int width, int height);
  /// For a canvas that has lost its images.
  void forget_texts();

 private:
  struct CachedText {
    gfx::PixelRect rect;  ///< From the top left of its box.
    std::uint64_t last_frame = 0;
  };

  void add(Layer layer);
  void add_text(const gfx::TextOp& text);
  void release_texts_before(std::uint64_t frame);

  Canvas& canvas_;
  Typesetter typesetter_;
  Scene scene_;
  gfx::PixelRect clip_;
  std::unordered_map<ImageId, CachedText> texts_;
  std::size_t text_pixels_ = 0;
  std::uint64_t frame_count_ = 0;
};

}  // namespace tsumeru::desktop
