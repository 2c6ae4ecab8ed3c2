#include "desktop/blending.h"
#include "desktop/picture_file.h"
#include "desktop/rasteriser.h"
#include "desktop/renderer.h"
#include "desktop/software_canvas.h"
#include "gfx/sketch.h"
#include "support/support.h"

namespace tsumeru::desktop {
namespace {

using gfx::Blend;

constexpr gfx::Colour red = gfx::rgb(0xff0000);
constexpr gfx::Colour blue = gfx::rgb(0x0000ff);

gfx::SpriteDefinition disc(gfx::SpriteId id, gfx::Colour colour, float blur = 0) {
  return {id, 40, 40, {gfx::FillPath{gfx::circle({20, 20}, 15), colour}}, blur};
}

Image drawn(const gfx::Frame& frame, int width, int height) {
  PictureCanvas canvas;
  Renderer(canvas).draw(frame, width, height);
  return canvas.picture();
}

gfx::DrawOp random_op(Random& random) {
  const gfx::PixelRect rect{random.between(-20, 280), random.between(-20, 180),
                            random.between(1, 120), random.between(1, 80)};
  const auto alpha = static_cast<std::uint8_t>(random.between(1, 255));
  const Blend blend = random.between(0, 1) == 0 ? Blend::normal : Blend::add;
  switch (random.between(0, 9)) {
    case 0: return gfx::ClipOp{{rect.x - 150, rect.y - 100, 250, 170}};
    case 1: return gfx::TextOp{rect, "Quad", {.colour = {255, 255, 0, alpha}}};
    case 2:
    case 3: return gfx::SpriteOp{1, rect, alpha, blend};
    case 4:
    case 5: return gfx::SpriteOp{1, {rect.x, rect.y, 40, 40}, alpha, blend};
    case 6: return gfx::FillOp{rect, red};
    default: return gfx::FillOp{rect, {0, 200, 100, alpha}, blend};
  }
}

TEST(Drawing, BlendsNormallyAndAdditively) {
  const Image picture = drawn({{disc(1, red.faded(0.503F))},
                               blue,
                               {gfx::SpriteOp{1, {0, 0, 40, 40}, 255, Blend::normal},
                                gfx::SpriteOp{1, {40, 0, 40, 40}, 255, Blend::add},
                                gfx::SpriteOp{1, {80, 0, 40, 40}, 128, Blend::add}}},
                              120, 40);
  EXPECT_EQ(picture.at(0, 0), 0xff0000ff);
  EXPECT_EQ(picture.at(20, 20), 0xff80007f);
  EXPECT_EQ(picture.at(60, 20), 0xff8000ff);
  EXPECT_EQ(picture.at(100, 20), 0xff4000ff);
}

std::uint32_t random_pixel(Random& random) {
  const auto byte = [&]() -> std::uint8_t { return std::clamp(random.between(-40, 300), 0, 255); };
  return premultiplied({byte(), byte(), byte(), byte()});
}

std::uint32_t plainly_blended(std::uint32_t top, int opacity, std::uint32_t under, Blend blend) {
  const auto channel = [](std::uint32_t pixel, int shift, long share) {
    return std::lround(static_cast<double>((pixel >> shift & 0xff) * share) / 255);
  };
  const long kept = blend == Blend::add ? 255 : 255 - channel(top, 24, opacity);
  std::uint32_t pixel = 0;
  for (const int shift : {0, 8, 16, 24})
    pixel |= std::min(255L, channel(top, shift, opacity) + channel(under, shift, kept)) << shift;
  return pixel;
}

TEST(Drawing, TheFastLoopsAgreeWithPlainArithmetic) {
  test::for_seeds(test::rounds(200, 5000), [](Random& random) {
    constexpr int pitch = 40;
    std::vector<std::uint32_t> top(pitch);
    std::vector<std::uint32_t> under(pitch);
    for (auto* row : {&top, &under})
      std::generate(row->begin(), row->end(), [&] { return random_pixel(random); });
    const int width = random.between(1, pitch);
    const int opacity = std::min(255, random.between(0, 400));
    const Blend blend = random.between(0, 1) == 0 ? Blend::normal : Blend::add;
    for (const auto blend_row : {blend_pixels, blend_portably}) {
      std::vector<std::uint32_t> row = under;
      blend_row({{row.data(), pitch}, width, 1, blend}, {top.data(), pitch}, opacity);
      for (int x = 0; x < pitch; ++x)
        ASSERT_EQ(row[x], plainly_blended(top[x], x < width ? opacity : 0, under[x], blend));
    }
  });
}

TEST(Drawing, AClipHoldsUntilTheNext) {
  const Image picture = drawn({.background = blue,
                               .ops = {gfx::ClipOp{{0, 0, 5, 1}}, gfx::FillOp{{0, 0, 9, 1}, red},
                                       gfx::ClipOp{{0, 0, 9, 1}}, gfx::FillOp{{8, 0, 9, 1}, red}}},
                              9, 1);
  EXPECT_EQ(picture.at(4, 0), 0xffff0000);
  EXPECT_EQ(picture.at(5, 0), 0xff0000ff);
  EXPECT_EQ(picture.at(8, 0), 0xffff0000);
}

class WatchedCanvas : public PictureCanvas {
 public:
  int strips = 0;

 protected:
  void show(const gfx::PixelRect& rect, const std::uint32_t* pixels) override {
    ++strips;
    PictureCanvas::show(rect, pixels);
  }
};

TEST(Drawing, RedrawingOnlyTheChangesGivesTheWholeFrame) {
  test::for_seeds(test::rounds(10, 200), [](Random& random) {
    WatchedCanvas canvas;
    Renderer renderer(canvas);
    gfx::Frame frame{{disc(1, red, 2)}, blue};
    for (int count = 0; count < 20; ++count) frame.ops.push_back(random_op(random));
    for (int change = 0; change < 10; ++change) {
      frame.ops[random.between(0, 19)] = random_op(random);
      std::swap(frame.ops[change], frame.ops[random.between(0, 19)]);
      const int width = change < 8 ? 300 : 290;
      renderer.draw(frame, width, 200);
      ASSERT_TRUE(canvas.picture().pixels == drawn(frame, width, 200).pixels);
    }
    canvas.strips = 0;
    renderer.draw(frame, 290, 200);
    EXPECT_EQ(canvas.strips, 0);
  });
}

TEST(Drawing, WhatIsStillOrHiddenIsNotRedrawn) {
  constexpr gfx::PixelRect wall{0, 0, 128, 64};
  constexpr gfx::PixelRect star{10, 10, 2, 2};
  Scene scene{200, 100, blue, {{no_image, star, star, gfx::white}, {no_image, wall, wall, red}}};
  Damage damage;
  EXPECT_FALSE(damage.changes_in(scene).empty());
  EXPECT_TRUE(damage.changes_in(scene).empty());
  scene.layers[0].colour = red;
  EXPECT_TRUE(damage.changes_in(scene).empty());
  scene.layers[1].colour.a = 254;
  damage.changes_in(scene);
  scene.layers[0].colour = blue;
  EXPECT_EQ(damage.changes_in(scene).size(), 1);
}

TEST(Drawing, EachPixelIsItsFillsInOrder) {
  test::for_seeds(test::rounds(10, 200), [](Random& random) {
    gfx::Frame frame{.background = blue};
    Image expected(300, 200);
    std::fill(expected.pixels.begin(), expected.pixels.end(), premultiplied(blue));
    for (int count = 0; count < 12; ++count) {
      const gfx::FillOp fill{{random.between(0, 100), random.between(0, 100),
                              random.between(1, 200), random.between(1, 100)},
                             gfx::rgb(random.between(0, 0xffffff)).faded(count % 3 == 0 ? 0.5F : 1),
                             count % 4 == 0 ? Blend::add : Blend::normal};
      frame.ops.emplace_back(fill);
      for (int y = fill.rect.y; y < fill.rect.y + fill.rect.h; ++y) {
        for (int x = fill.rect.x; x < fill.rect.x + fill.rect.w; ++x) {
          expected.pixels[y * expected.width + x] =
              plainly_blended(premultiplied(fill.colour), 255, expected.at(x, y), fill.blend);
        }
      }
    }
    ASSERT_TRUE(drawn(frame, 300, 200).pixels == expected.pixels);
  });
}

TEST(Drawing, ABlurredEdgeFollowsTheGaussian) {
  Typesetter typesetter;
  for (const float deviation : {2.0F, 10.0F, 25.0F}) {
    const gfx::FillPath left_half{gfx::rectangle({0, 0, 100, 200}), gfx::white};
    const Image image = rasterise({1, 200, 200, {left_half}, deviation}, typesetter);
    for (int x = 70; x < 160; ++x) {
      const double share = std::erfc((x + 0.5 - 100) / deviation / std::sqrt(2.0)) / 2;
      ASSERT_NEAR(image.at(x, 100) >> 24, 255 * share, 5) << deviation << " at " << x;
    }
  }
}

class CountingCanvas : public Canvas {
 public:
  void keep(ImageId /*id*/, Image /*image*/) override { ++kept; }
  void release(ImageId /*id*/) override { ++released; }
  void draw(const Scene& /*scene*/) override {}

  std::size_t kept = 0;
  std::size_t released = 0;
};

TEST(TextCache, ServesMovingAndFadingTextAndStaysBounded) {
  CountingCanvas canvas;
  Renderer renderer(canvas);
  const std::size_t frames = Renderer::most_cached_texts + 100;
  for (std::size_t count = 0; count < frames; ++count) {
    const int step = count % 50;
    const gfx::TextOp label{{step, 0, 90, 20}, "Score", {.colour = red.faded(1 - step / 60.0F)}};
    const gfx::TextOp number{{0, 20, 90, 20}, std::to_string(count)};
    renderer.draw({.ops = {label, number}}, 200, 40);
    ASSERT_LE(canvas.kept - canvas.released, Renderer::most_cached_texts);
  }
  EXPECT_EQ(canvas.kept, frames + 1);
}

TEST(Typesetter, KeepsAnyTextInsideItsBox) {
  Typesetter typesetter;
  const std::vector<std::string> words{"block ", "ねこ", "、", "\n", "<b>&", "\xff", "WWWWWWWWWW"};
  test::for_seeds(test::rounds(100, 2000), [&](Random& random) {
    gfx::TextOp op{{7, 9, random.between(40, 300), random.between(24, 100)}, "A"};
    for (int count = random.between(0, 40); count > 0; --count) {
      op.text += words[random.between(0, words.size() - 1)];
    }
    op.style.size = 20;
    op.style.align = static_cast<gfx::Align>(random.between(0, 2));
    op.style.wraps = random.between(0, 1) == 1;
    const Lettering text = typesetter.letter(op);
    // Tails and accents may reach a little beyond the em.
    constexpr int overhang = 4;
    EXPECT_FALSE(text.image.pixels.empty());
    EXPECT_GE(std::min(text.x, text.y), -overhang);
    EXPECT_LE(text.x + text.image.width, op.box.w + overhang);
    EXPECT_LE(text.y + text.image.height, op.box.h + overhang);
  });
}

TEST(Typesetter, ShrinksBeforeItCuts) {
  Typesetter typesetter;
  const auto height_in = [&](int width) {
    return typesetter.letter({{0, 0, width, 100}, "HHHHHHHHHH", {.size = 50}}).image.height;
  };
  EXPECT_LT(height_in(300), height_in(1000));
  EXPECT_LT(height_in(100), height_in(300));
  EXPECT_NEAR(height_in(100), height_in(1000) * gfx::smallest_text_share, 1.5);
}

TEST(Typesetter, ColoursTheLead) {
  const Image image =
      Typesetter().letter({{0, 0, 200, 60}, "HH", {.size = 50, .colour = red}, 1, blue}).image;
  EXPECT_EQ(image.at(2, image.height / 2), 0xff0000ff);
  EXPECT_EQ(image.at(image.width - 3, image.height / 2), 0xffff0000);
}

TEST(Png, IsDecodedToStraightAlphaAndScaledDown) {
  Image image(80, 40);
  std::ranges::fill(image.pixels, premultiplied({255, 0, 0, 128}));
  const std::string png = encode_png(image);
  const gfx::Bitmap bitmap = *decode_picture(png, 20);
  EXPECT_EQ(bitmap.width, 20);
  EXPECT_EQ(bitmap.height, 10);
  EXPECT_EQ(bitmap.rgba[0], 255);
  EXPECT_EQ(bitmap.rgba[3], 128);
  EXPECT_EQ(decode_picture(png, 500)->width, 80);
  EXPECT_FALSE(decode_picture(png.substr(0, 20), 20));
}

}  // namespace
}  // namespace tsumeru::desktop
