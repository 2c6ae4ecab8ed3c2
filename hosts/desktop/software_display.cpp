#include <utility>

#include "desktop/display.h"
#include "desktop/software_canvas.h"

namespace tsumeru::desktop {
namespace {

/// Sends the window only the parts that have changed.
class SoftwareDisplay : public Display {
 public:
  explicit SoftwareDisplay(SDL_Window* window) : window_(window) {
    // SDL would otherwise put the window's surface in an OpenGL texture. Wayland needs that.
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11") {
      SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
  }

  Canvas& canvas() override { return canvas_; }
  void expose() override { is_exposed_ = true; }

  void present() override {
    SDL_Surface* surface = SDL_GetWindowSurface(window_);
    if (surface == nullptr) return;
    const Image& picture = canvas_.picture();
    const gfx::PixelRect shown =
        overlap({0, 0, picture.width, picture.height}, {0, 0, surface->w, surface->h});
    const bool needs_all = std::exchange(is_exposed_, false);
    std::vector<SDL_Rect> parts;
    for (const gfx::PixelRect& change : needs_all ? std::vector{shown} : canvas_.changes()) {
      const auto [x, y, w, h] = overlap(change, shown);
      if (w <= 0 || h <= 0) continue;
      auto* row = static_cast<std::uint8_t*>(surface->pixels) + y * surface->pitch;
      SDL_ConvertPixels(w, h, SDL_PIXELFORMAT_XRGB8888, &picture.pixels[y * picture.width + x],
                        picture.row_bytes(), surface->format->format,
                        row + x * surface->format->BytesPerPixel, surface->pitch);
      parts.push_back({x, y, w, h});
    }
    if (!parts.empty()) SDL_UpdateWindowSurfaceRects(window_, parts.data(), parts.size());
  }

 private:
  SDL_Window* window_;
  SoftwareCanvas canvas_;
  bool is_exposed_ = true;
};

}  // namespace

std::unique_ptr<Display> make_software_display(SDL_Window* window) {
  return std::make_unique<SoftwareDisplay>(window);
}

}  // namespace tsumeru::desktop
