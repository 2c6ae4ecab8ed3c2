#include <SDL_opengl.h>

#include <unordered_map>

#include "desktop/display.h"

namespace tsumeru::desktop {
namespace {

using SdlRenderer = Owned<SDL_Renderer, SDL_DestroyRenderer>;

/// SDL's own blend modes are for straight alpha.
SDL_BlendMode premultiplied_mode(gfx::Blend blend) {
  const SDL_BlendFactor below =
      blend == gfx::Blend::add ? SDL_BLENDFACTOR_ONE : SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
  return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, below, SDL_BLENDOPERATION_ADD,
                                    SDL_BLENDFACTOR_ZERO, SDL_BLENDFACTOR_ONE,
                                    SDL_BLENDOPERATION_ADD);
}

bool is_gpu_emulated() {
  const auto get_string =
      reinterpret_cast<decltype(&glGetString)>(SDL_GL_GetProcAddress("glGetString"));
  const GLubyte* name = get_string == nullptr ? nullptr : get_string(GL_RENDERER);
  if (name == nullptr) return false;
  const std::string_view device = reinterpret_cast<const char*>(name);
  return device.starts_with("llvmpipe") || device.starts_with("softpipe") ||
         device.starts_with("Software Rasterizer");
}

class GpuDisplay : public Display, private Canvas {
 public:
  explicit GpuDisplay(SdlRenderer renderer) : renderer_(std::move(renderer)) {
    SDL_GetRendererInfo(renderer_.get(), &info_);
  }

  Canvas& canvas() override { return *this; }
  void present() override { SDL_RenderPresent(renderer_.get()); }
  bool waits_for_vsync() const override { return (info_.flags & SDL_RENDERER_PRESENTVSYNC) != 0; }

 private:
  using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;

  void keep(ImageId id, Image image) override {
    const int width = std::min(image.width, info_.max_texture_width);
    const int height = std::min(image.height, info_.max_texture_height);
    image = resized(std::move(image), width, height);
    Texture texture(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_ARGB8888,
                                      SDL_TEXTUREACCESS_STATIC, width, height));
    if (!texture) return;
    SDL_UpdateTexture(texture.get(), nullptr, image.pixels.data(), image.row_bytes());
    SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
    textures_[id] = std::move(texture);
  }

  void release(ImageId id) override { textures_.erase(id); }

  void draw(const Scene& scene) override {
    SDL_RenderSetClipRect(renderer_.get(), nullptr);
    set_draw_colour(scene.background);
    SDL_RenderClear(renderer_.get());
    for (const Layer& layer : scene.layers) {
      const SDL_Rect rect = to_sdl(layer.rect);
      const SDL_Rect visible = to_sdl(layer.visible);
      SDL_RenderSetClipRect(renderer_.get(), SDL_RectEquals(&rect, &visible) ? nullptr : &visible);
      if (layer.image == no_image) {
        set_draw_colour(layer.colour);
        SDL_SetRenderDrawBlendMode(renderer_.get(), premultiplied_mode(layer.blend));
        SDL_RenderFillRect(renderer_.get(), &rect);
      } else if (const auto found = textures_.find(layer.image); found != textures_.end()) {
        SDL_Texture* texture = found->second.get();
        const std::uint8_t opacity = layer.colour.a;
        SDL_SetTextureColorMod(texture, opacity, opacity, opacity);
        SDL_SetTextureAlphaMod(texture, opacity);
        SDL_SetTextureBlendMode(texture, premultiplied_mode(layer.blend));
        SDL_RenderCopy(renderer_.get(), texture, nullptr, &rect);
      }
    }
  }

  void set_draw_colour(gfx::Colour colour) {
    const std::uint32_t pixel = premultiplied(colour);
    SDL_SetRenderDrawColor(renderer_.get(), pixel >> 16, pixel >> 8, pixel, pixel >> 24);
  }

  SdlRenderer renderer_;
  SDL_RendererInfo info_{};
  std::unordered_map<ImageId, Texture> textures_;
};

}  // namespace

std::unique_ptr<Display> make_gpu_display(SDL_Window* window, bool allow_emulated) {
  SdlRenderer renderer(
      SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC));
  if (!renderer || (!allow_emulated && is_gpu_emulated())) return nullptr;
  const SDL_BlendMode mode = premultiplied_mode(gfx::Blend::normal);
  if (SDL_SetRenderDrawBlendMode(renderer.get(), mode) != 0) return nullptr;
  return std::make_unique<GpuDisplay>(std::move(renderer));
}

}  // namespace tsumeru::desktop
