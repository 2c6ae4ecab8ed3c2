#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "app/cats/cats_host.h"
#include "app/modes/cats/photo.h"
#include "app/modes/cats/table_view.h"
#include "pack/named_stages.h"
#include "pack/stage_code.h"

namespace tsumeru::app::cats {
namespace {

using test::FakeHost;
using test::pack_by_hints;
using test::place_one_by_hint;
using testing::Contains;
using testing::HasSubstr;

/// The first box has a square (cat 0), two dominoes (1 and 2) and a line of four (3).
FakeHost at_first_box() { return FakeHost(test::desktop_launch("cats")); }

FakeHost at_shelf(const Launch& launch = test::desktop_launch("cats"),
                  const test::Store& store = {}) {
  FakeHost host(launch, store);
  host.click("back");
  return host;
}

void put(FakeHost& host, int cat, pack::Cell cell, int turns = 0) {
  host.click(slot_id(cat));
  for (int turn = 0; turn < turns; ++turn) host.click("turn");
  host.click(cell_id(cell));
}

void pack_first_box(FakeHost& host) {
  put(host, 3, {0, 2});
  put(host, 0, {0, 0});
  put(host, 1, {2, 0}, 1);
  put(host, 2, {3, 0});
}

TEST(CatScreens, AClearSurvivesARestartAndIsMarkedIfUnaided) {
  FakeHost host = at_first_box();
  pack_first_box(host);
  EXPECT_TRUE(host.shows("Everyone fits!"));
  host.relaunch();
  EXPECT_TRUE(host.shows("Puss in boots"));
  pack_by_hints(host);
  host.click("boxes");
  host.click("chapter-carton");
  EXPECT_EQ(host.widget("box-first").name, "First box, Cleared with no hints");
  EXPECT_EQ(host.widget("box-shoe").name, "Puss in boots, Cleared");
  EXPECT_EQ(host.keys_under("records/").size(), 2U);
}

TEST(CatScreens, AHalfPackedBoxSurvivesARestart) {
  FakeHost host = at_shelf();
  host.click("endless");
  host.click("box-endless-4");
  host.press("KeyH");
  host.press("Enter");
  const std::vector<ui::Widget> before = host.shown().widgets;
  host.relaunch();
  EXPECT_TRUE(host.shows("Endless: Tricky"));
  for (const ui::Widget& widget : before) {
    if (!widget.id.starts_with("cell-")) continue;
    EXPECT_EQ(host.widget(widget.id).name, widget.name);
  }
}

TEST(CatScreens, UndoRedoAndRestart) {
  FakeHost host = at_first_box();
  put(host, 0, {0, 0});
  put(host, 3, {0, 2});
  const std::pair<const char*, const char*> steps[] = {
      {"undo", "3"}, {"redo", "2"}, {"restart", "4"}, {"undo", "2"}};
  for (const auto& [button, cats_left] : steps) {
    host.click(button);
    EXPECT_EQ(host.value("cats-left"), cats_left) << button;
  }
}

TEST(CatScreens, RestartingAnEmptyBoxDoesNothing) {
  FakeHost host = at_first_box();
  host.press("KeyR");
  EXPECT_THAT(host.widget("status").name, HasSubstr("Fill the box"));
  EXPECT_FALSE(host.widget("undo").enabled);
}

TEST(CatScreens, OnlyThoseWhoCanDragAreToldTo) {
  FakeHost host(test::phone_launch("cats"));
  EXPECT_THAT(host.widget("status").name, HasSubstr("Drag one in"));
  host.send(ui::PadConnected{0, "Pad"});
  host.press(PadButton::right);
  EXPECT_THAT(host.widget("status").name, HasSubstr("Pick one"));
}

TEST(CatScreens, ABoothHasNoCodesLinksOrPhotos) {
  Launch launch = test::desktop_launch();
  launch.options.booth = true;
  FakeHost host(launch);
  host.press("Enter");
  for (const char* id : {"mode-cats", "back"}) host.click(id);
  EXPECT_FALSE(host.has("enter-code"));

  host.click("album");
  EXPECT_FALSE(host.has("choose-picture"));
  for (const char* id : {"back", "editor"}) host.click(id);
  EXPECT_TRUE(host.has("try"));
  EXPECT_FALSE(host.has("share"));
}

TEST(CatScreens, AHintNamesTheCatToTakeOutOfADeadEnd) {
  FakeHost host = at_first_box();
  put(host, 3, {0, 1});
  host.click("hint");
  EXPECT_THAT(host.widget("status").name, HasSubstr("Take out Latte."));
  pack_by_hints(host);
  EXPECT_TRUE(host.has("next"));
}

TEST(CatScreens, APadAlonePacksABox) {
  constexpr PadButton a = PadButton::south;
  constexpr PadButton turn = PadButton::right_shoulder;
  FakeHost host = at_first_box();
  host.send(ui::PadConnected{0, "Pad"});
  for (const PadButton button : {a, a, a, turn, a, a, a, a, a}) {
    host.press(button);
  }
  EXPECT_TRUE(host.has("next"));
  EXPECT_THAT(host.announcements,
              Contains("Placed Mikan, square of 4; row 1 at 1, 2; row 2 at 1, 2"));
}

TEST(CatScreens, EscapeLetsGoOfACatBeforeItLeaves) {
  FakeHost host = at_first_box();
  host.press("Digit2");
  EXPECT_EQ(host.value("cat-1"), "selected");
  host.press("Escape");
  EXPECT_EQ(host.shown().focus, "cat-1");
  host.press("Escape");
  EXPECT_TRUE(host.has("box-daily"));
}

TEST(CatScreens, NothingIsDrawnOnceTheCatsAreAsleep) {
  FakeHost host = at_first_box();
  pack_first_box(host);
  host.wait(seconds(4));
  EXPECT_EQ(host.app().next_wake(), never);
}

TEST(CatScreens, AnEditedBoxIsCountedSharedAndPlayed) {
  FakeHost maker = at_shelf(test::phone_launch("cats"));
  maker.click("editor");
  put(maker, index_of(pack::Shape::domino), {2, 2});
  put(maker, index_of(pack::Shape::domino), {2, 3});
  EXPECT_EQ(maker.value("solutions"), "2");
  maker.relaunch();
  maker.click("back");
  maker.click("editor");
  maker.click("share");
  maker.click("copy-link");
  EXPECT_EQ(maker.clipboard, "https://example.com/tsumeru/?stage=" + maker.value("code"));

  Launch launch = test::desktop_launch();
  launch.options.stage = maker.value("code");
  EXPECT_EQ(FakeHost(launch).value("cats-left"), "2");

  FakeHost friend_host = at_shelf();
  friend_host.click("enter-code");
  friend_host.send(ui::WidgetEdited{"code", "hello"});
  friend_host.click("open");
  EXPECT_TRUE(friend_host.shows("not a stage code"));
  friend_host.clipboard = maker.clipboard;
  friend_host.click("paste");
  EXPECT_EQ(friend_host.value("cats-left"), "2");
}

TEST(CatScreens, ABadStageOptionIsNamed) {
  EXPECT_THAT(check({.stage = "cat1-zz"}).error().cause.english(), HasSubstr("stage: "));
}

TEST(CatScreens, ASavedBoxIsSetAsideIfDamagedAndLeftAloneIfNewer) {
  const auto saved_as = [](const std::string& packing) {
    FakeHost host = at_first_box();
    std::string& bytes = host.store["settings/cats-first"];
    store::Fields fields = *store::Fields::decode(bytes);
    const std::string text = *fields.get<std::string>("packing");
    fields.set("packing", text.substr(0, text.find(' ')) + packing);
    const std::string stored = bytes = fields.encode();
    host.relaunch();
    put(host, 0, {0, 0});
    return std::pair(stored, host.store);
  };
  auto [damaged, after_damage] = saved_as(" 1 nonsense");
  EXPECT_EQ(after_damage["damaged/settings/cats-first"], damaged);
  auto [newer, after_newer] = saved_as(" 99 whatever");
  EXPECT_EQ(after_newer["settings/cats-first"], newer);
}

TEST(CatScreens, AFileThatIsNoPictureIsRefusedByName) {
  FakeHost host = at_shelf();
  host.files = {{"tama.PNG", "GIF89a"}};
  host.click("album");
  host.click("choose-picture");

  host.click("file-0");
  EXPECT_TRUE(host.shows("tama.PNG can't be used: it is not a JPEG, PNG or WebP picture."));
}

std::string link_to(int named_stage) {
  return "https://example.com/?stage=" + pack::to_code(pack::named_stages()[named_stage].stage);
}

TEST(CatScreens, EachSharedBoxIsKeptAndFoundWithoutItsLink) {
  FakeHost host;
  std::vector<std::string> left;
  for (const int stage : {2, 3}) {
    host.send(Pasted{link_to(stage) + "."});
    place_one_by_hint(host);
    left.push_back(host.value("cats-left"));
    host.go_back();
    host.go_back();
  }
  host.send(Pasted{link_to(2)});
  EXPECT_EQ(host.value("cats-left"), left[0]);
  host.relaunch();
  host.click("mode-cats");
  host.click("kept");
  EXPECT_TRUE(host.shows("A box with 1 of"));
  host.click("kept-1");
  EXPECT_EQ(host.value("cats-left"), left[1]);
}

TEST(CatScreens, AReloadOpensTheBoxBeingPlayedAndNotTheSharedOne) {
  FakeHost host;
  host.send(Pasted{link_to(2)});
  host.click("back");
  host.click("chapter-carton");
  host.click("box-shoe");
  host.reload();
  EXPECT_TRUE(host.shows("Puss in boots"));
}

TEST(CatScreens, AClearedDraftComesBackByUndoOrFromThePicker) {
  FakeHost host = at_shelf(test::phone_launch("cats"));
  host.click("editor");
  put(host, 0, {0, 0});
  put(host, 0, {4, 4});
  EXPECT_GT(host.widget("restart").rect.w, 90) << "room for its name";
  host.click("restart");
  host.click("undo");
  host.click("back");
  EXPECT_FALSE(host.has("kept"));
  host.click("editor");
  host.click("restart");
  host.reload();
  host.click("back");
  host.click("kept");
  host.click("kept-0");
  EXPECT_TRUE(host.widget("try").enabled);
}

TEST(CatScreens, AnImportKeepsBothDraftsBoxesAndPictures) {
  const auto profile = [](int cat, std::uint8_t red) {
    FakeHost host(test::desktop_launch("cats"),
                  {{"cats/pictures/square", encode_photo({1, 1, {red, 2, 3, 255}})}});
    put(host, cat, {0, 0});
    host.click("back");
    host.click("editor");
    put(host, cat, {0, 0});
    host.send(Navigated{-2});
    host.click("settings");
    return host;
  };
  FakeHost theirs = profile(0, 1);
  theirs.click("export");
  FakeHost ours = profile(3, 2);
  const test::Store before = ours.store;
  ours.send(FileDropped{"backup.json", theirs.files.at("tsumeru-backup.json")});
  ours.click("confirm");
  for (const auto& [key, bytes] : before) EXPECT_EQ(ours.store[key], bytes) << key;
  ours.click("back");
  ours.click("mode-cats");
  ours.click("kept");
  EXPECT_TRUE(ours.shows("Your draft of 1 cat"));
  EXPECT_FALSE(ours.shows("1 cats"));
  EXPECT_TRUE(ours.shows("A box with 1 of 4"));
  ours.click("back");
  ours.click("album");
  EXPECT_TRUE(ours.has("next-picture-square"));
}

TEST(CatScreens, AStoredPictureCanBeRemoved) {
  const std::string photo = encode_photo({1, 1, {1, 2, 3, 255}});
  FakeHost host = at_shelf(test::desktop_launch("cats"), {{"cats/pictures/square", photo}});
  host.click("album");
  host.click("remove-picture-square");
  host.click("confirm");
  EXPECT_TRUE(host.keys_under("cats/pictures/").empty());
}

}  // namespace
}  // namespace tsumeru::app::cats
