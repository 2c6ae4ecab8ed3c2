#pragma once

#include <algorithm>
#include <cmath>

// On screen x runs right and y runs down.

namespace tsumeru::gfx {

inline constexpr float pi = 3.14159265F;

struct Point {
  float x = 0;
  float y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
};

inline float length(Point vector) { return std::hypot(vector.x, vector.y); }

/// `angle` is in radians, clockwise from the right.
inline Point on_circle(Point centre, float radius, float angle) {
  return centre + Point{std::cos(angle), std::sin(angle)} * radius;
}

struct Size {
  float w = 0;
  float h = 0;
};

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  friend constexpr bool operator==(const Rect&, const Rect&) = default;

  static constexpr Rect around(Point centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }

  constexpr float right() const { return x + w; }
  constexpr float bottom() const { return y + h; }
  constexpr Point origin() const { return {x, y}; }
  constexpr Point centre() const { return {x + w / 2, y + h / 2}; }
  constexpr Size size() const { return {w, h}; }
  constexpr bool empty() const { return w <= 0 || h <= 0; }
  constexpr bool contains(Point point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }

  constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }
  constexpr Rect inset(float across, float down) const {
    return {x + across, y + down, w - 2 * across, h - 2 * down};
  }
  constexpr Rect inset(float margin) const { return inset(margin, margin); }
  constexpr Rect scaled(float factor) const { return around(centre(), w * factor, h * factor); }
  /// In the middle of this one, and no larger than it.
  constexpr Rect centred(float width, float height) const {
    return around(centre(), std::min(w, width), std::min(h, height));
  }
  constexpr Rect intersection(const Rect& other) const {
    const float left = std::max(x, other.x);
    const float top = std::max(y, other.y);
    return {left, top, std::max(0.0F, std::min(right(), other.right()) - left),
            std::max(0.0F, std::min(bottom(), other.bottom()) - top)};
  }

  // Layout by cutting: each takes a strip, and a gap after it, off this rectangle.
  constexpr Rect cut_top(float height, float gap = 0) {
    const Rect strip{x, y, w, height};
    y += height + gap;
    h -= height + gap;
    return strip;
  }
  constexpr Rect cut_bottom(float height, float gap = 0) {
    h -= height + gap;
    return {x, bottom() + gap, w, height};
  }
  constexpr Rect cut_left(float width, float gap = 0) {
    const Rect strip{x, y, width, h};
    x += width + gap;
    w -= width + gap;
    return strip;
  }
  constexpr Rect cut_right(float width, float gap = 0) {
    w -= width + gap;
    return {right() + gap, y, width, h};
  }

  /// One of `count` equal parts.
  constexpr Rect column(int index, int count, float gap = 0) const {
    const float width = (w - gap * (count - 1)) / count;
    return {x + index * (width + gap), y, width, h};
  }
  constexpr Rect row(int index, int count, float gap = 0) const {
    const float height = (h - gap * (count - 1)) / count;
    return {x, y + index * (height + gap), w, height};
  }
};

/// In device pixels.
struct PixelRect {
  int x = 0;
  int y = 0;
  int w = 0;
  int h = 0;
};

}  // namespace tsumeru::gfx
