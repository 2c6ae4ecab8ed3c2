#pragma once

#include <functional>
#include <string_view>

#include "base/hash.h"
#include "gfx/sketch.h"
#include "gfx/sprite_cache.h"

namespace tsumeru::gfx {

struct Sprite {
  SpriteId id = 0;
  int width = 0;  ///< Device pixels.
  int height = 0;
};

struct Look {
  float opacity = 1;
  Blend blend = Blend::normal;
};

constexpr Look additive(float opacity = 1) { return {opacity, Blend::add}; }

/// Builds a frame. Callers work in layout units; everything lands on whole device pixels.
class Painter {
 public:
  /// `scale` is device pixels to a unit.
  Painter(Frame& frame, SpriteCache& sprites, Size canvas, float scale);

  float scale() const { return scale_; }
  /// The length of one device pixel.
  float pixel() const { return 1 / scale_; }
  /// Down to whole device pixels, but at least one. Cells of such a size tile without seams.
  float snap(float length) const {
    return std::max(1.0F, std::floor(length * scale_ + 0.01F)) / scale_;
  }
  Point snap(Point point) const { return {whole(point.x) / scale_, whole(point.y) / scale_}; }

  void background(Colour colour) { frame_.background = colour; }
  void fill(const Rect& rect, Colour colour, Blend blend = Blend::normal);
  /// Just inside `rect`.
  void outline(const Rect& rect, Colour colour, float width);
  /// See `TextOp`.
  void text(const Rect& box, std::string_view text, TextStyle style, int lead_bytes = 0,
            Colour lead_colour = {});

  /// Calls `draw(Sketch&)` only if the sprite is not cached, so `key` (see `hash_of`) must cover
  /// all that the picture depends on, other than its size.
  template <class Draw>
  Sprite sprite(std::uint64_t key, Size size, const Draw& draw, float blur = 0) {
    Sprite made{0, std::max(1, whole(size.w)), std::max(1, whole(size.h))};
    key = hash_of(key, made.width, made.height);
    if (const auto id = sprites_.find(key)) return {*id, made.width, made.height};
    Sketch sketch({std::max(size.w, pixel()), std::max(size.h, pixel())},
                  {static_cast<float>(made.width), static_cast<float>(made.height)});
    draw(sketch);
    made.id = sprites_.add(key, {0, made.width, made.height, sketch.finish(), blur * scale_});
    return made;
  }

  /// The same for pixels: `make()` returns a Bitmap of exactly this width and height.
  template <class Make>
  Sprite bitmap(std::uint64_t key, int width, int height, const Make& make) {
    key = hash_of(key, width, height);
    if (const auto id = sprites_.find(key)) return {*id, width, height};
    return {sprites_.add(key, {0, width, height, {}, 0, make().rgba}), width, height};
  }

  /// Pixel for pixel, with its top left at `at`.
  void draw(const Sprite& sprite, Point at, Look look = {});
  void stretch(const Sprite& sprite, const Rect& rect, Look look = {});

  /// A sprite of the size of `rect`, drawn there.
  template <class Draw>
  void picture(std::uint64_t key, const Rect& rect, const Draw& draw_sprite, Look look = {}) {
    draw(sprite(key, rect.size(), draw_sprite), rect.origin(), look);
  }

  /// A rounded rectangle, with a border just inside it.
  void panel(const Rect& rect, float radius, Colour fill, Colour border = transparent,
             float border_width = 1);
  /// Light that spills about `reach` beyond a rounded rectangle.
  void glow(const Rect& rect, float radius, Colour colour, float reach, float opacity = 1);

  /// Runs `draw` with the clip narrowed to `rect`.
  template <class Draw>
  void clipped(const Rect& rect, const Draw& draw_inside) {
    const Rect outer = clip_;
    set_clip(rect.intersection(outer));
    draw_inside();
    set_clip(outer);
  }
  const Rect& clip() const { return clip_; }

  /// Gives `draw` a painter of its own, for a canvas of that size that is shown at `at`, scaled.
  void inset(Point at, float factor, Size canvas, const std::function<void(Painter&)>& draw_inside);

  /// Runs `draw` with all that it paints made fainter.
  template <class Draw>
  void faded(float opacity, const Draw& draw_faintly) {
    const float outer = opacity_;
    opacity_ *= opacity;
    draw_faintly();
    opacity_ = outer;
  }

 private:
  int whole(float length) const { return static_cast<int>(std::floor(length * scale_ + 0.5F)); }
  PixelRect to_pixels(const Rect& rect) const;
  bool is_visible(const Rect& rect) const { return !rect.intersection(clip_).empty(); }
  void put(const Sprite& sprite, const PixelRect& rect, Look look);
  void set_clip(const Rect& rect);

  Frame& frame_;
  SpriteCache& sprites_;
  float scale_;
  Rect clip_;
  float opacity_ = 1;
};

}  // namespace tsumeru::gfx
