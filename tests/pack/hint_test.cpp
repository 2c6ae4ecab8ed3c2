#include "pack/hint.h"

#include <gmock/gmock.h>

#include "pack/named_stages.h"
#include "pack/plain_solver.h"
#include "pack/stages.h"

namespace tsumeru::pack {
namespace {

Hint hint_for(const Packing& packing) {
  HintSearch search(packing);
  finish(search);
  return search.hint();
}

bool can_be_finished(const Packing& packing) {
  Riddle rest = riddle_of(packing.stage());
  for (const int cat : packing.placed()) rest.lay(cat, packing.placement(cat)->cells());
  return count_plainly(rest) > 0;
}

/// In English, with the cats called A, B and so on in the tray's order.
std::string explained(const Packing& packing) {
  const std::vector<Text> names = {{"A", "あ"}, {"B", "い"}, {"C", "う"}, {"D", "え"}, {"E", "お"}};
  return explain(hint_for(packing), names).english();
}

Packing started(std::string_view picture) {
  return Packing(test::must(Stage::from_picture(picture)));
}

Packing packed_at_random(const Stage& stage, Random& random) {
  Packing packing(stage);
  for (int attempts = random.below(600); attempts > 0; --attempts) {
    const int cat = random.below(stage.cat_count());
    const Placement place = random_placement(stage.shape(cat), random);
    packing.place(cat, place.turn, place.at);
  }
  return packing;
}

int fewest_to_take_out(const Packing& packing) {
  const std::vector<int> placed = packing.placed();
  int fewest = most_cats;
  for (unsigned taken = 0; taken < 1U << placed.size(); ++taken) {
    if (std::popcount(taken) >= fewest) continue;
    Packing rest = packing;
    for (std::size_t index = 0; index < placed.size(); ++index) {
      if ((taken >> index & 1) != 0) rest.take_back(placed[index]);
    }
    if (can_be_finished(rest)) fewest = std::popcount(taken);
  }
  return fewest;
}

/// Only the first hint may ask to take cats out.
void follow_hints_to_the_end(Packing packing) {
  for (const int cat : hint_for(packing).take_out) packing.take_back(cat);
  while (!packing.is_won()) {
    const Hint hint = hint_for(packing);
    ASSERT_TRUE(hint.move);
    ASSERT_FALSE(packing.placement(hint.move->cat));
    ASSERT_EQ(packing.stage().shape(hint.move->cat), hint.move->placement.shape);
    ASSERT_TRUE(packing.place(hint.move->cat, hint.move->placement.turn, hint.move->placement.at));
  }
  EXPECT_FALSE(hint_for(packing).move);
  EXPECT_THAT(hint_for(packing).take_out, testing::IsEmpty());
}

TEST(Hint, BuildsOnASolutionOtherThanTheWrittenOne) {
  Packing packing(first_box());
  packing.place(3, 0, {0, 0});
  packing.place(0, 0, {1, 1});
  packing.set_turn(2, 3);
  const Hint hint = hint_for(packing);
  ASSERT_TRUE(hint.move);
  EXPECT_EQ(hint.move->cat, 2) << "the domino that is already upright";
  EXPECT_EQ(hint.move->placement.turn, 3);
}

TEST(Hint, TakesOutTheFewestCatsAndThenLeadsToAWin) {
  test::for_seeds(test::rounds(50, 3000), [](Random& random) {
    const Stage stage =
        random.one_in(3)
            ? random.pick(named_stages()).stage
            : with_random_roles(scattered_stage(6, Cells::rectangle(5, 4), random), random);
    const Packing packing = packed_at_random(stage, random);
    EXPECT_EQ(std::ssize(hint_for(packing).take_out), fewest_to_take_out(packing));
    follow_hints_to_the_end(packing);
  });
}

TEST(Hint, TakesAFewSlicesOnShippedStages) {
  test::for_seeds(test::rounds(10, 2000), [](Random& random) {
    HintSearch search(packed_at_random(random.pick(named_stages()).stage, random));
    EXPECT_LE(finish(search), 30);
  });
}

TEST(Hint, GivesAReasonForEveryMoveOfAShippedBoxAndCitesEachWish) {
  for (std::size_t index = 1; index < named_stages().size(); index += test::rounds(9, 1)) {
    const NamedStage& named = named_stages()[index];
    std::vector<Wish> uncited = named.stage.wishes();
    for (Packing packing(named.stage); !packing.is_won();) {
      const Hint hint = hint_for(packing);
      ASSERT_TRUE(hint.move && hint.reason.technique) << named.id;
      EXPECT_TRUE(hint.move->placement.cells().contains(hint.reason.cells)) << named.id;
      if (hint.reason.wish) std::erase(uncited, *hint.reason.wish);
      ASSERT_TRUE(
          packing.place(hint.move->cat, hint.move->placement.turn, hint.move->placement.at));
    }
    // One deduction may rest on several, and names one.
    if (named.stage.wishes().size() == 1) {
      EXPECT_THAT(uncited, testing::IsEmpty()) << named.id;
    }
  }
}

TEST(Hint, SaysWhyACatGoesIn) {
  EXPECT_EQ(explained(started("aabbb/aa...")), "Only B fits the marked cell.");
  EXPECT_EQ(explained(started("Aabbb")), "A wants the sunny spot. Only A fits the marked cell.");
  EXPECT_EQ(explained(started("*aabbb playful:a")),
            "A wants to lie beside the toy. Only B fits the marked cell.");
  EXPECT_EQ(explained(started("abbccc sleeper:a noisy:c")),
            "Keep noisy B away from sleeping C. Only A fits the marked cell.");
  EXPECT_EQ(explained(Packing(first_box())).find("Nothing is plainly forced"), 0);
}

TEST(Hint, SaysWhyACatComesOut) {
  Packing gap = started("aabbb");
  gap.place(0, 0, {1, 0});
  EXPECT_EQ(explained(gap), "Nobody can fill the marked gap. Take out A.");
  EXPECT_EQ(hint_for(gap).reason.cells, Cells::only({0, 0}));

  Packing rivals = started("acccbb rivals:ab");
  rivals.place(0, 0, {0, 0});
  rivals.place(2, 0, {2, 0});
  EXPECT_EQ(explained(rivals), "A and C won't lie side by side. Take out C.");

  Packing friends = started("abbccc friends:ab");
  friends.place(2, 0, {0, 0});
  friends.place(1, 0, {1, 0});
  friends.place(0, 0, {4, 0});
  EXPECT_FALSE(friends.is_won());
  EXPECT_EQ(explained(friends), "A and C want to lie side by side. Take out A and B.");
}

TEST(Hint, DoesNotDependOnTheSlices) {
  test::for_seeds(10, [](Random& random) {
    const Packing packing = packed_at_random(named_stages()[9].stage, random);
    HintSearch search(packing);
    finish(search, 1);
    EXPECT_EQ(search.hint().take_out, hint_for(packing).take_out);
  });
}

TEST(SolutionCounter, AgreesWithAPlainSolver) {
  test::for_seeds(test::rounds(100, 5000), [](Random& random) {
    const Cells room = random.one_in(2) ? Cells::rectangle(7, 3) : Cells::rectangle(4, 5);
    const Stage stage = with_random_roles(scattered_stage(6, room, random), random);
    SolutionCounter counter(stage);
    finish(counter, 50);
    EXPECT_EQ(counter.count(), count_plainly(riddle_of(stage))) << stage.to_picture();
  });
}

TEST(SolutionCounter, StopsAtItsLimit) {
  SolutionCounter counter(
      test::must(Stage::from_picture("aaabbbcc/dddeeeff/ggghhhii/jjjkkkll/mmmmnnnn/oooopppp")),
      1000);
  finish(counter);
  EXPECT_EQ(counter.count(), 1000);
}

}  // namespace
}  // namespace tsumeru::pack
