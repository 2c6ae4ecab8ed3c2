#include "pack/named_stages.h"

#include <numeric>
#include <set>

#include "base/hash.h"
#include "pack/stage_code.h"
#include "pack/stages.h"

namespace tsumeru::pack {
namespace {

const Stage& box_of(int chapter, int box) {
  return named_stages()[chapter * boxes_per_chapter + box].stage;
}

TEST(NamedStages, KeepTheirIdsAndTheirBoxes) {
  Hash boxes;
  std::set<std::string> ids;
  std::set<std::string_view> names;
  for (const auto& [id, name, stage] : named_stages()) {
    EXPECT_TRUE(ids.insert(id).second && names.insert(name.in(Language::english)).second) << id;
    boxes.add(id).add(to_code(stage));
  }
  EXPECT_EQ(ids.size(), 110);
  EXPECT_EQ(named_stages().front().stage, first_box());
  EXPECT_EQ(named_stages()[9].id, "home");
  EXPECT_EQ(named_stages()[10].id, "basket-1");
  EXPECT_EQ(boxes.value(), 10405047464385610097U)
      << "players' ticks and half-packed boxes refer to them";
}

TEST(NamedStages, AllButTheFirstHaveOneSolutionAndNeedTheirWishes) {
  EXPECT_EQ(count_plainly(riddle_of(first_box())), 10);
  for (std::size_t index = 1; index < named_stages().size(); ++index)
    expect_sound(named_stages()[index].stage);
}

TEST(NamedStages, TakeNoGuessAndGrowHarderWithinAndAcrossChapters) {
  for (int box = 1; box < boxes_per_chapter; ++box) EXPECT_TRUE(rate(box_of(0, box))) << box;
  int chapter_before = 0;
  for (int chapter = 1; chapter < chapter_count; ++chapter) {
    std::vector<int> efforts;
    for (int box = 0; box < boxes_per_chapter; ++box) {
      SCOPED_TRACE(box_of(chapter, box).to_picture());
      const std::optional<Rating> rating = rate(box_of(chapter, box));
      ASSERT_TRUE(rating);
      EXPECT_LE(rating->technique, box == 0 ? Technique::stranding : Technique::chain);
      EXPECT_TRUE(box == 0 ? rating->difficulty() == easiest : rating->effort > efforts.back());
      efforts.push_back(rating->effort);
    }
    const int total = std::accumulate(efforts.begin(), efforts.end(), 0);
    EXPECT_GT(total, std::exchange(chapter_before, total)) << chapters()[chapter].id;
  }
}

TEST(NamedStages, BringOneIdeaAChapterAndThenMixThem) {
  for (int box = 0; box < boxes_per_chapter; ++box) {
    EXPECT_TRUE(box_of(0, box).ideas().empty() && box_of(1, box).ideas().empty());
    int chapter = 2;
    for (const Idea idea : all_ideas) EXPECT_EQ(box_of(chapter++, box).ideas(), std::vector{idea});
    EXPECT_EQ(box_of(chapter, box).ideas().size(), 2);
    EXPECT_GE(box_of(chapter + 1, box).ideas().size(), 2);
  }
}

TEST(NamedStages, BringTheWholeCastOneAtATime) {
  std::set<std::pair<Shape, int>> met;
  for (int index = 0; index < std::ssize(named_stages()); ++index) {
    const Stage& stage = named_stages()[index].stage;
    const std::size_t before = met.size();
    for (int cat = 0; cat < stage.cat_count(); ++cat)
      met.emplace(stage.shape(cat), stage.copy_number(cat));
    EXPECT_TRUE(chapter_of(index) == 0 || met.size() <= before + 1) << named_stages()[index].id;
  }
  std::set<std::pair<Shape, int>> cast;
  for (const Shape shape : all_shapes) cast.insert({{shape, 0}, {shape, cast_count(shape) - 1}});
  EXPECT_EQ(met, cast);
  EXPECT_EQ(cast.size(), 33);
}

}  // namespace
}  // namespace tsumeru::pack
