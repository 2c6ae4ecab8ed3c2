#pragma once

#include <memory>

#include "desktop/image.h"

namespace tsumeru::desktop {

/// Text as a picture that is just large enough.
struct Lettering {
  Image image;
  /// From the top left of the text's box.
  int x = 0;
  int y = 0;
};

/// Fits text into its box with Pango, as `gfx::TextOp` describes.
class Typesetter {
 public:
  Typesetter();
  ~Typesetter();

  void draw(cairo_t* cairo, const gfx::TextOp& text);
  Lettering letter(const gfx::TextOp& text);

 private:
  class Layout;
  std::unique_ptr<Layout> layout_;
};

}  // namespace tsumeru::desktop
