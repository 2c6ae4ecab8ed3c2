#include <gtest/gtest.h>

#include <functional>
#include <set>

#include "app/modes/cats/art/carton.h"
#include "app/modes/cats/art/cast.h"
#include "app/modes/cats/art/container.h"
#include "app/modes/cats/motion.h"
#include "desktop/rasteriser.h"

namespace tsumeru::app::cats {
namespace {

constexpr int test_cell = 16;

/// Of `cells`, which start at the origin, with an empty cell all round.
desktop::Image picture_round(pack::Cells cells, const std::function<void(gfx::Sketch&)>& draw) {
  static desktop::Typesetter typesetter;
  const float width = cells.width() + 2;
  const float height = cells.height() + 2;
  gfx::Sketch sketch({width, height}, {width * test_cell, height * test_cell});
  sketch.translate({1, 1});
  draw(sketch);
  return desktop::rasterise({0, static_cast<int>(width * test_cell),
                             static_cast<int>(height * test_cell), sketch.finish()},
                            typesetter);
}

desktop::Image picture_of(const Cat& cat, int turn, Mood mood = Mood::asleep) {
  return picture_round(pack::cells_of(cat.shape, turn),
                       [&](gfx::Sketch& sketch) { draw_cat(sketch, cat, turn, mood); });
}

/// The share of a cell of such a picture that is painted.
float coverage(const desktop::Image& image, pack::Cell cell) {
  int sum = 0;
  for (int y = 0; y < test_cell; ++y) {
    for (int x = 0; x < test_cell; ++x)
      sum += image.at((cell.x + 1) * test_cell + x, (cell.y + 1) * test_cell + y) >> 24;
  }
  return sum / (255.0F * test_cell * test_cell);
}

/// How many pixels of such a picture are painted farther than `reach` from all of the cells.
int stray_pixels(const desktop::Image& image, pack::Cells cells, float reach) {
  constexpr std::uint32_t faint = 40;
  int count = 0;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      if (image.at(x, y) >> 24 < faint) continue;
      const gfx::Point middle{(x + 0.5F) / test_cell - 1, (y + 0.5F) / test_cell - 1};
      bool is_near = false;
      for (const pack::Cell cell : cells)
        is_near =
            is_near || gfx::Rect{1.0F * cell.x, 1.0F * cell.y, 1, 1}.inset(-reach).contains(middle);
      if (!is_near) ++count;
    }
  }
  return count;
}

TEST(CatArt, EveryCatFillsItsCellsAndNoOthersInEveryTurn) {
  for (const Cat& cat : all_cats()) {
    // One turn of each of the noodle's bends will do.
    for (int turn = 0; turn < pack::turn_limit(cat.shape);
         turn += turn < pack::turn_count ? 1 : 5) {
      SCOPED_TRACE(fmt::format("{} turn {}", cat.id, turn));
      const desktop::Image image = picture_of(cat, turn);
      const pack::Cells cells = pack::cells_of(cat.shape, turn);
      for (const pack::Cell cell : cells)
        EXPECT_GT(coverage(image, cell), 0.5F) << cell.x << "," << cell.y;
      for (const pack::Cell cell : pack::Cells::rectangle(cells.width(), cells.height()) - cells)
        EXPECT_LT(coverage(image, cell), 0.07F) << cell.x << "," << cell.y;
      EXPECT_EQ(
          stray_pixels(image, pack::Cells::rectangle(cells.width(), cells.height()), cat_overhang),
          0);
      const gfx::Point head = head_of(cat, turn).centre;
      EXPECT_TRUE(cells.contains(pack::Cell{static_cast<int>(head.x), static_cast<int>(head.y)}));
    }
  }
}

TEST(CatArt, TheNoodleLiesAlongPartOfAPath) {
  const pack::Cell path[] = {{0, 1}, {0, 0}, {1, 0}, {1, 1}};
  pack::Cells cells;
  for (std::size_t length = 1; length <= std::size(path); ++length) {
    cells |= pack::Cells::only(path[length - 1]);
    const pack::Cells square = pack::Cells::rectangle(2, 2);
    const desktop::Image image = picture_round(square, [&](gfx::Sketch& sketch) {
      draw_cat(sketch, cat_for(pack::Shape::noodle), 0, Mood::awake, Bend(path, length));
    });
    for (const pack::Cell cell : square)
      EXPECT_EQ(coverage(image, cell) > 0.5F, cells.contains(cell)) << length;
  }
}

TEST(CatArt, TheCurledCatStaysUpright) {
  const Cat& cat = cat_for(pack::Shape::square);
  EXPECT_EQ(picture_of(cat, 1).pixels, picture_of(cat, 0).pixels);
}

TEST(CatArt, EachMoodHasItsOwnFaceThatFitsInACell) {
  const pack::Cells cell = pack::Cells::only({});
  std::set<std::vector<std::uint32_t>> faces;
  for (int mood = 0; mood < mood_count; ++mood) {
    const desktop::Image image = picture_round(cell, [&](gfx::Sketch& sketch) {
      draw_cat_face(sketch, all_cats()[0], {{0.5F, 0.5F}, 0.8F}, static_cast<Mood>(mood));
    });
    EXPECT_EQ(stray_pixels(image, cell, 0), 0) << mood;
    faces.insert({image.pixels.begin(), image.pixels.end()});
  }
  EXPECT_EQ(faces.size(), std::size_t{mood_count});
}

TEST(CatArt, EveryCatIsItsOwnAndEveryShapeHasItsCats) {
  std::set<std::string_view> words;
  std::set<int> voices;
  std::set<const Step*> poses;
  for (const pack::Shape shape : pack::all_shapes) {
    EXPECT_EQ(&cat_for(shape, pack::cast_count(shape)), &cat_for(shape));
    for (int copy = 0; copy < pack::cast_count(shape); ++copy) {
      const Cat& cat = cat_for(shape, copy);
      EXPECT_EQ(cat.shape, shape);
      EXPECT_EQ(std::ranges::count(all_cats(), cat.id, &Cat::id), 1);
      for (const Language language : {Language::english, Language::japanese})
        words.insert({cat.name.in(language), cat.about.in(language)});
      voices.insert(cat.voice);
      poses.insert(cat.pose.data());
    }
  }
  EXPECT_EQ(all_cats().size(), 33U);
  EXPECT_EQ(words.size(), 4 * all_cats().size());
  EXPECT_EQ(voices.size(), all_cats().size());
  EXPECT_EQ(poses.size(), all_cats().size());
}

TEST(CatArt, EveryContainerKeepsToItsMarginAndShowsItsFloor) {
  for (const char* picture : {"##/##", "#.#/###/##."}) {
    const pack::Cells floor = pack::Cells::from_picture(picture);
    const pack::Cells bounds = pack::Cells::rectangle(floor.width(), floor.height());
    for (int index = 0; index < nook_count; ++index) {
      const auto nook = static_cast<Nook>(index);
      SCOPED_TRACE(index);
      const desktop::Image image =
          picture_round(floor, [&](gfx::Sketch& sketch) { draw_container(sketch, nook, floor); });
      EXPECT_EQ(stray_pixels(image, bounds, carton_margin), 0);
      // The floor is darker than what fills the gaps.
      const auto lightness = [&](pack::Cell cell) {
        int sum = 0;
        for (int along = 0; along < test_cell; ++along) {
          const std::uint32_t pixel =
              image.at((cell.x + 1) * test_cell + along, (cell.y + 1) * test_cell + along);
          sum += (pixel >> 16 & 255) + (pixel >> 8 & 255) + (pixel & 255);
        }
        return sum;
      };
      for (const pack::Cell cell : bounds) EXPECT_GT(coverage(image, cell), 0.99F);
      for (const pack::Cell gap : bounds - floor) EXPECT_GT(lightness(gap), lightness({1, 1}));
    }
  }
}

TEST(CatSquish, PassesThroughItsKeyframes) {
  const auto expect = [](int percent, float across, float down) {
    EXPECT_NEAR(squish_at(millis(620) * percent / 100).across, across, 1e-3) << percent;
    EXPECT_NEAR(squish_at(millis(620) * percent / 100).down, down, 1e-3) << percent;
  };
  expect(0, 0.68F, 1.25F);
  expect(42, 1.12F, 0.88F);
  expect(68, 0.96F, 1.06F);
  expect(100, 1, 1);
  EXPECT_LT(squish_at(0).opacity, 0.5F);
  EXPECT_GT(squish_at(millis(180)).across, 1.12F);
}

TEST(CatSquish, KeepsItsPivotStill) {
  const gfx::Rect squished = squish_at(0).applied_to({0, 0, 100, 100});
  EXPECT_FLOAT_EQ(squished.centre().x, 50);
  EXPECT_FLOAT_EQ(squished.y + 0.76F * squished.h, 76);
}

}  // namespace
}  // namespace tsumeru::app::cats
