#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "app/cats/cats_host.h"
#include "app/modes/cats/art/cast.h"
#include "pack/named_stages.h"
#include "pack/packing.h"

namespace tsumeru::app::cats {
namespace {

using test::FakeHost;
using testing::HasSubstr;

test::Store first_boxes_cleared(int count) {
  test::Store store;
  for (int index = 0; index < count; ++index)
    test::add_clear(store, std::string(pack::named_stages().at(index).id));
  return store;
}

TEST(CatShelf, ContinueLeadsToTheNextBoxOrTheHalfPackedOne) {
  EXPECT_EQ(test::at_shelf().widget("continue").name, "Start: 1-1  First box");
  FakeHost host = test::at_shelf(test::desktop_launch(), first_boxes_cleared(10));
  EXPECT_EQ(host.shown().focus, "continue");
  EXPECT_THAT(host.widget("continue").name, HasSubstr("Continue: 2-1"));
  EXPECT_THAT(host.widget("chapter-carton").name, HasSubstr("10 / 10"));

  for (const char* id : {"chapter-carton", "box-shoe"}) host.click(id);
  test::place_one_by_hint(host);
  host.click("back");
  EXPECT_EQ(host.widget("box-shoe").name, "Puss in boots, Cleared with no hints, Half packed");
  host.click("back");
  EXPECT_THAT(host.widget("continue").name, HasSubstr("1-2"));
  EXPECT_THAT(host.widget("chapter-carton").name, HasSubstr("1 begun"));
}

TEST(CatShelf, NoBoxIsLockedAndOneThatWasPassedOverIsNotPressed) {
  FakeHost host = test::at_shelf();
  host.click("chapter-gift");
  host.click("box-" + std::string(pack::named_stages().back().id));
  EXPECT_TRUE(host.has("cats-left"));

  host.send(Navigated{-2});
  for (const char* id : {"chapter-carton", "box-shoe"}) host.click(id);
  test::pack_by_hints(host);
  host.send(Navigated{-2});
  EXPECT_THAT(host.widget("continue").name, HasSubstr("1-3"));
}

TEST(CatShelf, EndlessBoxesHaveOnlyTheIdeasThatHaveBeenMet) {
  const auto ideas_dealt = [](int cleared, bool wants_ideas) {
    std::set<pack::Idea> ideas;
    for (const char* seed : {"1", "2", "3"}) {
      Launch launch = test::desktop_launch("cats");
      launch.options.seed = seed;
      launch.options.query = "screen=endless";
      FakeHost host(launch, first_boxes_cleared(cleared));
      if (!wants_ideas) host.click("ideas");
      host.click("box-endless-2");
      const auto saved = store::Fields::decode(host.store.at("settings/cats-endless-2"));
      const auto packing = pack::Packing::from_text(*saved->get<std::string>("packing"));
      for (const pack::Idea idea : packing->stage().ideas()) ideas.insert(idea);
    }
    return ideas;
  };
  EXPECT_THAT(ideas_dealt(20, true), testing::IsEmpty());
  EXPECT_THAT(ideas_dealt(21, true), testing::ElementsAre(pack::Idea::toy));
  EXPECT_THAT(ideas_dealt(21, false), testing::IsEmpty());
}

TEST(CatShelf, PicturesArriveAFewToAFrameAndThenNothingIsDrawn) {
  FakeHost host = test::at_shelf(test::desktop_launch(), first_boxes_cleared(10));
  host.click("chapter-carton");
  std::size_t most = 0;
  std::size_t total = 0;
  host.on_frame = [&](const gfx::Frame& frame) {
    most = std::max(most, frame.new_sprites.size());
    total += frame.new_sprites.size();
  };
  host.wait(seconds(2));
  EXPECT_GT(total, 50U);
  EXPECT_LE(most, 10U);
  EXPECT_EQ(host.app().next_wake(), never);
}

TEST(CatShelf, EveryTargetSuitsAFingerOnASmallPhone) {
  for (const char* id : {"", "calendar", "chapter-tub", "endless", "album"}) {
    FakeHost host = test::at_shelf(test::phone_launch());
    if (*id != 0) host.click(id);
    for (const ui::Widget& widget : host.shown().widgets) {
      const bool is_cut_off = widget.rect.empty() || widget.rect.bottom() > 560;
      if (widget.role != ui::Role::button || is_cut_off) continue;
      EXPECT_GE(std::min(widget.rect.w, widget.rect.h), 44) << id << " " << widget.id;
    }
  }
}

TEST(CatShelf, BackStaysWhereItIsWhenABoxOpens) {
  for (const Launch& launch : {test::phone_launch(), test::desktop_launch()}) {
    FakeHost host = test::at_shelf(launch);
    const gfx::Rect on_shelf = host.widget("back").rect;
    host.click("continue");
    EXPECT_EQ(host.widget("back").rect, on_shelf);
  }
}

TEST(CatAlbum, ACatIsAStrangerUntilItsBoxIsOpened) {
  FakeHost host = test::at_shelf();
  host.click("album");
  EXPECT_TRUE(host.shows("0 of 33 cats met"));
  EXPECT_FALSE(host.shows("Mikan"));
  for (const char* id : {"back", "continue", "back", "album"}) host.click(id);
  host.reload();
  EXPECT_TRUE(host.shows("4 of 33 cats met"));
  EXPECT_THAT(host.widget("portrait-mikan").name,
              HasSubstr(cat_for(pack::Shape::square).about.in(Language::english)));

  host.wait(seconds(1));
  const int frames = host.frames_drawn;
  host.wait(seconds(10));
  EXPECT_THAT(host.frames_drawn - frames, testing::AllOf(testing::Gt(1), testing::Lt(30)))
      << "only for blinks";

  const int sounds = host.sounds_played;
  host.click("portrait-mikan");
  EXPECT_GT(host.sounds_played, sounds) << "a purr";
}

TEST(CatAlbum, TheChaptersBringEveryCatAndTheReleasesClearsCount) {
  const auto met = [](const test::Store& store) {
    FakeHost host = test::at_shelf(test::desktop_launch(), store);
    host.click("album");
    return std::ranges::count(host.shown().widgets, "met", &ui::Widget::value);
  };
  EXPECT_EQ(met(first_boxes_cleared(10)), 12);
  EXPECT_EQ(met(first_boxes_cleared(110)), std::ssize(all_cats()));
  test::Store daily;
  test::add_clear(daily, "daily-2027-01-11");
  EXPECT_GE(met(daily), 3);
}

TEST(CatShelf, ABackupCarriesMeetingsAndHalfPackedDays) {
  FakeHost theirs;
  theirs.send(Pasted{"?mode=cats&box=daily-2027-01-11"});
  test::place_one_by_hint(theirs);
  theirs.click("back");
  const std::string album = theirs.widget("album").name;
  for (const char* id : {"back", "settings", "export"}) theirs.click(id);

  FakeHost ours;
  ours.click("settings");
  ours.send(FileDropped{"backup.json", theirs.files.at("tsumeru-backup.json")});
  for (const char* id : {"confirm", "back", "mode-cats"}) ours.click(id);
  EXPECT_EQ(ours.widget("album").name, album);
  EXPECT_THAT(album, testing::Not(HasSubstr(" 0/")));
  ours.click("calendar");
  EXPECT_THAT(ours.widget("day-2027-01-11").name, HasSubstr("Half packed"));
}

}  // namespace
}  // namespace tsumeru::app::cats
