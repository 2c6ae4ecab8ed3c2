#include "ui/format.h"

#include "support/support.h"

namespace tsumeru::ui {
namespace {

TEST(Format, GroupsThousands) {
  EXPECT_EQ(grouped(999), "999");
  EXPECT_EQ(grouped(1'234'567), "1,234,567");
  EXPECT_EQ(grouped(-123'456), "-123,456");
}

TEST(Format, AClockRoundsDownAndNeverRunsBelowZero) {
  EXPECT_EQ(clock_time(millis(125'379), true), "2:05.37");
  EXPECT_EQ(clock_time(millis(59'999), false), "0:59");
  EXPECT_EQ(clock_time(-millis(900), false), "0:00");
}

TEST(Format, RatesAndDates) {
  EXPECT_EQ(rate(5, 4), "1.25");
  EXPECT_EQ(rate(5, 0), "0.00");
  EXPECT_EQ(date_and_time(1'709'251'140'000), "2024-02-29 23:59");
}

}  // namespace
}  // namespace tsumeru::ui
