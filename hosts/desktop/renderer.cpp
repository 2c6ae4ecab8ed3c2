#include "desktop/renderer.h"

#include <bit>

#include "base/hash.h"
#include "base/overloaded.h"
#include "desktop/rasteriser.h"

namespace tsumeru::desktop {
namespace {

gfx::Colour with_alpha(gfx::Colour colour, int alpha) {
  colour.a = alpha;
  return colour;
}

/// Sprites' ids have 32 bits, so the top bit sets texts apart.
ImageId id_of_text(const gfx::TextOp& op, gfx::Colour colour, gfx::Colour lead_colour) {
  const gfx::TextStyle& style = op.style;
  return ImageId{1} << 63 | hash_of(std::string_view(op.text), op.box.w, op.box.h,
                                    std::bit_cast<std::uint32_t>(style.size), style.weight,
                                    style.align, style.wraps, style.monospace, op.lead_bytes,
                                    colour.rgba(), lead_colour.rgba());
}

}  // namespace

void Renderer::draw(const gfx::Frame& frame, int width, int height) {
  ++frame_count_;
  for (const gfx::SpriteDefinition& sprite : frame.new_sprites) {
    canvas_.keep(sprite.id, rasterise(sprite, typesetter_));
  }

  const gfx::PixelRect whole{0, 0, width, height};
  clip_ = whole;
  scene_.width = width;
  scene_.height = height;
  scene_.background = with_alpha(frame.background, 255);
  scene_.layers.clear();
  const Overloaded add_op{
      [&](const gfx::FillOp& op) {
        add({.rect = op.rect, .colour = op.colour, .blend = op.blend});
      },
      [&](const gfx::SpriteOp& op) {
        add({.image = op.id,
             .rect = op.rect,
             .colour = with_alpha(gfx::white, op.opacity),
             .blend = op.blend});
      },
      [&](const gfx::TextOp& op) { add_text(op); },
      [&](const gfx::ClipOp& op) { clip_ = overlap(op.rect, whole); },
  };
  for (const gfx::DrawOp& op : frame.ops) std::visit(add_op, op);
  canvas_.draw(scene_);

  for (const gfx::SpriteId id : frame.released_sprites) canvas_.release(id);
  const bool is_full = texts_.size() > most_cached_texts || text_pixels_ > most_cached_text_pixels;
  // Old texts go when the app lets old sprites go.
  if (is_full || !frame.released_sprites.empty()) release_texts_before(frame_count_);
}

void Renderer::forget_texts() { release_texts_before(frame_count_ + 1); }

void Renderer::add(Layer layer) {
  layer.visible = overlap(layer.rect, clip_);
  if (layer.visible.w > 0 && layer.visible.h > 0) scene_.layers.push_back(layer);
}

void Renderer::add_text(const gfx::TextOp& text) {
  // Text is kept at full strength, so that fading it needs no new image.
  const int lead_alpha = text.lead_bytes > 0 ? text.lead_colour.a : 0;
  const int opacity = std::max<int>(text.style.colour.a, lead_alpha);
  if (opacity == 0) return;
  const gfx::Colour colour = with_alpha(text.style.colour, text.style.colour.a * 255 / opacity);
  const gfx::Colour lead_colour = with_alpha(text.lead_colour, lead_alpha * 255 / opacity);

  const ImageId id = id_of_text(text, colour, lead_colour);
  const auto [entry, is_new] = texts_.try_emplace(id);
  CachedText& cached = entry->second;
  cached.last_frame = frame_count_;
  if (is_new) {
    gfx::TextOp strong = text;
    strong.style.colour = colour;
    strong.lead_colour = lead_colour;
    Lettering lettering = typesetter_.letter(strong);
    cached.rect = {lettering.x, lettering.y, lettering.image.width, lettering.image.height};
    text_pixels_ += lettering.image.pixels.size();
    if (!lettering.image.pixels.empty()) canvas_.keep(id, std::move(lettering.image));
  }
  const auto [x, y, w, h] = cached.rect;
  add({.image = id,
       .rect = {text.box.x + x, text.box.y + y, w, h},
       .colour = with_alpha(gfx::white, opacity)});
}

void Renderer::release_texts_before(std::uint64_t frame) {
  std::erase_if(texts_, [&](const auto& entry) {
    const auto& [id, text] = entry;
    if (text.last_frame >= frame) return false;
    canvas_.release(id);
    text_pixels_ -= static_cast<std::size_t>(text.rect.w) * text.rect.h;
    return true;
  });
}

}  // namespace tsumeru::desktop
