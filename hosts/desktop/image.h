#pragma once

#include <cairo.h>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "desktop/owned.h"
#include "gfx/frame.h"

namespace tsumeru::desktop {

/// Pixels as Cairo keeps them: 0xAARRGGBB with premultiplied alpha, rows from the top.
struct Image {
  Image() = default;
  /// Transparent.
  Image(int columns, int rows)
      : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows) {}

  std::uint32_t at(int x, int y) const { return pixels[y * width + x]; }
  int row_bytes() const { return width * 4; }

  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> pixels;
};

std::uint32_t premultiplied(gfx::Colour colour);
Image from_rgba(int width, int height, std::span<const std::uint8_t> rgba);

using Cairo = Owned<cairo_t, cairo_destroy>;
using Surface = Owned<cairo_surface_t, cairo_surface_destroy>;
using Pattern = Owned<cairo_pattern_t, cairo_pattern_destroy>;

Cairo draw_on(Image& image);
void set_colour(cairo_t* cairo, gfx::Colour colour);
void add_stop(cairo_pattern_t* gradient, const gfx::Stop& stop);

/// Stretched or shrunk smoothly.
Image resized(Image image, int width, int height);

std::string encode_png(Image image);

}  // namespace tsumeru::desktop
