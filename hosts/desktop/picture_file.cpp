#include "desktop/picture_file.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "desktop/owned.h"

namespace tsumeru::desktop {
namespace {

using Pixbuf = Owned<GdkPixbuf, g_object_unref>;

/// Told before any pixel is decoded, so that a large JPEG is never whole in memory.
void fit_within(GdkPixbufLoader* loader, int width, int height, const int* longest_side) {
  const double scale = static_cast<double>(*longest_side) / std::max(width, height);
  const auto fitted = [scale](int side) { return std::max<int>(1, std::lround(side * scale)); };
  if (scale < 1) gdk_pixbuf_loader_set_size(loader, fitted(width), fitted(height));
}

gfx::Bitmap bitmap_of(const GdkPixbuf* picture) {
  const Pixbuf rgba(gdk_pixbuf_add_alpha(picture, FALSE, 0, 0, 0));
  gfx::Bitmap bitmap{gdk_pixbuf_get_width(rgba.get()), gdk_pixbuf_get_height(rgba.get())};
  for (int y = 0; y < bitmap.height; ++y) {
    const guint8* row =
        gdk_pixbuf_read_pixels(rgba.get()) + y * gdk_pixbuf_get_rowstride(rgba.get());
    bitmap.rgba.insert(bitmap.rgba.end(), row, row + 4 * bitmap.width);
  }
  return bitmap;
}

}  // namespace

Result<gfx::Bitmap> decode_picture(std::string_view bytes, int longest_side) {
  const Owned<GdkPixbufLoader, g_object_unref> loader(gdk_pixbuf_loader_new());
  g_signal_connect(loader.get(), "size-prepared", G_CALLBACK(fit_within), &longest_side);
  const bool is_read =
      gdk_pixbuf_loader_write(loader.get(), reinterpret_cast<const guchar*>(bytes.data()),
                              bytes.size(), nullptr) != 0;
  const bool is_whole = gdk_pixbuf_loader_close(loader.get(), nullptr) != 0;
  if (gdk_pixbuf_loader_get_format(loader.get()) == nullptr && bytes.starts_with("RIFF")) {
    return fail({"WebP can't be read without the package webp-pixbuf-loader",
                 "パッケージ webp-pixbuf-loader がないため、WebPは読めません"});
  }
  GdkPixbuf* picture = gdk_pixbuf_loader_get_pixbuf(loader.get());
  if (!is_read || !is_whole || picture == nullptr) return Error{};
  return bitmap_of(Pixbuf(gdk_pixbuf_apply_embedded_orientation(picture)).get());
}

}  // namespace tsumeru::desktop
