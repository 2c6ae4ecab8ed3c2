#include "pack/deduction.h"

#include "pack/named_stages.h"
#include "pack/stages.h"

namespace tsumeru::pack {
namespace {

std::optional<Rating> rating_of(std::string_view picture) {
  return rate(test::must(Stage::from_picture(picture)));
}

TEST(Rating, IsAGlanceForEachCatWhoPlainlyFits) {
  const std::optional<Rating> rating = rating_of("aabbb/aa...");
  ASSERT_TRUE(rating);
  EXPECT_EQ(rating->effort, 2);
  EXPECT_EQ(rating->technique, Technique::only_fit);
}

TEST(Rating, NamesTheHardestTechnique) {
  EXPECT_EQ(rating_of("aaa../ddc../dcccb/ddcbb")->technique, Technique::gap);
  EXPECT_EQ(rating_of("..ddd/aaddd/.bcc./.bccc")->technique, Technique::stranding);
  EXPECT_EQ(rating_of("b...e/bbaae/bceee/cccdd/.cdd.")->technique, Technique::chain);
  EXPECT_EQ(rate(named_stages()[9].stage)->technique, Technique::cases);
}

TEST(Rating, IsNeverGivenToABoxWithTwoSolutions) {
  int rated = 0;
  test::for_seeds(test::rounds(60, 6000), [&rated](Random& random) {
    const Stage stage =
        with_random_roles(scattered_stage(5, Cells::rectangle(5, 4), random), random);
    Rater rater(stage);
    finish(rater, random.between(1, 50));
    if (!rater.rating()) return;
    ++rated;
    EXPECT_EQ(count_plainly(riddle_of(stage)), 1) << stage.to_picture();
    EXPECT_EQ(rater.rating()->effort, rate(stage)->effort) << "whatever the slices";
  });
  EXPECT_GT(rated, 10);
}

}  // namespace
}  // namespace tsumeru::pack
