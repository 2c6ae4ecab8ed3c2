#include "pack/packing.h"

#include <gmock/gmock.h>

#include "pack/stage_code.h"
#include "pack/stages.h"

namespace tsumeru::pack {
namespace {

constexpr int square_cat = 0;
constexpr int domino_cat = 1;
constexpr int other_domino_cat = 2;
constexpr int long_cat = 3;

TEST(Packing, AnyFullCoverWins) {
  Packing packing(first_box());
  EXPECT_TRUE(packing.place(long_cat, 2, {0, 0}));
  EXPECT_TRUE(packing.place(square_cat, 0, {2, 1}));
  EXPECT_TRUE(packing.place(domino_cat, 0, {0, 1}));
  EXPECT_FALSE(packing.is_won());
  EXPECT_THAT(packing.tray(), testing::ElementsAre(other_domino_cat));
  EXPECT_TRUE(packing.place(other_domino_cat, 0, {0, 2}));
  EXPECT_TRUE(packing.is_won());
}

TEST(Packing, ACatMayMoveOverItsOwnCellsButNotAnothers) {
  Packing packing(first_box());
  packing.place(square_cat, 0, {0, 0});
  EXPECT_TRUE(packing.place(square_cat, 0, {1, 0}));
  EXPECT_FALSE(packing.place(domino_cat, 0, {0, 0}));
  EXPECT_FALSE(packing.place(long_cat, 1, {0, 0}));
  EXPECT_THAT(packing.placed(), testing::ElementsAre(square_cat));
}

TEST(Packing, AnEmptyCellInsideACatsRectangleIsEmpty) {
  Packing packing(test::must(Stage::from_picture(".b./aba/aaa")));
  const int cup = 1;
  ASSERT_TRUE(packing.place(cup, 0, {0, 1}));
  EXPECT_EQ(packing.empty_cells(), Cells::from_picture(".#./.#."));
}

TEST(Packing, ATapFindsTheNearestPlaceThatCoversTheCell) {
  EXPECT_EQ(nearest_fit(whole_grid, Shape::plus5, 0, {4, 4})->at, (Cell{3, 3}));
  EXPECT_EQ(nearest_fit(whole_grid, Shape::long3, 0, {7, 2})->at, (Cell{5, 2}));
  EXPECT_EQ(nearest_fit(whole_grid, Shape::plus5, 0, {0, 0}), std::nullopt);

  Packing packing(first_box());
  packing.place(domino_cat, 1, {1, 0});
  EXPECT_EQ(nearest_fit(packing.empty_cells(), Shape::square, 0, {2, 0})->at, (Cell{2, 0}));
  EXPECT_EQ(nearest_fit(packing.empty_cells(), Shape::square, 0, {0, 0}), std::nullopt);
}

TEST(Packing, UndoAndRedoRetraceEveryStep) {
  Packing packing(first_box());
  std::vector<Cells> steps = {packing.empty_cells()};
  const auto note = [&] { steps.push_back(packing.empty_cells()); };
  packing.place(square_cat, 0, {0, 0});
  note();
  packing.place(long_cat, 0, {0, 2});
  note();
  packing.take_back(square_cat);
  note();
  packing.restart();

  for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
    EXPECT_TRUE(packing.undo());
    EXPECT_EQ(packing.empty_cells(), *step);
  }
  EXPECT_FALSE(packing.undo());
  EXPECT_TRUE(packing.redo());
  EXPECT_EQ(packing.empty_cells(), steps[1]);
  packing.place(domino_cat, 0, {2, 0});
  EXPECT_FALSE(packing.can_redo());
}

TEST(Packing, WhatChangesNothingInTheBoxIsNoStep) {
  Packing packing(first_box());
  packing.set_turn(domino_cat, -1);
  packing.take_back(square_cat);
  packing.restart();
  EXPECT_FALSE(packing.can_undo());

  packing.place(square_cat, 0, {0, 0});
  packing.set_turn(long_cat, 1);
  packing.undo();
  EXPECT_EQ(packing.turn(domino_cat), 3);
  EXPECT_EQ(packing.turn(long_cat), 1);
}

TEST(Packing, AHalfPackedBoxSurvivesAsText) {
  Packing packing(first_box());
  packing.place(domino_cat, 3, {2, 1});
  packing.set_turn(long_cat, 1);
  packing.note_hint();
  const std::string text = "packing 1 " + to_code(first_box()) + " hinted 0 3,2,1 0 1";
  EXPECT_EQ(packing.to_text(), text);

  const Packing restored = test::must(Packing::from_text(text + "\r\n"));
  EXPECT_EQ(restored.to_text(), text);
  EXPECT_FALSE(restored.can_undo());
}

TEST(Packing, DamagedOrNewerTextIsRefused) {
  const std::string start = "packing 1 " + to_code(first_box()) + " unaided ";
  for (const char* cats : {"0 0 0", "0 0 0 4", "0,0,0 0,1,1 0 0", "0,3,0 0 0 0", "0,1 0 0 0", ""}) {
    EXPECT_TRUE(test::fails_with(Packing::from_text(start + cats), "damaged")) << cats;
  }
  EXPECT_TRUE(test::fails_with(Packing::from_text(""), "damaged"));
  EXPECT_TRUE(test::fails_with(Packing::from_text("packing 3 whatever"), "version 3"));
}

TEST(Packing, TheSleeperIsInTheBoxAndStaysThere) {
  Packing packing(test::must(Stage::from_picture("aabbb* sleeper:a")));
  EXPECT_EQ(packing.tray(), std::vector{1});
  EXPECT_TRUE(packing.placed().empty());
  EXPECT_EQ(packing.empty_cells(), Cells::from_picture("..###"));
  EXPECT_FALSE(packing.place(0, 0, {2, 0}));
  EXPECT_FALSE(packing.place(1, 0, {3, 0})) << "on the toy";
  packing.take_back(0);
  EXPECT_TRUE(packing.place(1, 0, {2, 0}));
  EXPECT_TRUE(packing.is_won());
  packing.restart();
  EXPECT_EQ(packing.placement(0), packing.stage().solution()[0]);
}

TEST(Packing, AFullBoxWinsOnlyIfTheCatWithAWishIsInIt) {
  const Stage stage = test::must(Stage::from_picture("Aa spare:domino"));
  for (const int cat : {0, 1}) {
    Packing packing(stage);
    packing.place(cat, 0, {0, 0});
    EXPECT_EQ(packing.is_won(), cat == stage.roles().sunbather);
  }
}

TEST(Packing, OpensAsVersionTwoWroteIt) {
  const std::string text = test::read_test_file("corpus/stages/half-packed-2.txt");
  const Packing packing = test::must(Packing::from_text(text));
  EXPECT_EQ(packing.stage().ideas(), (std::vector{Idea::sleeper, Idea::noodle}));
  EXPECT_EQ(packing.placed(), std::vector{6});
  EXPECT_EQ(packing.placement(6)->cells(), Cells::from_picture(".####/....#"));
  EXPECT_EQ(packing.to_text() + "\n", text);
}

TEST(Packing, ReadsBackWithAnyIdeas) {
  test::for_seeds(test::rounds(40, 4000), [](Random& random) {
    Packing packing(with_random_roles(scattered_stage(8, whole_grid, random), random));
    for (const int cat : packing.tray()) {
      const Placement place = random_placement(packing.stage().shape(cat), random);
      packing.set_turn(cat, place.turn);
      packing.place(cat, place.turn, place.at);
    }
    const Packing read = test::must(Packing::from_text(packing.to_text()));
    EXPECT_EQ(read.layout(), packing.layout());
    EXPECT_EQ(read.to_text(), packing.to_text());
  });
}

}  // namespace
}  // namespace tsumeru::pack
