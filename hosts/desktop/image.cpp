#include "desktop/image.h"

namespace tsumeru::desktop {
namespace {

Surface surface_of(Image& image) {
  return Surface(cairo_image_surface_create_for_data(
      reinterpret_cast<unsigned char*>(image.pixels.data()), CAIRO_FORMAT_ARGB32, image.width,
      image.height, image.row_bytes()));
}

Image scaled_copy(cairo_surface_t* source, int width, int height) {
  const double across = static_cast<double>(width) / cairo_image_surface_get_width(source);
  const double down = static_cast<double>(height) / cairo_image_surface_get_height(source);
  Image copy(width, height);
  const Cairo cairo = draw_on(copy);
  cairo_scale(cairo.get(), across, down);
  cairo_set_source_surface(cairo.get(), source, 0, 0);
  // Without padding, the edges would fade into the nothing around the source.
  cairo_pattern_set_extend(cairo_get_source(cairo.get()), CAIRO_EXTEND_PAD);
  cairo_set_operator(cairo.get(), CAIRO_OPERATOR_SOURCE);
  cairo_paint(cairo.get());
  return copy;
}

}  // namespace

std::uint32_t premultiplied(gfx::Colour colour) {
  const std::uint32_t alpha = colour.a;
  const auto scaled = [alpha](std::uint32_t channel) { return (channel * alpha + 127) / 255; };
  return alpha << 24 | scaled(colour.r) << 16 | scaled(colour.g) << 8 | scaled(colour.b);
}

Image from_rgba(int width, int height, std::span<const std::uint8_t> rgba) {
  Image image(width, height);
  for (std::size_t index = 0; index < std::min(image.pixels.size(), rgba.size() / 4); ++index) {
    const std::uint8_t* pixel = &rgba[index * 4];
    image.pixels[index] = premultiplied({pixel[0], pixel[1], pixel[2], pixel[3]});
  }
  return image;
}

Cairo draw_on(Image& image) { return Cairo(cairo_create(surface_of(image).get())); }

void set_colour(cairo_t* cairo, gfx::Colour colour) {
  cairo_set_source_rgba(cairo, colour.r / 255.0, colour.g / 255.0, colour.b / 255.0,
                        colour.a / 255.0);
}

void add_stop(cairo_pattern_t* gradient, const gfx::Stop& stop) {
  const auto [r, g, b, a] = stop.colour;
  cairo_pattern_add_color_stop_rgba(gradient, stop.offset, r / 255.0, g / 255.0, b / 255.0,
                                    a / 255.0);
}

Image resized(Image image, int width, int height) {
  if (image.width == width && image.height == height) return image;
  return scaled_copy(surface_of(image).get(), width, height);
}

std::string encode_png(Image image) {
  const auto append = [](void* target, const unsigned char* data, unsigned size) {
    static_cast<std::string*>(target)->append(data, data + size);
    return CAIRO_STATUS_SUCCESS;
  };
  std::string bytes;
  cairo_surface_write_to_png_stream(surface_of(image).get(), append, &bytes);
  return bytes;
}

}  // namespace tsumeru::desktop
