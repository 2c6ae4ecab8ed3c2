#include "app/modes/cats/daily.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "app/cats/cats_host.h"
#include "pack/stage_code.h"
#include "support/support.h"

namespace tsumeru::app::cats {
namespace {

using test::FakeHost;
using testing::HasSubstr;

constexpr std::int64_t hour_ms = 3'600'000;
constexpr int japan = 540;
constexpr int hawaii = -600;

std::int64_t utc_time(std::string_view date, int hour) {
  return (*play::parse_day(date) * std::int64_t{24} + hour) * hour_ms;
}

/// 1 March 2027 is a Monday, whose box is the quickest to deal.
Launch launch_on(std::string_view date, int hour = 12, int offset_minutes = 0) {
  Launch launch = test::phone_launch();
  launch.clock = {utc_time(date, hour), offset_minutes};
  return launch;
}

/// Each was cleared at noon on its own day.
test::Store dailies_cleared(std::initializer_list<std::string> dates) {
  test::Store store;
  for (const std::string& date : dates) test::add_clear(store, "daily-" + date, utc_time(date, 12));
  return store;
}

FakeHost at_calendar(const Launch& launch, const test::Store& store = {}) {
  FakeHost host = test::at_shelf(launch, store);
  host.click("calendar");
  return host;
}

TEST(CatDays, MonthsFollowOneAnotherWithNoGap) {
  test::for_seeds(200, [](Random& random) {
    const Day day = random.below(60'000);
    const Day last = start_of_month(day, 1) - 1;
    EXPECT_EQ(start_of_month(day), day - calendar_date(day).day + 1);
    EXPECT_EQ(calendar_date(last).month, calendar_date(day).month);
    EXPECT_EQ(start_of_month(last + 1, -1), start_of_month(day));
    EXPECT_EQ(day_in(Box::daily(day).variant), day);
  });
  const Day leap_day = *play::parse_day("2028-02-29");
  EXPECT_EQ(day_name(leap_day).english(), "29 February 2028");
  EXPECT_EQ(day_name(leap_day).in(Language::japanese), "2028年2月29日");
  EXPECT_EQ(weekday_name(weekday_of(leap_day)).in(Language::english), "Tue");
}

TEST(CatDaily, TodayGoesByTheLocalDate) {
  FakeHost host(launch_on("2027-02-28", 21, japan));
  host.send(Pasted{"?mode=cats&daily=1"});
  EXPECT_THAT(host.address(), HasSubstr("box=daily-2027-03-01"));
  pack::Generator generator = pack::Generator::daily({2027, 3, 1});
  while (!generator.run(pack::nodes_per_slice)) {
  }
  EXPECT_THAT(host.store["settings/cats-daily-2027-03-01"],
              HasSubstr(pack::to_code(generator.stage())));
}

TEST(CatDaily, ADateOpensOnceItHasBegunSomewhere) {
  FakeHost host(launch_on("2027-02-28", 21, hawaii));
  host.send(Pasted{"?mode=cats&box=daily-2027-03-01"});
  EXPECT_TRUE(host.shows("1 March 2027") && host.has("cats-left"));

  const std::pair<std::string, std::string> refused[] = {
      {"box=daily-2027-03-02", "The box for 2 March 2027 isn't out yet."},
      {"daily=2027-02-29", "There is no daily box for \"2027-02-29\""},
      {"daily=2027-257-1", "There is no daily box for"},
      {"box=daily-1969-12-31", "There is no daily box for"}};
  for (const auto& [query, words] : refused) {
    FakeHost other(launch_on("2027-02-28", 21, hawaii));
    other.send(Pasted{"?mode=cats&" + query});
    EXPECT_TRUE(other.shows(words) && other.has("day-2027-02-28")) << query;
    EXPECT_FALSE(other.widget("later").enabled);
  }
}

TEST(CatDaily, TheStreakRunsOverAYearsEndAndWaitsForToday) {
  const test::Store store =
      dailies_cleared({"2026-12-20", "2026-12-30", "2026-12-31", "2027-01-01"});
  const std::pair<const char*, const char*> streaks[] = {
      {"2027-01-01", "3"}, {"2027-01-02", "3"}, {"2027-01-03", "0"}};
  for (const auto& [date, streak] : streaks) {
    const FakeHost host = at_calendar(launch_on(date), store);
    EXPECT_EQ(host.value("daily-streak"), streak) << date;
    EXPECT_EQ(host.value("longest-streak"), "3");
    EXPECT_EQ(host.value("days-packed"), "4");
  }
}

TEST(CatDaily, AnOldBoxGetsItsStampButMendsNoStreak) {
  test::Store store = dailies_cleared({"2027-02-25", "2027-02-27", "2027-02-28"});
  test::add_clear(store, "daily-2027-02-26", utc_time("2027-02-28", 0), true);
  FakeHost host = at_calendar(launch_on("2027-03-01"), store);
  EXPECT_EQ(host.value("daily-streak"), "2");
  EXPECT_FALSE(host.has("day-2027-03-02"));
  host.click("earlier");
  EXPECT_EQ(host.widget("day-2027-02-26").name, "26 February 2027, Cleared");
  // That was still the 27th further west.
  EXPECT_EQ(at_calendar(launch_on("2027-03-01", 12, hawaii), store).value("daily-streak"), "4");
}

TEST(CatDaily, AHalfPackedBoxIsFinishedAfterMidnightAndShared) {
  FakeHost host = test::at_shelf(launch_on("2027-03-01", 23), dailies_cleared({"2027-02-28"}));
  host.click("box-daily");
  const int cats = std::stoi(host.value("cats-left"));
  test::place_one_by_hint(host);

  FakeHost next_day = test::at_shelf(launch_on("2027-03-02", 1), host.store);
  next_day.click("box-daily");
  next_day.click("back");
  next_day.click("calendar");
  EXPECT_EQ(next_day.widget("day-2027-03-01").name, "1 March 2027, Half packed");
  next_day.click("day-2027-03-01");
  EXPECT_EQ(next_day.value("cats-left"), std::to_string(cats - 1));
  test::pack_by_hints(next_day);
  EXPECT_EQ(next_day.value("daily-streak"), "2");

  next_day.click("share-daily");
  std::string row;
  for (int cat = 0; cat < cats; ++cat) row += "🐈";
  const std::string result = fmt::format(
      "Tsumeru: Cats in a box 2027-03-01\n📦{0}\n💡 {1} hints, {1} moves\n🐾 2-day streak\n"
      "https://example.com/tsumeru/?mode=cats&box=daily-2027-03-01",
      row, cats);
  EXPECT_EQ(std::exchange(next_day.clipboard, ""), result);
  next_day.click("back");
  for (const char* id : {"day-2027-03-01", "share-daily"}) next_day.click(id);
  EXPECT_EQ(next_day.clipboard, result);

  FakeHost friend_host(launch_on("2027-03-05"));
  friend_host.send(Pasted{result});
  EXPECT_EQ(friend_host.value("cats-left"), std::to_string(cats));
}

TEST(CatDaily, TheBoxThatTheReleaseLeftHalfPackedIsStillItsDays) {
  // The release stored a daily box as it did a named one, but in one group for all the days.
  std::string left = test::read_test_file("corpus/saves/1.0/settings/cats-shoe.dat");
  left.replace(left.find("shoe"), 4, "daily-2027-02-27");
  test::Store store = dailies_cleared({"2027-02-26", "2027-02-28"});
  store["settings/cats-daily"] = left;
  FakeHost host = test::at_shelf(launch_on("2027-03-01"), store);
  for (const char* id : {"box-daily", "back", "calendar", "earlier", "day-2027-02-27"})
    host.click(id);
  EXPECT_EQ(host.value("cats-left"), "3");
  test::pack_by_hints(host);
  host.click("back");
  EXPECT_EQ(host.widget("day-2027-02-27").name, "27 February 2027, Cleared");
  EXPECT_EQ(host.value("days-packed"), "3");
}

TEST(CatDaily, TheHomeScreenSaysWhetherABoxIsWaiting) {
  const auto card = [](const test::Store& store) {
    return FakeHost(launch_on("2027-03-01"), store).widget("mode-cats").name;
  };
  EXPECT_THAT(card({}), HasSubstr("A new box today"));
  EXPECT_THAT(card(dailies_cleared({"2027-02-28"})), HasSubstr("New box: day 2"));
  EXPECT_THAT(card(dailies_cleared({"2027-02-28", "2027-03-01"})), HasSubstr("2-day streak"));
}

TEST(CatDaily, TheShelfMovesOnAtMidnight) {
  FakeHost host = test::at_shelf(launch_on("2027-02-28", 23), dailies_cleared({"2027-02-28"}));
  EXPECT_THAT(host.widget("box-daily").name, HasSubstr("Cleared"));
  host.send(WallClock{utc_time("2027-03-01", 0), 0});
  host.press("Tab");
  EXPECT_EQ(host.widget("box-daily").name, "Today's box, 1-day streak");
}

TEST(CatDaily, ABoothOffersNoSharing) {
  Launch launch = launch_on("2027-03-01");
  launch.options.booth = true;
  FakeHost host(launch);
  host.press("Enter");
  for (const char* id : {"mode-cats", "back", "box-daily"}) host.click(id);
  test::pack_by_hints(host);
  EXPECT_TRUE(host.has("boxes"));
  EXPECT_FALSE(host.has("share-daily"));
}

}  // namespace
}  // namespace tsumeru::app::cats
