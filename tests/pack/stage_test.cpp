#include "pack/stage.h"

#include <algorithm>

#include "base/strings.h"
#include "pack/stage_code.h"
#include "pack/stages.h"

namespace tsumeru::pack {
namespace {

using test::fails_with;
using test::must;

TEST(Shapes, TurnClockwiseAndReturnToTheOrigin) {
  EXPECT_EQ(cells_of(Shape::ell4, 1), Cells::from_picture("###/#.."));
  EXPECT_EQ(cells_of(Shape::zig4, 1), Cells::from_picture(".#/##/#."));
  EXPECT_EQ(cells_of(Shape::cup5, 3), Cells::from_picture("##/.#/##"));
  int poses = 0;
  for (const Shape shape : all_shapes) {
    poses += distinct_turns(shape);
    for (int turn = 0; turn < turn_count; ++turn) {
      EXPECT_EQ(cells_of(shape, turn).top_left(), Cell{});
    }
  }
  EXPECT_EQ(poses, 30);
}

TEST(Shapes, AreNeverMirrored) {
  EXPECT_FALSE(placement_covering(Cells::from_picture(".##/##.")));
  EXPECT_FALSE(placement_covering(Cells::from_picture(".#/.#/##")));
}

TEST(Shapes, AGrabbedCellIsFollowedThroughTurns) {
  EXPECT_EQ(follow_cell(Shape::ell4, 0, {1, 2}, 1), (Cell{0, 1}));
  for (const Shape shape : all_shapes) {
    for (const Cell cell : cells_of(shape, 1)) {
      const Cell moved = follow_cell(shape, 1, cell, -1);
      EXPECT_TRUE(cells_of(shape, 0).contains(moved));
      EXPECT_EQ(follow_cell(shape, 0, moved, 1), cell);
    }
  }
}

TEST(Shapes, DoNotWrapAroundTheGrid) {
  EXPECT_TRUE((Placement{Shape::long4, 0, {4, 7}}).lies_within(whole_grid));
  EXPECT_FALSE((Placement{Shape::long4, 0, {5, 0}}).lies_within(whole_grid));
  EXPECT_FALSE((Placement{Shape::long4, 0, {-1, 1}}).lies_within(whole_grid));
}

TEST(Stage, IsTheUnionOfItsCatsAtTheOrigin) {
  const Stage stage = must(Stage::make({{Shape::tee4, 0, {3, 4}}, {Shape::domino, 1, {3, 5}}}));
  EXPECT_EQ(stage.box(), Cells::from_picture("###/##./#.."));
  EXPECT_EQ(stage.shape(0), Shape::domino);
  EXPECT_EQ(first_box().copy_number(1), 0);
  EXPECT_EQ(first_box().copy_number(2), 1);
}

TEST(Stage, NamesWhatIsWrong) {
  EXPECT_TRUE(fails_with(Stage::make({}), "no cats"));
  EXPECT_TRUE(fails_with(Stage::make({{Shape::square, 0, {0, 0}}, {Shape::domino, 0, {1, 1}}}),
                         "overlap in row 2, column 2"));
  EXPECT_TRUE(fails_with(Stage::make({{Shape::square, 0, {7, 0}}}), "outside"));
  EXPECT_TRUE(fails_with(Stage::make(std::vector<Placement>(most_cats + 1)), "at most 16"));
  EXPECT_TRUE(fails_with(Stage::from_picture("aab"), "\"b\" is not the shape"));
}

TEST(StageCode, StaysAsItWasShared) { EXPECT_EQ(to_code(first_box()), "cat1-000m451k20hay5"); }

TEST(StageCode, DescribesAnyStage) {
  test::for_seeds(test::rounds(200, 20'000), [](Random& random) {
    const Stage stage = scattered_stage(random.between(1, most_cats), whole_grid, random);
    EXPECT_EQ(must(from_code(to_code(stage))), stage);
  });
}

TEST(StageCode, SurvivesBeingPassedAround) {
  const std::string code = to_code(first_box());
  std::string shouted = code;
  std::transform(code.begin(), code.end(), shouted.begin(), to_upper);
  std::replace(shouted.begin(), shouted.end(), '0', 'O');
  for (const std::string& text :
       {"\xef\xbb\xbf " + code + " \r\n", shouted, code.substr(0, 9) + "\n" + code.substr(9),
        "https://example.org/?mode=cats&stage=" + code + "&lang=ja"}) {
    EXPECT_EQ(must(from_code(text)), first_box()) << text;
  }
}

TEST(StageCode, NoticesEveryWrongOrMissingLetter) {
  const std::string code = to_code(first_box());
  for (std::size_t index = 5; index < code.size(); ++index) {
    EXPECT_TRUE(fails_with(from_code(code.substr(0, index)), "cut short"));
    for (const char letter : std::string_view("0123456789abcdefghjkmnpqrstuvwxyz!")) {
      std::string mistyped = code;
      mistyped[index] = letter;
      EXPECT_EQ(static_cast<bool>(from_code(mistyped)), mistyped == code) << mistyped;
    }
  }
}

TEST(StageCode, RefusesOtherTextByName) {
  EXPECT_TRUE(fails_with(from_code(""), "not a stage code"));
  EXPECT_TRUE(fails_with(from_code("cats-are-liquid"), "not a stage code"));
  EXPECT_TRUE(fails_with(from_code("cat2-anything"), "version 2"));
  EXPECT_TRUE(fails_with(from_code(std::string(1 << 20, 'a')), "too long"));
}

}  // namespace
}  // namespace tsumeru::pack
