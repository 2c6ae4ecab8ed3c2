#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "app/cats/cats_host.h"
#include "app/modes/cats/table_view.h"
#include "pack/named_stages.h"
#include "pack/stage_code.h"
#include "support/support.h"

namespace tsumeru::app::cats {
namespace {

using pack::Cell;
using test::FakeHost;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

/// A box opened by its code, as a visitor would get it.
class Visit : public FakeHost {
 public:
  explicit Visit(const pack::Stage& opened, Launch launch = test::desktop_launch())
      : FakeHost(with_stage(std::move(launch), opened)), stage(opened) {}
  explicit Visit(std::string_view picture) : Visit(*pack::Stage::from_picture(picture)) {}

  std::string status() const { return widget("status").name; }
  std::string name(int cat) const {
    return Message::fill({}, {"{}", "{}"}, cat_for(stage, cat).name);
  }

  void pick_and_put(int cat, Cell cell, int turns = 0) {
    if (value(slot_id(cat)) != "selected") click(slot_id(cat));
    for (int turn = 0; turn < turns; ++turn) click("turn");
    click(cell_id(cell));
  }

  /// By taps alone, and with no hint.
  void put_in_its_place(int cat) {
    const pack::Placement& place = stage.solution()[cat];
    click(slot_id(cat));
    if (place.shape == pack::Shape::noodle) {
      for (const Cell cell : pack::noodle_path(place.turn)) {
        if (has("hint") && widget(slot_id(cat)).enabled) click(cell_id(cell + place.at));
      }
      return;
    }
    for (int turn = cat_for(stage, cat).drawn_turn; turn != place.turn;
         turn = pack::turned(turn, 1))
      click("turn");
    for (const Cell cell : place.cells()) {
      if (pack::nearest_fit(room_, place.shape, place.turn, cell) != place) continue;
      room_ -= place.cells();
      return click(cell_id(cell));
    }
    FAIL() << "no tap reaches that place";
  }

  const pack::Stage stage;

 private:
  static Launch with_stage(Launch launch, const pack::Stage& opened) {
    launch.options.stage = pack::to_code(opened);
    return launch;
  }

  pack::Cells room_ = stage.room();
};

/// The first shipped box that has the idea.
const pack::Stage& box_teaching(pack::Idea idea) {
  const auto& boxes = pack::named_stages();
  const auto has_it = [idea](const pack::NamedStage& box) { return box.stage.has(idea); };
  return std::find_if(boxes.begin(), boxes.end() - 1, has_it)->stage;
}

TEST(CatPlay, ABoxOfEachIdeaIsExplainedAndClearedByTaps) {
  const std::pair<pack::Idea, const char*> lessons[] = {
      {pack::Idea::toy, "toy"},
      {pack::Idea::sleeper, "sleep"},
      {pack::Idea::spare, "One cat too many"},
      {pack::Idea::rivals, "won't lie side by side"},
      {pack::Idea::sun, "sunny spot"},
      {pack::Idea::noodle, "bends"},
      {pack::Idea::friends, "want to lie side by side"}};
  for (const auto& [idea, lesson] : lessons) {
    SCOPED_TRACE(id_of(idea));
    Visit visit(box_teaching(idea), test::phone_launch());
    EXPECT_THAT(visit.status(), HasSubstr(lesson));
    EXPECT_THAT(visit.announcements, Contains(HasSubstr(lesson)));
    for (int cat = 0; cat < visit.stage.cat_count(); ++cat) {
      if (cat != visit.stage.roles().spare && !visit.stage.is_asleep(cat))
        visit.put_in_its_place(cat);
    }
    EXPECT_TRUE(visit.shows("Packed with no hints"));
  }
}

TEST(CatPlay, HintsAndAPadClearABoxOfEachIdea) {
  // The last two are the long cat and the friends.
  for (const pack::Idea idea : std::span(pack::all_ideas).last(test::rounds(2, 7))) {
    SCOPED_TRACE(id_of(idea));
    Visit visit(box_teaching(idea));
    visit.send(ui::PadConnected{0, "Pad"});
    for (int step = 0; step < pack::most_cats && visit.has("hint"); ++step) {
      visit.press(PadButton::west);
      int cat = 0;
      while (!visit.has(slot_id(cat)) || visit.value(slot_id(cat)) != "selected")
        ASSERT_LT(++cat, pack::most_cats);
      EXPECT_THAT(visit.status(), HasSubstr(visit.name(cat)));
      visit.press(PadButton::south);
    }
    EXPECT_TRUE(visit.shows("Sweet dreams"));
  }
}

TEST(CatPlay, AFullBoxWithABrokenWishSaysWhyItIsNotCleared) {
  Visit visit("aabcc/aabcc rivals:ac");
  const std::string why = fmt::format("Mikan and {} won't lie side by side.", visit.name(1));
  visit.pick_and_put(0, {0, 0});
  visit.pick_and_put(1, {2, 0});
  EXPECT_EQ(visit.announcements.back(), why);
  visit.pick_and_put(2, {4, 0}, 1);
  EXPECT_EQ(visit.value("cats-left"), "0");
  EXPECT_EQ(visit.status(), why);
  EXPECT_TRUE(visit.keys_under("records/").empty());
}

TEST(CatPlay, TheSleeperAndTheToyStayWhereTheyAre) {
  Visit visit("aa*b/aacb sleeper:a");
  EXPECT_FALSE(visit.has(slot_id(0)));
  EXPECT_FALSE(visit.widget("restart").enabled);
  visit.click(cell_id({0, 0}));
  EXPECT_EQ(visit.status(), "Mikan purrs, fast asleep, and won't move.");
  EXPECT_THAT(visit.widget(cell_id({0, 0})).name, HasSubstr("Mikan is asleep"));
  visit.pick_and_put(2, {2, 0});
  EXPECT_EQ(visit.status(), "The toy stays there. Pack round it.");
  EXPECT_EQ(visit.widget(cell_id({2, 0})).name, "Row 1, column 3: the toy");
  EXPECT_EQ(visit.value("cats-left"), "2");
}

TEST(CatPlay, NothingGivesTheSpareCatAway) {
  const Visit visit("aab/aab spare:tee4");
  EXPECT_EQ(visit.value("cats-left"), "2");
  EXPECT_THAT(visit.widget(slot_id(visit.stage.roles().spare)).name, Not(HasSubstr("too many")));
}

TEST(CatPlay, KeysLeadTheLongCatCellByCell) {
  Visit visit("aaab/ccab/ccab noodle:a");
  visit.press("Digit3");
  for (const char* key : {"Enter", "ArrowRight", "Enter", "ArrowRight", "Enter"}) visit.press(key);
  EXPECT_THAT(visit.status(), HasSubstr("2 to go"));
  for (const char* key : {"ArrowDown", "Enter", "ArrowDown", "Enter"}) visit.press(key);
  EXPECT_EQ(visit.value("cats-left"), "2");
  EXPECT_THAT(visit.widget(cell_id({2, 2})).name, HasSubstr(visit.name(2)));
}

TEST(CatPlay, ANewCatIsIntroducedOnce) {
  Visit visit("aab/aab");
  visit.pick_and_put(0, {0, 0});
  EXPECT_THAT(visit.status(), HasSubstr("Meet Mikan! "));
  visit.relaunch();
  visit.click("restart");
  visit.pick_and_put(0, {0, 0});
  EXPECT_EQ(visit.status(), "One cat to go.");
}

TEST(CatPlay, AKeyStrokesTheCatWithTheFocus) {
  Visit visit("aab/aab");
  visit.send(ui::WidgetFocused{slot_id(0)});
  const int sounds_before = visit.sounds_played;
  visit.press("KeyA");
  EXPECT_THAT(visit.announcements, Contains("Mikan purrs."));
  EXPECT_GT(visit.sounds_played, sounds_before + 20);
}

TEST(CatPlay, CatsCanBeStrokedButNotMovedOnceTheBoxIsCleared) {
  Visit visit("aab/aab");
  for (const int cat : {0, 1}) visit.put_in_its_place(cat);
  visit.click("stroke-0");
  EXPECT_THAT(visit.announcements, Contains("Mikan purrs."));
  EXPECT_TRUE(visit.shows("Everyone fits!"));
  EXPECT_EQ(visit.keys_under("records/").size(), 1U);
}

TEST(CatPlay, AStillScreenWakesOnlyToBlinkAndThenSleeps) {
  Visit visit("aab/aab/ccd");
  visit.wait(seconds(1));
  const int frames_before = visit.frames_drawn;
  visit.wait(seconds(16));
  EXPECT_THAT(visit.frames_drawn - frames_before, testing::AllOf(testing::Ge(14), testing::Le(18)));
  visit.wait(seconds(20));
  EXPECT_EQ(visit.app().next_wake(), never);
}

TEST(CatPlay, WithReducedMotionNobodyBlinks) {
  Launch launch = test::desktop_launch();
  launch.prefers_reduced_motion = true;
  Visit visit(*pack::Stage::from_picture("aab/aab"), launch);
  visit.wait(seconds(1));
  const int frames_before = visit.frames_drawn;
  visit.wait(seconds(16));
  EXPECT_LE(visit.frames_drawn - frames_before, 1);
}

TEST(CatPlay, AnOpeningBoxSpreadsItsSpritesOverFrames) {
  FakeHost host(test::phone_launch());
  std::size_t in_all = 0;
  std::size_t most_in_a_frame = 0;
  host.on_frame = [&](const gfx::Frame& frame) {
    std::size_t operations = 0;
    for (const gfx::SpriteDefinition& sprite : frame.new_sprites) operations += sprite.ops.size();
    in_all += operations;
    most_in_a_frame = std::max(most_in_a_frame, operations);
  };
  host.send(Pasted{"?stage=" + pack::to_code(pack::named_stages().back().stage)});
  host.wait(millis(500));
  EXPECT_LT(4 * most_in_a_frame, in_all);
}

TEST(CatPlay, TheLastBoxOfAChapterLeadsToTheNext) {
  FakeHost host;
  host.send(Pasted{fmt::format("?mode=cats&box={}", pack::named_stages()[9].id)});
  test::pack_by_hints(host);
  EXPECT_TRUE(host.shows("Next: The basket"));
  host.click("next");
  EXPECT_EQ(host.widget("status").name, pack::chapters()[1].lesson.in(Language::english));
}

TEST(CatPlay, EveryTargetSuitsAFingerOnASmallPhone) {
  const auto& boxes = pack::named_stages();
  // The last box of each chapter is its largest.
  const int step = test::rounds(pack::boxes_per_chapter, 1);
  for (int index = step - 1; index < static_cast<int>(boxes.size()); index += step) {
    const Visit visit(boxes[index].stage, test::phone_launch());
    for (const ui::Widget& widget : visit.shown().widgets) {
      if (widget.role != ui::Role::button) continue;
      EXPECT_GE(std::min(widget.rect.w, widget.rect.h), widget.id.starts_with("cell-") ? 35.9F : 44)
          << boxes[index].id << " " << widget.id;
    }
  }
}

}  // namespace
}  // namespace tsumeru::app::cats
