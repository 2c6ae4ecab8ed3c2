#include "gfx/painter.h"

#include <gmock/gmock.h>

#include "support/support.h"

namespace tsumeru::gfx {
namespace {

constexpr Size canvas_size{400, 300};

TEST(Painter, SnappedCellsTileWithoutSeamsAtAnyScale) {
  test::for_seeds(200, [](Random& random) {
    Frame frame;
    SpriteCache sprites;
    Painter painter(frame, sprites, canvas_size, random.between(50, 400) / 100.0F);
    const float cell = painter.snap(random.between(50, 300) / 10.0F);
    const Point origin = painter.snap(Point{random.between(0, 500) / 10.0F, 0});
    for (int column = 0; column < 10; ++column) {
      painter.panel({origin.x + column * cell, 0, cell, cell}, 0, white);
    }
    ASSERT_EQ(frame.ops.size(), 10);
    for (int column = 1; column < 10; ++column) {
      const PixelRect left = std::get<SpriteOp>(frame.ops[column - 1]).rect;
      EXPECT_EQ(std::get<SpriteOp>(frame.ops[column]).rect.x, left.x + left.w);
    }
  });
}

TEST(Painter, LeavesOutWhatCannotBeSeen) {
  Frame frame;
  SpriteCache sprites;
  Painter painter(frame, sprites, canvas_size, 1);
  painter.fill({500, 0, 10, 10}, white);
  painter.fill({0, 0, 10, 10}, transparent);
  painter.text({0, 0, 10, 10}, "", {});
  painter.glow({-100, 0, 10, 10}, 0, white, 5);
  sprites.hand_over(frame);
  EXPECT_TRUE(frame.ops.empty());
  EXPECT_TRUE(frame.new_sprites.empty());
}

TEST(Painter, ClipsNestAndAreRestored) {
  Frame frame;
  SpriteCache sprites;
  Painter painter(frame, sprites, canvas_size, 2);
  painter.clipped({0, 0, 100, 100}, [&] { painter.clipped({50, 0, 100, 100}, [] {}); });
  std::vector<int> widths;
  widths.reserve(frame.ops.size());
  for (const DrawOp& op : frame.ops) widths.push_back(std::get<ClipOp>(op).rect.w);
  EXPECT_THAT(widths, testing::ElementsAre(200, 100, 200, 800));
}

TEST(SpriteCache, DefinesASpriteOncePerSizeUntilTheHostLosesIt) {
  Frame frame;
  SpriteCache sprites;
  const auto sprites_defined = [&](float scale) {
    Painter(frame, sprites, canvas_size, scale).panel({0, 0, 40, 20}, 4, white);
    sprites.hand_over(frame);
    return frame.new_sprites.size();
  };
  EXPECT_EQ(sprites_defined(1), 1);
  EXPECT_EQ(sprites_defined(1), 0);
  EXPECT_EQ(sprites_defined(2), 1);
  sprites.forget_all();
  EXPECT_EQ(sprites_defined(2), 1);
}

TEST(SpriteCache, WhenFullReleasesOnlyWhatTheFrameDidNotUse) {
  Frame frame;
  SpriteCache sprites;
  const SpriteId kept = sprites.add(0, {.width = 10, .height = 10});
  std::size_t held = 1;
  for (int key = 1; key < 200; ++key) {
    EXPECT_EQ(sprites.find(0), kept);
    const SpriteId added = sprites.add(key, {.width = 1000, .height = 1000});
    sprites.hand_over(frame);
    EXPECT_THAT(frame.released_sprites, testing::Each(testing::Not(testing::AnyOf(kept, added))));
    held += 1 - frame.released_sprites.size();
    EXPECT_LE(held, 20);
  }
}

TEST(Sketch, AppliesTransformsAndClosesItsClips) {
  Sketch sketch({10, 10}, {20, 20});
  sketch.scoped([&] {
    sketch.translate({5, 5});
    sketch.rotate(pi / 2);
    sketch.clip(circle({}, 5));
    sketch.stroke(polyline({{0, 0}, {3, 0}}), white, 1);
  });
  sketch.clip(circle({}, 5));
  const std::vector<VectorOp> ops = sketch.finish();
  ASSERT_EQ(ops.size(), 5);
  const auto& line = std::get<StrokePath>(ops[1]);
  EXPECT_NEAR(length(line.path.points[1] - Point{10, 16}), 0, 1e-4);
  EXPECT_FLOAT_EQ(line.width, 2);
  EXPECT_TRUE(std::holds_alternative<PopClip>(ops[2]));
  EXPECT_TRUE(std::holds_alternative<PopClip>(ops[4]));
}

TEST(Path, ACirclesCurvesStayOnIt) {
  const std::vector<Point> points = circle({}, 100).points;
  ASSERT_EQ(points.size(), 13);
  for (int start = 0; start < 12; start += 3) {
    const Point* curve = &points[start];
    EXPECT_NEAR(length((curve[0] + curve[1] * 3 + curve[2] * 3 + curve[3]) * 0.125F), 100, 0.05);
  }
}

TEST(Rect, CutsLeaveTheRestAfterTheGap) {
  Rect rest{0, 0, 100, 50};
  EXPECT_EQ(rest.cut_right(20, 5), (Rect{80, 0, 20, 50}));
  EXPECT_EQ(rest.cut_top(10, 5), (Rect{0, 0, 75, 10}));
  EXPECT_EQ(rest, (Rect{0, 15, 75, 35}));
  EXPECT_EQ(rest.column(1, 2, 5), (Rect{40, 15, 35, 35}));
}

}  // namespace
}  // namespace tsumeru::gfx
