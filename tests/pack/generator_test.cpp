#include "pack/generator.h"

#include <chrono>
#include <set>

#include "base/hash.h"
#include "pack/outline.h"
#include "pack/stage_code.h"
#include "pack/stages.h"

namespace tsumeru::pack {
namespace {

/// The same for boxes that are turned or mirrored copies, with the same cats or their mirror
/// images.
std::multiset<std::vector<std::string>> fingerprint_of(const Stage& stage) {
  const auto least_image = [](const Region& region) {
    std::set<std::vector<std::string>> images;
    for (const Symmetry symmetry : all_symmetries)
      images.insert(rows_of(transformed(region, symmetry)));
    return *images.begin();
  };
  const Problem problem = problem_of(stage);
  std::multiset<std::vector<std::string>> parts = {least_image(problem.box)};
  for (const Region& piece : problem.pieces) parts.insert(least_image(piece));
  return parts;
}

void expect_as_ordered(int difficulty, std::uint64_t seed, const std::vector<Idea>& ideas) {
  const Stage stage = generated({difficulty, seed, ideas});
  EXPECT_EQ(stage.ideas(), ideas);
  expect_sound(stage);
  const std::optional<Rating> rating = rate(stage);
  ASSERT_TRUE(rating);
  EXPECT_EQ(rating->difficulty(), difficulty);
  EXPECT_LE(rating->technique, Technique::chain);
  for (int cat = 0; cat < stage.cat_count(); ++cat) {
    EXPECT_LT(stage.copy_number(cat), cast_count(stage.shape(cat)));
  }
}

TEST(Outline, IsOnePieceOfTheRightAreaAtTheOrigin) {
  Random random;
  for (int area = 12; area <= 42; ++area) {
    std::optional<Cells> box;
    for (int tries = 0; tries < 1000 && !box; ++tries) box = random_outline(area, random);
    ASSERT_TRUE(box) << area;
    EXPECT_EQ(box->size(), area);
    EXPECT_EQ(box->top_left(), Cell{});
    EXPECT_EQ(box->reached_from(Cells::only(box->first())), *box);
  }
}

TEST(Generator, MakesSoundBoxesOfEachDifficulty) {
  for (int difficulty = easiest; difficulty <= test::rounds(4, hardest); ++difficulty) {
    test::for_seeds(test::rounds(1, 100),
                    [&](Random& random) { expect_as_ordered(difficulty, random.next(), {}); });
  }
}

TEST(Generator, MakesEachIdeaAndEachPairOfIdeasMatter) {
  Random random;
  for (int difficulty = easiest; difficulty <= test::rounds(easiest, hardest); ++difficulty) {
    for (const Idea idea : all_ideas) {
      expect_as_ordered(difficulty, random.next(), {idea});
      for (const Idea later : all_ideas) {
        if (later > idea && random.one_in(test::rounds(5, 1)))
          expect_as_ordered(difficulty, random.next(), {idea, later});
      }
    }
  }
}

TEST(Generator, SeldomRepeatsItself) {
  const int seeds = test::rounds(3, 1000);
  for (int difficulty = 2; difficulty <= test::rounds(2, hardest); ++difficulty) {
    std::set<std::multiset<std::vector<std::string>>> boxes;
    for (int seed = 0; seed < seeds; ++seed)
      boxes.insert(fingerprint_of(generated(Generator(difficulty, seed))));
    EXPECT_GE(std::ssize(boxes) * 100, seeds * 99) << "difficulty " << difficulty;
    RecordProperty(fmt::format("different_at_{}", difficulty), static_cast<int>(boxes.size()));
  }
}

TEST(Generator, DoesNotDependOnTheSlices) {
  Generator generator(3, 7, {Idea::sun});
  finish(generator, 1);
  EXPECT_EQ(generator.stage(), generated({3, 7, {Idea::sun}}));
}

TEST(Generator, GivesASeedAnotherBoxOnlyWithAnotherVersion) {
  Hash boxes;
  for (int difficulty = 1; difficulty <= 3; ++difficulty)
    boxes.add(to_code(generated({difficulty, 7})));
  EXPECT_EQ(std::pair(generator_version, boxes.value()),
            std::pair(2, std::uint64_t{16760653349735340877U}));
}

/// Of the boxes of `days` dates, `step` days apart.
std::uint64_t hash_of_dailies(std::chrono::sys_days day, int days, int step) {
  Hash boxes;
  for (; days > 0; --days, day += std::chrono::days(step)) {
    const std::chrono::year_month_day date(day);
    boxes.add(to_code(generated(Generator::daily(
        {static_cast<int>(date.year()), static_cast<int>(static_cast<unsigned>(date.month())),
         static_cast<int>(static_cast<unsigned>(date.day()))}))));
  }
  return boxes.value();
}

// These hashes are the first release's. If one fails, mend the code and not the number.
TEST(Daily, IsTheBoxThatTheFirstReleaseDeals) {
  using std::chrono::year;
  EXPECT_EQ(hash_of_dailies(year(2027) / 3 / 1, 7, 1), 7181361616582548508U);
  EXPECT_EQ(hash_of_dailies(year(2026) / 1 / 1, 10, 400), 364453197558335777U);
}

TEST(Daily, IsThatBoxOnEveryDayOfFiveYears) {
  if (test::rounds(0, 1) == 0) GTEST_SKIP() << "runs with TSUMERU_FULL=1";
  EXPECT_EQ(hash_of_dailies(std::chrono::year(2026) / 1 / 1, 1826, 1), 15417579131486858794U);
}

TEST(Daily, GrowsHarderThroughTheWeek) {
  EXPECT_EQ(daily_difficulty({2024, 1, 1}), 2) << "a Monday";
  EXPECT_EQ(daily_difficulty({2024, 2, 29}), 3) << "a Thursday";
  EXPECT_EQ(daily_difficulty({2000, 1, 1}), 4) << "a Saturday";
  EXPECT_EQ(daily_difficulty({2027, 2, 28}), 5) << "a Sunday";
}

}  // namespace
}  // namespace tsumeru::pack
