#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "app/fake_host.h"
#include "app/modes/cats/draft.h"
#include "app/modes/cats/table_view.h"
#include "pack/stage_code.h"
#include "support/support.h"

namespace tsumeru::app::cats {
namespace {

using pack::Cell;
using pack::Shape;
using testing::HasSubstr;

/// On a phone.
class Maker : public test::FakeHost {
 public:
  explicit Maker(const std::string& draft = "")
      : FakeHost(test::phone_launch(), {{"settings/cats-editor",
                                         fmt::format(R"({{"version":1,"draft":"{}"}})", draft)}}) {
    send(Pasted{"?mode=cats&screen=editor"});
  }

  std::string status() const { return widget("status").name; }

  void pick(Shape shape) {
    for (int page = 0; page < 3 && !has(slot_id(index_of(shape))); ++page) click("more-cats");
    click(slot_id(index_of(shape)));
  }
  void tap(std::initializer_list<Cell> cells) {
    for (const Cell cell : cells) click(cell_id(cell));
  }
  void choose(const std::string& idea) {
    click("ideas");
    click("idea-" + idea);
  }
  pack::Stage shared() {
    click("share");
    const std::string code = value("code");
    click("close");
    return *pack::from_code(code);
  }
};

/// A square, and to its right a domino and a line of three, both in the top row.
constexpr const char* three_cats = "a000b020c040";

TEST(CatEditor, EveryIdeaIsAddedSharedKeptAndRemoved) {
  Maker maker(three_cats);
  maker.choose("toy");
  maker.tap({{2, 1}, {2, 0}});
  maker.choose("sleeper");
  maker.tap({{0, 0}, {4, 0}});
  maker.choose("rivals");
  maker.tap({{0, 0}, {4, 0}});
  maker.choose("friends");
  maker.tap({{2, 0}, {4, 0}});
  maker.choose("sun");
  maker.tap({{6, 0}});
  maker.choose("spare");
  maker.pick(Shape::loaf6);
  maker.pick(Shape::noodle);
  maker.tap({{3, 1}, {3, 2}, {4, 2}, {5, 2}, {5, 1}});
  const pack::Stage made = maker.shared();
  EXPECT_THAT(made.ideas(), testing::ElementsAreArray(pack::all_ideas));
  EXPECT_EQ(made.wishes().size(), 5U);
  EXPECT_EQ(made.shape(made.roles().spare), Shape::loaf6);
  EXPECT_EQ(maker.value("solutions"), "1");

  maker.reload();
  EXPECT_EQ(maker.shared(), made);
  for (const char* idea : {"toy", "sleeper", "spare", "rivals", "sun", "friends"})
    maker.choose(idea);
  EXPECT_EQ(maker.shared().ideas(), std::vector{pack::Idea::noodle});
  maker.click("undo");
  EXPECT_TRUE(maker.shared().has(pack::Idea::friends));
}

TEST(CatEditor, SaysWhetherThereIsOneSolutionAndHowHardItIs) {
  EXPECT_THAT(Maker("b000b001").status(), HasSubstr("2 solutions"));
  EXPECT_EQ(Maker("a000c002").status(),
            "Exactly one solution. Purrfect!\nDifficulty 1 of 5: Gentle");
}

TEST(CatEditor, ADraftOfVersionTwoOpens) {
  const std::string stored =
      test::read_test_file("corpus/saves/1.1-draft/settings/cats-editor.dat");
  test::FakeHost host(test::phone_launch(), {{"settings/cats-editor", stored}});
  host.send(Pasted{"?mode=cats&screen=editor"});
  host.click("share");
  EXPECT_THAT(pack::from_code(host.value("code"))->ideas(),
              testing::ElementsAreArray(pack::all_ideas));
}

TEST(CatEditor, ABrokenWishIsNamedAndCannotBeShared) {
  Maker maker(three_cats);
  maker.choose("rivals");
  maker.tap({{0, 0}, {0, 1}, {7, 7}});
  EXPECT_THAT(maker.status(), HasSubstr("Pick its rival"));
  maker.tap({{2, 0}});
  EXPECT_EQ(maker.status(), "Mikan and Daifuku won't lie side by side.");
  EXPECT_FALSE(maker.widget("share").enabled);
  maker.tap({{2, 0}});
  EXPECT_TRUE(maker.shared().ideas().empty()) << "a rival has left";
}

TEST(CatEditor, AQuestionCanBeSkippedOrCancelled) {
  Maker maker(three_cats);
  maker.choose("friends");
  maker.tap({{0, 0}});
  maker.press("Escape");
  maker.choose("toy");
  maker.tap({{2, 1}});
  EXPECT_EQ(maker.widget("ideas").name, "Skip");
  maker.click("ideas");
  EXPECT_EQ(maker.shared().ideas(), std::vector{pack::Idea::toy});
}

TEST(CatEditor, EveryShapeAndButtonSuitsAFinger) {
  Maker maker;
  for (const Shape shape : pack::all_shapes) {
    maker.pick(shape);
    for (const ui::Widget& widget : maker.shown().widgets) {
      if (widget.role != ui::Role::button) continue;
      EXPECT_GE(std::min(widget.rect.w, widget.rect.h), widget.id.starts_with("cell-") ? 35.9F : 44)
          << widget.id;
    }
  }
}

TEST(CatEditor, ADraftFromALaterReleaseIsKeptWhenItIsReplaced) {
  Maker maker("3 whatever");
  maker.pick(Shape::square);
  maker.tap({{0, 0}});
  EXPECT_THAT(maker.store["settings/kept"], HasSubstr("3 whatever"));
}

TEST(CatDraft, HoldsSixteenCatsAtMost) {
  Draft draft;
  const auto add = [&draft](int count) {
    return draft.place(index_of(Shape::domino), {Shape::domino, 0, {count % 4 * 2, count / 4}});
  };
  for (int count = 0; count < 16; ++count) ASSERT_TRUE(add(count));
  EXPECT_EQ(add(16).error().cause.english(), "A box holds 16 cats at most.");
}

TEST(CatDraft, KeepsTheCatsBeforeDamage) {
  EXPECT_EQ(Draft::from_text("a000a011").to_text(), "a000");
  EXPECT_EQ(Draft::from_text("a000z044").to_text(), "a000");
  EXPECT_EQ(Draft::from_text("a000a077a").to_text(), "a000");
  EXPECT_EQ(Draft::from_text("2 a000w030").to_text(), "a000");
  // A toy under a cat, a sleeper who isn't there, and half a pair of rivals.
  EXPECT_EQ(Draft::from_text("2 a000 ab--a----11--").to_text(), "a000");
}

TEST(CatDraft, RandomHandsNeverOverlapCatsAndTheDraftReadsBack) {
  using Phase = ui::PointerInput::Phase;
  test::for_seeds(test::rounds(5, 200), [](Random& random) {
    Draft draft;
    Table table(draft, [](const TableEvent& /*event*/) {});
    draft.show_page(random.one_in(2) ? 0 : 5, 4);  // The last page has the long cat.
    table.layout = {{{0, 0}, 10}, Slots({80, 0, 60, 80}, draft.slots())};
    for (int step = 0; step < 600; ++step) {
      const gfx::Point at{1.0F * random.below(150), 1.0F * random.below(90)};
      table.point(
          {static_cast<Phase>(random.below(4)), random.below(8) / 7, at, false, random.one_in(12)});
      if (random.one_in(60)) {
        table.let_go();
        draft.undo();
      }
      ASSERT_TRUE(draft.placed_count() == 0 || draft.stage());
      ASSERT_TRUE(table.trail().path().empty() ||
                  draft.room_for(table.held().value()).contains(table.trail().cells()));
    }
    EXPECT_EQ(Draft::from_text(draft.to_text()).to_text(), draft.to_text());
  });
}

}  // namespace
}  // namespace tsumeru::app::cats
