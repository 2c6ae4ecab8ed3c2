#include "app/modes/cats/photo.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "app/cats/cats_host.h"
#include "app/modes/cats/picture_check.h"
#include "app/parts/cat/coat.h"
#include "desktop/image.h"
#include "support/support.h"

namespace tsumeru::app::cats {
namespace {

using gfx::Bitmap;

/// `pixel(x, y)` gives each colour.
template <class Pixel>
Bitmap painted(int width, int height, const Pixel& pixel) {
  Bitmap bitmap{width, height};
  for (int index = 0; index < width * height; ++index) {
    const gfx::Colour colour = pixel(index % width, index / width);
    bitmap.rgba.insert(bitmap.rgba.end(), {colour.r, colour.g, colour.b, colour.a});
  }
  return bitmap;
}

Bitmap plain_photo(int width, int height, std::uint8_t alpha = 255) {
  return painted(width, height, [alpha](int, int) { return gfx::Colour{9, 8, 7, alpha}; });
}

gfx::Colour colour_at(const Bitmap& bitmap, int x, int y) {
  const std::uint8_t* pixel = &bitmap.rgba[(y * bitmap.width + x) * 4];
  return {pixel[0], pixel[1], pixel[2], pixel[3]};
}

std::string png_header(std::uint32_t width, std::uint32_t height) {
  std::string bytes("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16);
  for (const std::uint32_t number : {width, height}) {
    for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
  }
  return bytes + std::string(9, '\0');
}

TEST(CatPhoto, HazeIsRemoved) {
  const std::pair<int, int> alphas[] = {{173, 3}, {182, 31}, {222, 155}, {254, 254}, {255, 255}};
  for (const auto& [before, after] : alphas) {
    EXPECT_EQ(colour_at(*clean_photo(plain_photo(1, 1, before)), 0, 0).a, after);
  }
  EXPECT_EQ(clean_photo(plain_photo(5, 5, 171)).error().cause.english(),
            "the picture is all see-through");
}

TEST(CatPhoto, ACutOutIsTrimmedToItsOutline) {
  const Bitmap trimmed = *clean_photo(painted(40, 30, [](int x, int y) {
    const bool is_cat = x >= 5 && x < 35 && y >= 10;
    return is_cat ? gfx::white : gfx::white.faded(0.6F);
  }));
  EXPECT_EQ(trimmed.rgba, painted(30, 20, [](int, int) { return gfx::white; }).rgba);
}

TEST(CatPhoto, TheHeaderDecidesBeforeAnythingIsDecoded) {
  using namespace std::string_literals;
  const std::string too_large = "it is 9000 by 8000 pixels, and the limit is 65 megapixels";
  const std::string damaged = "the picture is damaged";
  const std::string webp = "RIFF....WEBP";
  // Its first segment holds a thumbnail, and a byte of padding follows.
  const std::string jpeg =
      "\xff\xd8\xff\xe1\0\x0b\xff\xc0\0\x11\x08\0\x08\0\x08\xff\xff\xc2\0\x11\x08"s;
  const std::pair<std::string, std::string> causes[] = {
      {png_header(9248, 6936) + "IEND", ""},
      {png_header(5, 5), damaged},
      {png_header(9000, 8000), too_large},
      {png_header(0, 5), damaged},
      {png_header(5, 5).substr(0, 20), damaged},
      {jpeg + "\x0b\xd0\x0f\xc0", ""},
      {jpeg + "\x1f\x40\x23\x28", too_large},
      {jpeg, damaged},
      {webp + "VP8 ..........\x28\x23\x40\x1f", too_large},
      {webp + "VP8L.....\x27\xe3\xcf\x07.....", too_large},
      {webp + "VP8X........\x27\x23\0\x3f\x1f\0"s, too_large},
      {webp + "VP8X", damaged},
      {"RIFF\x16\0\0\0WEBPVP8X........\x09\0\0\x09\0\0"s, ""},
      {"RIFF\x17\0\0\0WEBPVP8X........\x09\0\0\x09\0\0"s, damaged},
      {"\0\0\0\x18"s + "ftypheic....mif1heic", "it is in the HEIC format; save it as a JPEG first"},
      {"\0\0\0\x18"s + "ftypavif....mif1miaf", "it is in the AVIF format; save it as a JPEG first"},
      {"\0\0\0\x10"s + "ftypqt  ....heic", "it is not a JPEG, PNG or WebP picture"},
      {"", "the file is empty"}};
  for (const auto& [bytes, cause] : causes)
    EXPECT_EQ(check_picture(bytes).error().cause.english(), cause) << testing::PrintToString(bytes);
}

TEST(CatFraming, WhatIsAtThePivotStaysThere) {
  test::for_seeds(50, [](Random& random) {
    const auto number = [&random](int most) {
      return random.between(-100 * most, 100 * most) / 100.0F;
    };
    Framing framing({800, 600}, {2, 3});
    const gfx::Point pivot{number(1) / 2, number(1) / 2};
    const gfx::Point held = framing.under(pivot);
    framing.zoom_to(3 + number(2), pivot);
    framing.turn_to(number(9), pivot);
    EXPECT_LT(gfx::length(framing.under(pivot) - held), 0.1F);
    framing.move({0.25F, 0});
    EXPECT_LT(gfx::length(framing.under(pivot + gfx::Point{0.25F, 0}) - held), 0.1F);
    EXPECT_LT(gfx::length(framing.under(framing.middle()) - gfx::Point{400, 300}), 0.1F);

    framing.move({number(99), number(99)});
    EXPECT_TRUE(gfx::Rect(-1, -1, 802, 602).contains(framing.under({})));
  });
}

constexpr gfx::Colour photo_red = gfx::rgb(0xff0000);
constexpr gfx::Colour photo_blue = gfx::rgb(0x0000ff);

/// With a photo whose left half is red and whose right half is blue, under the square.
test::FakeHost at_framing(const Launch& launch = test::desktop_launch()) {
  desktop::Image photo(60, 40);
  for (std::size_t index = 0; index < photo.pixels.size(); ++index)
    photo.pixels[index] = desktop::premultiplied(index % 60 < 30 ? photo_red : photo_blue);
  test::FakeHost host = test::at_shelf(launch);
  host.click("album");
  host.send(FileDropped{"tama.png", desktop::encode_png(photo)});
  return host;
}

/// The colours in the middle of the square's top left, top right and bottom right cells.
std::vector<gfx::Colour> keep_photo(test::FakeHost& host) {
  host.click("keep-photo");
  const Bitmap kept = *decode_photo(host.store.at(host.keys_under("cats/pictures/").at(0)));
  return {colour_at(kept, 100, 100), colour_at(kept, 300, 100), colour_at(kept, 300, 300)};
}

TEST(CatFraming, KeysAndTheWheelMoveZoomAndTurnIt) {
  test::FakeHost host = at_framing();
  for (const char* code : {"Equal", "Equal", "Minus", "KeyX", "KeyX", "KeyZ"}) host.press(code);
  host.send(ui::WheelInput{host.widget("photo").rect.centre(), -100});
  EXPECT_EQ(host.value("zoom"), "2");
  EXPECT_EQ(host.value("angle"), "5");
  for (int step = 0; step < 12; ++step) host.press("ArrowRight");
  EXPECT_THAT(keep_photo(host), testing::Each(photo_red));
  EXPECT_TRUE(host.has("remove-picture-square"));
}

TEST(CatFraming, APadAloneKeepsItInAnotherShape) {
  test::FakeHost host = at_framing();
  host.send(ui::PadConnected{0, "Pad"});
  using enum PadButton;
  for (const PadButton button : {right_trigger, left_shoulder, south, up, up, up, right})
    host.press(button);
  EXPECT_EQ(host.value("zoom") + " " + host.value("angle"), "1 -5");
  for (const PadButton button : {down, down, down, south}) host.press(button);
  EXPECT_THAT(host.keys_under("cats/pictures/"),
              testing::ElementsAre(testing::HasSubstr("domino-")));
}

TEST(CatFraming, TwoFingersZoomAndTurnItButAPinchLeavesItUpright) {
  using Phase = ui::PointerInput::Phase;
  test::FakeHost host = at_framing(test::phone_launch());
  const gfx::Point middle = host.widget("photo").rect.centre();
  host.send(ui::PointerInput{Phase::down, 1, middle, true});
  host.send(ui::PointerInput{Phase::down, 2, middle + gfx::Point{40, 0}, true});
  host.send(ui::PointerInput{Phase::move, 2, middle + gfx::Point{80, 4}, true});
  EXPECT_EQ(host.widget("zoom").value_text + " " + host.value("angle"), "200% 0");
  host.send(ui::PointerInput{Phase::move, 2, middle + gfx::Point{0, 80}, true});
  for (const int finger : {1, 2}) host.send(ui::PointerInput{Phase::up, finger, middle, true});
  EXPECT_EQ(host.value("angle"), "90");
  EXPECT_THAT(keep_photo(host), testing::ElementsAre(photo_red, photo_red, photo_blue));
  EXPECT_EQ(host.network_requests, 0);
}

TEST(CatFraming, NothingOutsideTheShapeIsKept) {
  const Bitmap kept = framed_photo(plain_photo(9, 9), Framing({9, 9}, {3, 3}), pack::Shape::plus5);
  EXPECT_EQ(colour_at(kept, 200, 200), (gfx::Colour{9, 8, 7, 255}));
  EXPECT_EQ(colour_at(kept, 60, 60), outline_ink);
}

TEST(CatPhoto, APieceCoversOnlyItsOwnCells) {
  for (const pack::Shape shape : pack::all_shapes) {
    for (int turn = 0; turn < pack::turn_count; ++turn) {
      const pack::Cells cells = pack::cells_of(shape, turn);
      const Bitmap piece = photo_as_piece(plain_photo(9, 6), shape, turn, 4);
      for (const pack::Cell cell : pack::Cells::rectangle(cells.width(), cells.height())) {
        EXPECT_EQ(colour_at(piece, cell.x * 4 + 2, cell.y * 4 + 2).a,
                  cells.contains(cell) ? 255 : 0);
      }
    }
  }
}

TEST(CatPhoto, TurnsWithItsShapeButStaysUprightOnTheSquare) {
  const Bitmap white_left =
      painted(8, 4, [](int x, int) { return x < 4 ? gfx::white : gfx::black; });
  const Bitmap upright = photo_as_piece(white_left, pack::Shape::domino, 1, 8);
  EXPECT_EQ(colour_at(upright, 4, 4), gfx::white);
  EXPECT_EQ(colour_at(upright, 4, 12), gfx::black);
  EXPECT_EQ(photo_as_piece(white_left, pack::Shape::square, 1, 8).rgba,
            photo_as_piece(white_left, pack::Shape::square, 0, 8).rgba);
}

TEST(CatPhoto, IsUprightWhereTheDrawnCatIs) {
  const Bitmap white_top =
      painted(8, 8, [](int, int y) { return y < 4 ? gfx::white : gfx::black; });
  EXPECT_EQ(colour_at(photo_as_piece(white_top, pack::Shape::corner3, 2, 8), 4, 4), gfx::white);
  EXPECT_EQ(upright_turn(plain_photo(3, 9), pack::Shape::long4), 1);
}

TEST(CatPhoto, IsStoredWithAVersion) {
  const std::string stored = encode_photo(plain_photo(3, 2));
  EXPECT_EQ(decode_photo(stored)->rgba, plain_photo(3, 2).rgba);
  for (std::size_t size = 0; size < stored.size(); ++size)
    EXPECT_FALSE(decode_photo(stored.substr(0, size)));
  EXPECT_TRUE(decode_photo("tsumeru-cat-picture 2\n").error().is_newer_version);
}

}  // namespace
}  // namespace tsumeru::app::cats
