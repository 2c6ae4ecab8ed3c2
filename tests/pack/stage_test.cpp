#include "pack/stage.h"

#include <algorithm>
#include <set>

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
  std::set<std::uint64_t> poses;
  for (const Shape shape : all_shapes) {
    for (const int turn : distinct_poses(shape)) poses.insert(cells_of(shape, turn).bits());
    for (int turn = 0; turn < turn_count; ++turn) {
      EXPECT_EQ(cells_of(shape, turn).top_left(), Cell{});
    }
  }
  EXPECT_EQ(poses.size(), 81);
}

TEST(Shapes, AreNeverMirrored) {
  EXPECT_FALSE(placement_covering(Cells::from_picture(".##/##."), Shape::zig4));
  EXPECT_FALSE(placement_covering(Cells::from_picture("#./##/#./#.")));
}

TEST(Noodle, LiesAlongEveryPathOfFiveCells) {
  std::set<std::vector<int>> paths;
  for (int turn = 0; turn < turn_limit(Shape::noodle); ++turn) {
    NoodlePath path = noodle_path(turn);
    std::vector<int> indices;
    for (Cell& cell : path) {
      indices.push_back(Cells::index_of(cell));
      cell = cell + Cell{2, 1};
    }
    paths.insert(indices);
    EXPECT_EQ(cells_of(Shape::noodle, turn).size(), noodle_length);
    EXPECT_EQ(noodle_along(path), (Placement{Shape::noodle, turn, {2, 1}}));
    EXPECT_EQ(follow_cell(Shape::noodle, turn, noodle_path(turn)[0], 1),
              noodle_path(turned(turn, 1))[0]);
  }
  EXPECT_EQ(paths.size(), 100) << "the self-avoiding walks of four steps";
  EXPECT_FALSE(noodle_along({{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}}));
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
  EXPECT_TRUE(fails_with(Stage::from_picture("baab"), "\"b\" is not the shape"));
}

TEST(Stage, NamesWhatIsWrongWithItsRoles) {
  for (const auto& [picture, cause] : std::vector<std::pair<const char*, const char*>>{
           {"aab rivals:ab", "must not touch"},
           {"aabcc friends:ac", "must touch"},
           {"aab friends:aa", "takes two"},
           {"aab* playful:a", "touch the toy"},
           {"aab playful:a", "has no toy"},
           {"aab noisy:a", "no sleeper"},
           {"aab sleeper:a noisy:b", "not touch the sleeper"},
           {"aa sleeper:a spare:tee4", "no cats to pack"}}) {
    EXPECT_TRUE(fails_with(Stage::from_picture(picture), cause)) << picture;
  }
  const std::vector<Placement> cats = first_box().solution();
  EXPECT_TRUE(fails_with(Stage::make(cats, {.toy = Cell{0, 0}}), "cell of its own"));
  EXPECT_TRUE(fails_with(Stage::make(cats, {.sleeper = 4}), "isn't there"));
  EXPECT_TRUE(fails_with(Stage::make(cats, {.sun = Cell{3, 2}, .sunbather = 0}), "under its cat"));
}

TEST(Stage, KeepsRolesWithTheirCatsAsItSortsAndMovesThem) {
  const Stage stage =
      must(Stage::from_picture("...../.aaA*/.bccd playful:d friends:cb spare:square"));
  EXPECT_EQ(stage.to_picture(), "ccC*/dbbe playful:e friends:bd spare:square");
  EXPECT_EQ(stage.ideas(), (std::vector{Idea::toy, Idea::spare, Idea::sun, Idea::friends}));
  EXPECT_EQ(stage.room(), Cells::from_picture("###./####"));
}

TEST(StageCode, IsOfVersionTwoOnlyIfTheFirstReleaseWouldMisreadIt) {
  for (const char* picture : {"aa*", "aabb sleeper:a", "aa spare:long3", "aabbcc rivals:ac", "aA",
                              "aabb friends:ab", "aaaaa", "a"}) {
    EXPECT_TRUE(to_code(must(Stage::from_picture(picture))).starts_with("cat2-")) << picture;
  }
  const std::string code = to_code(must(Stage::from_picture("aabb friends:ab")));
  EXPECT_TRUE(fails_with(from_code("cat1" + code.substr(4)), "mistyped"));
}

TEST(StageCode, StaysAsItWasShared) { EXPECT_EQ(to_code(first_box()), "cat1-000m451k20hay5"); }

TEST(StageCode, OpensAsEachVersionWroteIt) {
  const std::string corpus = test::read_test_file("corpus/links/stage-2.tsv");
  const std::vector<std::string_view> lines = split(trim(corpus), '\n');
  ASSERT_GE(lines.size(), 4);
  for (const std::string_view line : lines) {
    const std::vector<std::string_view> fields = split(line, '\t');
    EXPECT_EQ(must(from_code(fields[0])).to_picture(), fields[1]);
  }
}

TEST(StageCode, DescribesAnyStage) {
  test::for_seeds(test::rounds(200, 20'000), [](Random& random) {
    Stage stage = scattered_stage(random.between(1, most_cats), whole_grid, random);
    if (random.one_in(2)) stage = with_random_roles(stage, random);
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
  EXPECT_TRUE(fails_with(from_code("cat3-anything"), "version 3"));
  EXPECT_TRUE(fails_with(from_code(std::string(1 << 20, 'a')), "too long"));
}

}  // namespace
}  // namespace tsumeru::pack
