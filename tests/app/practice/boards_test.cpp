#include <gmock/gmock.h>

#include "app/practice/practice_host.h"

// How boards get into the practice room and out of it.

namespace tsumeru::app {
namespace {

using blocks::PieceType;
using test::PracticeHost;

void drag_along_floor(PracticeHost& host, int first_column, int last_column) {
  using Phase = ui::PointerInput::Phase;
  const gfx::Rect well = host.widget("canvas").rect;
  const auto at = [&well](int column) {
    return gfx::Point{well.x + (static_cast<float>(column) + 0.5F) * well.w / 10,
                      well.bottom() - 4};
  };
  host.send(ui::PointerInput{Phase::down, 0, at(first_column), true});
  host.send(ui::PointerInput{Phase::move, 0, at(last_column), true});
  host.send(ui::PointerInput{Phase::up, 0, at(last_column), true});
}

void lose_quickly(PracticeHost& host) {
  host.wait(seconds(1));
  host.press_all({"ArrowLeft", "ArrowRight"});
  while (host.has("board")) host.press("Space");
  host.wait(seconds(1));
}

TEST(BoardEditor, PaintsAndSetsThePiecesByTouchAsOneStepOfTheHistory) {
  PracticeHost host(test::phone_launch("practice"));
  host.use("edit");
  drag_along_floor(host, 0, 7);
  drag_along_floor(host, 2, 3);
  host.click("clear");
  host.click("undo");
  while (!host.value("queue").empty()) host.click("erase");
  for (const char* id : {"add-S", "add-Z", "held", "done"}) host.click(id);
  EXPECT_EQ(host.page().board, test::board_of({"XX__XXXX__"}));
  EXPECT_THAT(host.page().comment, testing::StartsWith("#Q=[I](S)Z"));
  host.click("undo");
  EXPECT_TRUE(host.page().board.empty());
}

TEST(BoardEditor, PaintsByKeysAndByPad) {
  PracticeHost host;
  host.send(ui::PadConnected{0, "Pad"});
  host.press("KeyE");
  host.key("Space", true);
  host.press_all({"ArrowRight", "ArrowRight"});
  host.key("Space", false);
  host.press_all({"ArrowRight", "ArrowRight"});
  for (const PadButton button : {PadButton::left_shoulder, PadButton::south, PadButton::east})
    host.press(button);
  EXPECT_EQ(host.page().board, test::board_of({"XXX_Z_____"}));
}

TEST(BoardEditor, NamesABadQueueAndLosesNothing) {
  PracticeHost host;
  host.press_all({"KeyE", "Space"});
  host.send(ui::WidgetEdited{"queue", "TQ"});
  host.click("done");
  EXPECT_THAT(host.announcements.back(), testing::HasSubstr("Q"));
  host.send(ui::WidgetEdited{"queue", std::string(65, 'T')});
  host.click("done");
  EXPECT_THAT(host.announcements.back(), testing::HasSubstr("at most 64"));
  host.send(ui::WidgetEdited{"queue", std::string(64, 't')});
  host.click("done");
  EXPECT_EQ(host.value("next"), "TTTTT");
  EXPECT_EQ(host.page().board.cell_count(), 1);
}

TEST(PastedFumen, LosesItsFullRows) {
  PracticeHost host;
  std::vector<std::string> rows(6, "XXXXXXXXXX");
  rows.emplace_back("XX________");
  host.send(Pasted{test::fumen_of(rows, "")});
  EXPECT_EQ(host.page().board, test::board_of({"XX________"}));
}

TEST(PastedFumen, ShowsEveryPageAndCommentOfALink) {
  const blocks::Piece square{PieceType::O, blocks::Orientation::north, 0, 0};
  const std::vector<interop::FumenPage> pages{
      {.piece = square, .comment = "First"},
      {.board = test::board_of({"OO________", "OO________"}), .comment = "#Q=[S](T)I;次は\nT"}};
  PracticeHost host;
  host.send(Pasted{"https://example.com/?" + test::must(interop::encode_fumen(pages))});
  EXPECT_TRUE(host.shows("First"));
  host.press("ArrowRight");
  EXPECT_TRUE(host.shows("次は T"));
  host.press("Enter");
  EXPECT_EQ(host.page().board, pages[1].board);
  EXPECT_THAT(host.page().comment, testing::StartsWith("#Q=[S](T)I"));
  host.click("read-pages");
  EXPECT_EQ(host.value("slide"), "2");
}

TEST(PastedFumen, ThatIsDamagedLeavesTheBoardAsItWas) {
  PracticeHost host;
  host.press("Space");
  const interop::FumenPage before = host.page();
  const std::string whole = test::fumen_of({"XXXX__XXXX"}, "words");
  for (const std::string& text : {whole.substr(0, whole.size() - 3), std::string("v999@vhAAgH"),
                                  std::string("hello"), std::string(" ")}) {
    host.announcements.clear();
    host.send(Pasted{text});
    EXPECT_THAT(host.announcements, testing::ElementsAre(testing::HasSubstr("load")));
    host.clipboard = text;
    host.use("fumen");
    host.click("paste");
    EXPECT_TRUE(host.shows(host.announcements.front()));
    host.click("close");
    EXPECT_EQ(host.page(), before);
  }
}

TEST(CopiedFumen, OfAPracticeHasAPageForEachPiece) {
  PracticeHost host;
  host.press_all({"Space", "KeyC", "Space", "Space", "KeyU"});
  host.use("fumen");
  host.click("copy-game");
  const std::vector<interop::FumenPage> pages = host.copied();
  ASSERT_EQ(pages.size(), 3U);
  blocks::Board board;
  for (const interop::FumenPage& page : pages) {
    EXPECT_EQ(page.board, board);
    if (page.piece) board.place(*page.piece);
  }
  EXPECT_EQ(pages.back(), host.page());
}

TEST(FinishedGame, IsPractisedFromAnyMomentAndCopiedWhole) {
  PracticeHost host(test::desktop_launch("sprint"));
  lose_quickly(host);
  EXPECT_EQ(host.value("finesse"), "2");
  const int pieces = std::stoi(host.value("pieces"));
  host.click("watch");
  host.click("more");
  host.click("copy-game");
  const std::vector<interop::FumenPage> pages = host.copied();
  ASSERT_EQ(pages.size(), pieces + 1U);
  for (const char* id : {"step", "step", "step", "practise"}) host.click(id);
  EXPECT_EQ(host.page().board, pages[3].board);
  EXPECT_EQ(host.page().comment, pages[3].comment);
  host.click("pause");
  host.click("quit");
  EXPECT_EQ(host.value("seek"), "3");
}

TEST(FinishedGame, IsReviewedWithOnePressToPractise) {
  PracticeHost host(test::desktop_launch("marathon"));
  lose_quickly(host);
  host.finishes_searches = false;
  host.slices_a_frame = 1;
  host.click("review");
  EXPECT_TRUE(host.shows("has looked at 0 of"));
  host.click("back");
  EXPECT_FALSE(host.app().work());

  host.finishes_searches = true;
  host.click("review");
  host.click("point-1");
  host.press("ArrowRight");
  host.wait(seconds(3));
  EXPECT_EQ(host.value("line"), "2");
  const int piece = std::stoi(host.widget("slide").value_text.substr(sizeof "Piece"));
  host.press("Enter");
  EXPECT_EQ(host.page().board.cell_count(), 4 * (piece - 1));
}

TEST(FinishedGame, UnderOtherRulesIsReviewedToo) {
  for (const std::string mode : {"classic", "two-pi"}) {
    PracticeHost host(test::desktop_launch(mode));
    if (host.has("skip")) host.click("skip");
    lose_quickly(host);
    host.click("review");
    host.click("point-1");
    EXPECT_EQ(host.has("practise"), mode == "classic");
  }
}

TEST(FinishedGame, AtTheBoothLeadsToNoTools) {
  Launch launch = test::desktop_launch("practice");
  launch.options.booth = true;
  PracticeHost host(launch);
  host.press("Enter");
  EXPECT_FALSE(host.has("mode-practice"));
  host.click("mode-ultra");
  lose_quickly(host);
  EXPECT_FALSE(host.has("review"));
  EXPECT_FALSE(host.has("watch"));
}

}  // namespace
}  // namespace tsumeru::app
