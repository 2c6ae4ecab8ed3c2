#include "app/modes/cats/picture_check.h"

#include <algorithm>

namespace tsumeru::app::cats {
namespace {

/// In pixels. A side is 0 if the header is cut short or damaged.
struct Dimensions {
  std::uint64_t width = 0;
  std::uint64_t height = 0;
};

/// Empty unless they are all there.
std::string_view bytes_at(std::string_view bytes, std::size_t offset, std::size_t count) {
  return offset + count <= bytes.size() ? bytes.substr(offset, count) : "";
}

std::uint64_t big_endian(std::string_view bytes) {
  std::uint64_t number = 0;
  for (const char byte : bytes) number = number << 8 | static_cast<std::uint8_t>(byte);
  return number;
}

std::uint64_t little_endian(std::string_view bytes) {
  return big_endian(std::string(bytes.rbegin(), bytes.rend()));
}

Dimensions png_dimensions(std::string_view bytes) {
  if (bytes_at(bytes, 12, 4) != "IHDR") return {};
  return {big_endian(bytes_at(bytes, 16, 4)), big_endian(bytes_at(bytes, 20, 4))};
}

/// Steps from segment to segment, and so over the thumbnail, which has a frame of its own.
Dimensions jpeg_dimensions(std::string_view bytes) {
  // Decoders pass over stray bytes between the segments, too.
  for (std::size_t at = bytes.find('\xff', 2); at < bytes.size(); at = bytes.find('\xff', at)) {
    const std::uint64_t marker = big_endian(bytes_at(bytes, ++at, 1));
    const bool has_length = marker >= 0xc0 && marker != 0xff && (marker < 0xd0 || marker > 0xd9);
    const bool is_table = marker == 0xc4 || marker == 0xc8 || marker == 0xcc;
    if (has_length && marker <= 0xcf && !is_table)
      return {big_endian(bytes_at(bytes, at + 6, 2)), big_endian(bytes_at(bytes, at + 4, 2))};
    if (has_length) at += 1 + big_endian(bytes_at(bytes, at + 1, 2));
  }
  return {};
}

Dimensions webp_dimensions(std::string_view bytes) {
  constexpr std::uint64_t side_mask = (1 << 14) - 1;
  const auto number = [bytes](std::size_t offset, std::size_t count) {
    return little_endian(bytes_at(bytes, offset, count));
  };
  const std::string_view kind = bytes.size() < 30 ? "" : bytes_at(bytes, 12, 4);
  if (kind == "VP8 ") return {number(26, 2) & side_mask, number(28, 2) & side_mask};
  if (kind == "VP8L")
    return {(number(21, 4) & side_mask) + 1, (number(21, 4) >> 14 & side_mask) + 1};
  if (kind == "VP8X") return {number(24, 3) + 1, number(27, 3) + 1};
  return {};
}

Result<Dimensions> dimensions_of(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG\r\n\x1a\n")) return png_dimensions(bytes);
  if (bytes.starts_with("\xff\xd8\xff")) return jpeg_dimensions(bytes);
  if (bytes.starts_with("RIFF") && bytes_at(bytes, 8, 4) == "WEBP") return webp_dimensions(bytes);
  if (bytes.empty()) return fail({"the file is empty", "ファイルが空です"});

  // The first box of these files lists the formats that they conform to.
  const std::string_view brands =
      bytes_at(bytes, 4, 4) == "ftyp"
          ? bytes.substr(0, std::min<std::uint64_t>(256, big_endian(bytes_at(bytes, 0, 4))))
          : "";
  const auto lists = [brands](std::string_view brand) {
    return brands.find(brand) != std::string_view::npos;
  };
  if (lists("avif") || lists("hei") || lists("mif1")) {
    return fail({"it is in the {} format; save it as a JPEG first",
                 "{}形式の画像です。JPEGで保存しなおしてください"},
                lists("avif") ? "AVIF" : "HEIC");
  }
  return fail({"it is not a JPEG, PNG or WebP picture", "JPEG、PNG、WebPの画像ではありません"});
}

/// Some decoders would show such a file's missing part as noise. A JPEG's is plain grey.
bool is_cut_short(std::string_view bytes) {
  if (bytes.starts_with("RIFF")) return little_endian(bytes_at(bytes, 4, 4)) + 8 > bytes.size();
  return bytes.starts_with("\x89PNG") && bytes.rfind("IEND") == std::string_view::npos;
}

}  // namespace

Error damaged_picture() { return fail({"the picture is damaged", "画像が壊れています"}); }

Status check_picture(std::string_view bytes) {
  const Result<Dimensions> size = dimensions_of(bytes);
  if (!size) return size.error();
  if (size->width == 0 || size->height == 0) return damaged_picture();
  if (size->width * size->height > most_photo_pixels) {
    return fail({"it is {} by {} pixels, and the limit is {} megapixels",
                 "画像が{}×{}ピクセルあります(上限は{}メガピクセル)"},
                size->width, size->height, most_photo_pixels / 1'000'000);
  }
  if (is_cut_short(bytes)) return damaged_picture();
  return Done{};
}

}  // namespace tsumeru::app::cats
