#include <gtest/gtest.h>

#include "app/modes/cats/arrangement.h"
#include "app/modes/cats/table.h"
#include "app/modes/cats/wishes.h"

namespace tsumeru::app::cats {
namespace {

using gfx::Point;
using pack::Cell;
using pack::Placement;
using pack::Shape;
using Phase = ui::PointerInput::Phase;

/// A box beside its tray. Unless told otherwise it is 4x3, with a square, two dominoes and an L.
class CatTable : public testing::Test {
 protected:
  static constexpr int square = 0;
  static constexpr int ell = 3;

  explicit CatTable(std::string_view picture = "baac/baac/bbdd")
      : attempt(pack::Packing(*pack::Stage::from_picture(picture))) {
    table.layout = {{{100, 100}, 50}, Slots({400, 100, 360, 120}, attempt.slots())};
  }

  Point on_cell(Cell cell) const { return table.layout.box.rect_of(cell).centre(); }
  Point on_tray_cell(int cat, Cell cell) const {
    return table.layout.tray_grid(cat, attempt.cat(cat).shape, attempt.turn(cat))
        .rect_of(cell)
        .centre();
  }
  void tap(Point point) { drag(point, point); }
  void hold(Point from, Point to) {
    table.point({Phase::down, 0, from});
    table.point({Phase::move, 0, to});
  }
  void drag(Point from, Point to) {
    hold(from, to);
    table.point({Phase::up, 0, to});
  }

  /// Presses at `from`, passes through the cells, and lets go on the last.
  void trace(Point from, std::initializer_list<Cell> cells) {
    table.point({Phase::down, 0, from});
    for (const Cell cell : cells) table.point({Phase::move, 0, on_cell(cell)});
    table.point({Phase::up, 0, on_cell(*std::prev(cells.end()))});
  }
  void rub(Point middle) {
    for (const float aside : {12.0F, -12.0F, 12.0F, -12.0F})
      table.point({Phase::move, 0, middle + Point{aside, 0}});
  }

  Attempt attempt;
  std::vector<TableEvent::Kind> heard;
  Table table{attempt, [this](const TableEvent& event) { heard.push_back(event.kind); }};
};

TEST_F(CatTable, TheGrabbedCellStaysUnderThePointer) {
  drag(on_tray_cell(ell, {1, 2}), on_cell({2, 2}));
  EXPECT_EQ(attempt.placement(ell), (Placement{Shape::ell4, 0, {1, 0}}));
  drag(on_cell({2, 2}), on_cell({3, 2}));
  EXPECT_EQ(attempt.placement(ell), (Placement{Shape::ell4, 0, {2, 0}}));
}

TEST_F(CatTable, TheGrabbedCellStaysUnderThePointerThroughTurns) {
  hold(on_tray_cell(ell, {1, 2}), on_cell({0, 1}));
  table.point({.phase = Phase::down, .at = on_cell({0, 1}), .is_secondary = true});
  EXPECT_EQ(table.drop_place(), (Placement{Shape::ell4, 1, {0, 0}}));
  table.point({Phase::down, 1, on_cell({3, 0})});  // A second finger.
  table.point({Phase::up, 1, on_cell({3, 0})});
  EXPECT_EQ(table.drop_place(), (Placement{Shape::ell4, 2, {0, 1}}));
}

TEST_F(CatTable, AnEmptyCellInsideACatsBoundsIsThatEmptyCell) {
  attempt.packing.place(ell, 0, {0, 0});
  drag(on_cell({1, 0}), on_cell({3, 0}));
  EXPECT_EQ(attempt.placement(ell)->at, (Cell{0, 0}));
  tap(on_tray_cell(square, {0, 0}));
  tap(on_cell({1, 0}));
  EXPECT_EQ(attempt.placement(square), (Placement{Shape::square, 0, {1, 0}}));
  tap(on_cell({1, 2}));
  EXPECT_FALSE(attempt.placement(ell));
}

TEST_F(CatTable, APressBecomesADragAfterSevenCssPixels) {
  table.layout.css_pixel = 0.5F;
  const Point start = on_tray_cell(ell, {0, 0});
  hold(start, start + Point{3.5F, 0});
  EXPECT_FALSE(table.drag());
  table.point({Phase::move, 0, start + Point{3.6F, 0}});
  EXPECT_TRUE(table.drag());
}

TEST_F(CatTable, TappingTheSelectedCatTurnsIt) {
  tap(on_tray_cell(ell, {0, 0}));
  tap(on_tray_cell(ell, {0, 0}));
  EXPECT_EQ(attempt.turn(ell), 1);
}

TEST_F(CatTable, ADropThatDoesNotFitOrIsCancelledChangesNothing) {
  attempt.packing.place(ell, 0, {0, 0});
  drag(on_cell({0, 0}), on_cell({3, 0}));
  EXPECT_EQ(heard.back(), TableEvent::Kind::refused);
  hold(on_cell({0, 0}), on_cell({1, 0}));
  table.point({Phase::cancel, 0, on_cell({1, 0})});
  EXPECT_FALSE(table.drag());
  EXPECT_EQ(attempt.placement(ell)->at, (Cell{0, 0}));
}

TEST_F(CatTable, DraggingACatOutReturnsItToTheTray) {
  attempt.packing.place(ell, 0, {0, 0});
  drag(on_cell({0, 0}), {10, 10});
  EXPECT_FALSE(attempt.placement(ell));
}

TEST_F(CatTable, ATapOnAnyCellOfAHintFollowsIt) {
  const Placement hinted{Shape::square, 0, {1, 0}};
  table.suggest(square, hinted);
  for (const Cell cell : hinted.cells()) EXPECT_EQ(table.tap_place(cell), hinted);
}

TEST_F(CatTable, AFingerThatRubsACatStrokesItAndLeavesItThere) {
  attempt.packing.place(square, 0, {0, 0});
  table.point({Phase::down, 0, on_cell({0, 0})});
  rub(on_cell({0, 0}));
  table.point({Phase::up, 0, on_cell({1, 0})});
  EXPECT_EQ(heard.back(), TableEvent::Kind::stroked);
  EXPECT_EQ(attempt.placement(square)->at, (Cell{0, 0}));
}

TEST_F(CatTable, AMouseStrokesByGoingToAndFroButNotByPassing) {
  for (int step = 0; step < 36; ++step) table.point({Phase::move, 0, {400 + 10.0F * step, 160}});
  EXPECT_TRUE(heard.empty());
  rub(on_tray_cell(ell, {0, 1}));
  ASSERT_FALSE(heard.empty());
  EXPECT_EQ(heard.back(), TableEvent::Kind::stroked);
}

TEST_F(CatTable, WaveringOverTheBoxIsStillADrag) {
  hold(on_tray_cell(square, {0, 0}), on_cell({1, 1}));
  rub(on_cell({1, 1}));
  table.point({Phase::up, 0, on_cell({1, 1})});
  EXPECT_EQ(attempt.placement(square)->at, (Cell{1, 1}));
}

class LongCatTable : public CatTable {
 protected:
  static constexpr int noodle = 2;

  LongCatTable() : CatTable("aaab/ccab/ccab noodle:a") {}

  Point in_tray() const { return on_tray_cell(noodle, {0, 0}); }
  bool lies_as(std::string_view picture) const {
    return attempt.cells_of(noodle) == pack::Cells::from_picture(picture);
  }
};

TEST_F(LongCatTable, ItsBodyFollowsTheFinger) {
  trace(in_tray(), {{3, 2}, {3, 1}, {2, 1}, {1, 1}, {1, 0}, {0, 0}});
  EXPECT_TRUE(lies_as("##../.###"));
  trace(on_cell({3, 1}), {{3, 2}, {2, 2}});
  EXPECT_TRUE(lies_as("..../.###/..##")) << "pulled by its tail";
  drag(on_cell({2, 2}), {10, 10});
  EXPECT_FALSE(attempt.placement(noodle));
}

TEST_F(LongCatTable, AQuickFingerLeavesNoGaps) {
  trace(in_tray(), {{0, 0}, {2, 0}, {2, 2}});
  EXPECT_TRUE(lies_as("###/..#/..#"));
}

TEST_F(LongCatTable, LetGoHalfWayItWaitsToBeLedOnOrBack) {
  trace(in_tray(), {{0, 0}, {1, 0}, {1, 1}});
  EXPECT_FALSE(attempt.placement(noodle));
  tap(on_cell({1, 1}));
  tap(on_cell({2, 0}));
  trace(on_cell({2, 0}), {{2, 1}, {2, 2}});
  EXPECT_TRUE(lies_as("###/..#/..#"));
}

TEST_F(LongCatTable, ItPoursIntoAGapOfItsOwnSize) {
  attempt.packing.place(square, 0, {0, 1});
  attempt.packing.place(1, 1, {3, 0});
  drag(in_tray(), on_cell({2, 1}));
  EXPECT_TRUE(attempt.packing.is_won());
}

TEST(CatMoods, FollowTheWishes) {
  Attempt attempt(pack::Packing(*pack::Stage::from_picture("abbccc rivals:ac friends:bc")));
  const auto [domino, line, kitten] = std::array{0, 1, 2};
  attempt.packing.place(line, 0, {0, 0});
  attempt.packing.place(domino, 0, {3, 0});
  EXPECT_EQ(mood_in_box(attempt, line), Mood::fond);
  attempt.packing.place(domino, 0, {4, 0});
  EXPECT_EQ(mood_in_box(attempt, domino), Mood::sad);
  attempt.packing.place(kitten, 0, {3, 0});
  EXPECT_EQ(mood_in_box(attempt, kitten), Mood::cross);
}

TEST(CatTapping, ReachesEveryPlaceSoThatKeysAloneSuffice) {
  for (const Shape shape : pack::all_shapes) {
    for (int turn = 0; turn < pack::turn_count; ++turn) {
      const Placement wanted{shape, turn, {2, 2}};
      bool is_reached = false;
      for (const Cell cell : wanted.cells()) {
        is_reached = is_reached || pack::nearest_fit(pack::whole_grid, shape, turn, cell) == wanted;
      }
      EXPECT_TRUE(is_reached) << id_of(shape) << " turn " << turn;
    }
  }
}

}  // namespace
}  // namespace tsumeru::app::cats
