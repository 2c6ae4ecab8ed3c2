#include "app/modes/cats/photo.h"

#include <utility>

#include "app/modes/cats/art/cast.h"
#include "app/modes/cats/picture_check.h"
#include "base/strings.h"

namespace tsumeru::app::cats {
namespace {

using gfx::Bitmap;
using gfx::Point;

constexpr std::string_view photo_tag = "tsumeru-cat-picture";
constexpr int photo_version = 1;
constexpr int channels = 4;
constexpr int alpha = 3;

Bitmap blank_bitmap(int width, int height) {
  return {width, height, std::vector<std::uint8_t>(std::size_t{channels} * width * height)};
}

std::size_t pixel_index(const Bitmap& bitmap, int x, int y) {
  return (static_cast<std::size_t>(y) * bitmap.width + x) * channels;
}

std::uint8_t without_haze(int opacity) { return std::clamp((opacity - 172) * 31 / 10, 0, 255); }

/// See-through beyond the photo's edges.
gfx::Colour colour_under(const Bitmap& photo, Point point) {
  if (point.x < 0 || point.y < 0 || point.x >= photo.width || point.y >= photo.height) return {};
  const std::uint8_t* pixel =
      &photo.rgba[pixel_index(photo, static_cast<int>(point.x), static_cast<int>(point.y))];
  return {pixel[0], pixel[1], pixel[2], pixel[alpha]};
}

/// Each pixel is the mean of `colour_at(point)` at `side` by `side` points within it.
template <class ColourAt>
Bitmap sampled(int width, int height, int side, const ColourAt& colour_at) {
  Bitmap result = blank_bitmap(width, height);
  const float pitch = 1.0F / side;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      int red = 0;
      int green = 0;
      int blue = 0;
      int weight = 0;
      for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
          const gfx::Colour colour =
              colour_at(Point{x + (column + 0.5F) * pitch, y + (row + 0.5F) * pitch});
          red += colour.r * colour.a;
          green += colour.g * colour.a;
          blue += colour.b * colour.a;
          weight += colour.a;
        }
      }
      if (weight == 0) continue;
      std::uint8_t* mean = &result.rgba[pixel_index(result, x, y)];
      mean[0] = red / weight;
      mean[1] = green / weight;
      mean[2] = blue / weight;
      mean[alpha] = weight / (side * side);
    }
  }
  return result;
}

/// Whether the point, in cells, is inside them once their outer corners are rounded.
bool is_within(pack::Cells cells, Point point) {
  constexpr float radius = 0.22F;
  const pack::Cell cell{static_cast<int>(point.x), static_cast<int>(point.y)};
  if (point.x < 0 || point.y < 0 || !cells.contains(cell)) return false;
  const Point from_middle{point.x - cell.x - 0.5F, point.y - cell.y - 0.5F};
  const Point in_corner{std::abs(from_middle.x) - (0.5F - radius),
                        std::abs(from_middle.y) - (0.5F - radius)};
  return in_corner.x <= 0 || in_corner.y <= 0 || gfx::length(in_corner) <= radius ||
         cells.contains(cell + pack::Cell{from_middle.x < 0 ? -1 : 1, 0}) ||
         cells.contains(cell + pack::Cell{0, from_middle.y < 0 ? -1 : 1});
}

/// Whether the point is within the cells and clear of their outline.
bool is_well_within(pack::Cells cells, Point point) {
  constexpr float reach = 0.035F;
  return is_within(cells, point + Point{reach, reach}) &&
         is_within(cells, point + Point{-reach, reach}) &&
         is_within(cells, point + Point{reach, -reach}) &&
         is_within(cells, point + Point{-reach, -reach});
}

}  // namespace

Result<Bitmap> clean_photo(Bitmap photo) {
  int left = photo.width;
  int top = photo.height;
  int right = 0;
  int bottom = 0;
  for (int y = 0; y < photo.height; ++y) {
    for (int x = 0; x < photo.width; ++x) {
      std::uint8_t& opacity = photo.rgba[pixel_index(photo, x, y) + alpha];
      opacity = without_haze(opacity);
      if (opacity == 0) continue;
      left = std::min(left, x);
      top = std::min(top, y);
      right = std::max(right, x + 1);
      bottom = y + 1;
    }
  }
  if (right == 0) return fail({"the picture is all see-through", "画像全体が透明です"});

  Bitmap trimmed = blank_bitmap(right - left, bottom - top);
  for (int y = top; y < bottom; ++y) {
    std::copy_n(&photo.rgba[pixel_index(photo, left, y)], trimmed.width * channels,
                &trimmed.rgba[pixel_index(trimmed, 0, y - top)]);
  }
  return trimmed;
}

gfx::Size turned_size(const Bitmap& photo, float angle) {
  const float cosine = std::abs(std::cos(angle));
  const float sine = std::abs(std::sin(angle));
  return {photo.width * cosine + photo.height * sine, photo.width * sine + photo.height * cosine};
}

Bitmap turned_photo(const Bitmap& photo, float angle, int width, int height) {
  const gfx::Size bounds = turned_size(photo, angle);
  const Point across = rotated({bounds.w / width, 0}, -angle);
  const Point down = rotated({0, bounds.h / height}, -angle);
  const Point corner =
      (Point{1.0F * photo.width, 1.0F * photo.height} - across * width - down * height) * 0.5F;
  return sampled(width, height, 1, [&](Point point) {
    return colour_under(photo, corner + across * point.x + down * point.y);
  });
}

pack::Cells frame_of(pack::Shape shape) { return pack::cells_of(shape, cat_for(shape).drawn_turn); }

Bitmap framed_photo(const Bitmap& photo, const Framing& framing, pack::Shape shape) {
  const pack::Cells cells = frame_of(shape);
  const int cell = kept_photo_side / std::max({2, cells.width(), cells.height()});
  const Point corner = framing.under({cells.width() * -0.5F, cells.height() * -0.5F});
  const Point across = framing.under({1, 0}) - framing.under({});
  const Point down = framing.under({0, 1}) - framing.under({});
  return sampled(cells.width() * cell, cells.height() * cell, 2, [&](Point point) {
    point = point * (1.0F / cell);
    if (!is_well_within(cells, point)) return outline_ink;
    gfx::Colour colour = colour_under(photo, corner + across * point.x + down * point.y);
    const float opacity = std::exchange(colour.a, 255) / 255.0F;
    return gfx::blend(cushion, colour, opacity);
  });
}

int upright_turn(const Bitmap& photo, pack::Shape shape) {
  const int turn = cat_for(shape).drawn_turn;
  const pack::Cells cells = pack::cells_of(shape, turn);
  const bool is_crosswise = (photo.width - photo.height) * (cells.width() - cells.height()) < 0;
  return pack::turned(turn, is_crosswise ? 1 : 0);
}

Bitmap photo_as_piece(const Bitmap& photo, pack::Shape shape, int turn, int cell) {
  const pack::Cells cells = pack::cells_of(shape, turn);
  const int quarters =
      shape == pack::Shape::square ? 0 : pack::turned(turn, -upright_turn(photo, shape));
  const int width = cells.width() * cell;
  const int height = cells.height() * cell;
  const int side = std::clamp(std::max(photo.width, photo.height) / std::max(width, height), 2, 4);
  // It stretches to fill the shape, since the pictures of release 1.0 were not framed.
  return sampled(width, height, side, [&](Point point) {
    if (!is_within(cells, point * (1.0F / cell))) return gfx::transparent;
    Point source{point.x / width, point.y / height};
    for (int done = 0; done < quarters; ++done) source = {source.y, 1 - source.x};
    return colour_under(photo, {source.x * photo.width, source.y * photo.height});
  });
}

std::string encode_photo(const Bitmap& photo) {
  return fmt::format("{} {} {} {}\n", photo_tag, photo_version, photo.width, photo.height) +
         std::string(photo.rgba.begin(), photo.rgba.end());
}

Result<Bitmap> decode_photo(std::string_view bytes) {
  constexpr std::size_t longest_header = 64;
  const Error damaged = damaged_picture();
  const std::size_t header_end = bytes.substr(0, longest_header).find('\n');
  if (header_end == std::string_view::npos) return damaged;
  const auto words = split(bytes.substr(0, header_end), ' ');
  const auto number = [&words](std::size_t index) {
    return index < words.size() ? parse_integer<int>(words[index]).value_or(0) : 0;
  };
  if (number(1) < 1 || words[0] != photo_tag) return damaged;
  if (number(1) > photo_version) return newer_version(number(1), photo_version);
  const int width = number(2);
  const int height = number(3);
  const std::string_view pixels = bytes.substr(header_end + 1);
  if (std::min(width, height) < 1 || std::max(width, height) > kept_photo_side ||
      pixels.size() != std::size_t{channels} * width * height) {
    return damaged;
  }
  return Bitmap{width, height, {pixels.begin(), pixels.end()}};
}

}  // namespace tsumeru::app::cats
