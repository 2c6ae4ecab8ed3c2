#pragma once

#include <pixman.h>

#include <unordered_map>

#include "desktop/canvas.h"
#include "desktop/damage.h"

namespace tsumeru::desktop {

/// Draws on the CPU with pixman, and only where the scene has changed.
class SoftwareCanvas : public Canvas {
 public:
  void keep(ImageId id, Image image) override;
  void release(ImageId id) override { images_.erase(id); }
  void draw(const Scene& scene) override;

  const Image& picture() const { return picture_; }
  /// What the last `draw` touched.
  const std::vector<gfx::PixelRect>& changes() const { return changes_; }

 private:
  using Pixman = Owned<pixman_image_t, pixman_image_unref>;
  struct Source {
    Image image;
    Pixman pixman;
  };

  void paint(const Layer& layer, const gfx::PixelRect& part, pixman_image_t* target);

  std::unordered_map<ImageId, Source> images_;
  Image picture_;
  Damage damage_;
  std::vector<gfx::PixelRect> changes_;
};

}  // namespace tsumeru::desktop
