#include "app/playing.h"
#include "store/backup.h"
#include "store/record.h"
#include "support/support.h"

namespace tsumeru::app {

// One profile, under failing storage, imports and a second window.
namespace {

using test::FakeHost;

void leave_unfinished(FakeHost& host, const std::string& mode) {
  host.send(Pasted{"?mode=" + mode});
  host.wait(seconds(1));
  host.press("Space");
  host.press("Escape");
  host.click("quit");
}

std::string backup_of(FakeHost& host) {
  host.click("settings");
  host.click("export");
  host.click("back");
  return host.files.at("tsumeru-backup.json");
}

TEST(TwoWindows, KeepEachOthersSettingsAndKeys) {
  FakeHost first;
  FakeHost second(first, test::desktop_launch());
  for (FakeHost* host : {&first, &second}) {
    host->click("settings");
    host->click(host == &first ? "touch" : "motion");
    host->click("controls");
    host->click(host == &first ? "bind-left-1" : "bind-right-1");
    host->press(host == &first ? "KeyJ" : "KeyL");
  }
  first.relaunch();
  first.click("settings");
  EXPECT_EQ(first.value("touch"), "1");
  EXPECT_NE(first.value("motion"), "0");
  first.click("controls");
  EXPECT_EQ(first.value("bind-left-1") + first.value("bind-right-1"), "JL");
}

TEST(TwoWindows, AGameContinuedInBothIsRecordedOnceAndTheOtherSaysSo) {
  FakeHost first;
  leave_unfinished(first, "sprint");
  first.click("continue");
  FakeHost second(first, test::desktop_launch());
  second.click("continue");
  first.click("resume");
  EXPECT_TRUE(first.shows("in another window"));
  EXPECT_FALSE(first.has("board"));
  second.click("resume");
  test::top_out(second);
  EXPECT_EQ(second.keys_under("records/").size(), 1U);
  EXPECT_TRUE(second.keys_under("unfinished/").empty());

  first.send(FocusChanged{true});
  first.click("records");
  EXPECT_EQ(first.value("count"), "1");
}

TEST(Storage, AFailedSaveIsShownExportedAndTriedAgain) {
  FakeHost host(test::desktop_launch("marathon"));
  host.save_failure = Failure::other;
  test::top_out(host);
  host.click("home");
  leave_unfinished(host, "zen");
  host.wait(seconds(30));
  EXPECT_TRUE(host.has("unsaved"));
  EXPECT_TRUE(host.has("continue"));
  EXPECT_EQ(test::must(store::decode_backup(backup_of(host))).size(), 3U);
  host.save_failure = Failure::none;
  host.wait(seconds(4));
  EXPECT_FALSE(host.has("unsaved"));
  for (const char* kind : {"records/", "replays/", "unfinished/"})
    EXPECT_EQ(host.keys_under(kind).size(), 1U) << kind;
}

TEST(Storage, ThatOpensLateIsReadThenAndLosesNeitherSide) {
  FakeHost host;
  host.click("settings");
  host.click("touch");
  host.load_failure = host.save_failure = Failure::other;
  host.relaunch();
  EXPECT_TRUE(host.has("unread"));
  host.click("settings");
  host.click("motion");
  host.load_failure = host.save_failure = Failure::none;
  host.wait(seconds(4));
  EXPECT_FALSE(host.has("unread") || host.has("unsaved"));
  host.reload();
  EXPECT_EQ(host.value("touch"), "1");
  EXPECT_NE(host.value("motion"), "0");
}

TEST(Storage, ThePlayerIsToldWhenASixthUnfinishedGameRemovesTheOldest) {
  FakeHost host;
  for (int game = 0; game < 6; ++game) leave_unfinished(host, "sprint");
  EXPECT_EQ(host.keys_under("unfinished/").size(), 5U);
  EXPECT_TRUE(host.shows("the oldest was removed"));
}

TEST(Import, ReplacesOrKeepsTheSettingsAsItSays) {
  FakeHost plain;
  const std::string backup = backup_of(plain);
  for (const std::string answer : {"confirm", "keep-settings"}) {
    FakeHost host;
    host.click("settings");
    host.click("controls");
    host.click("bind-left-1");
    host.press("KeyJ");
    host.click("back");
    host.send(FileDropped{"backup.json", backup});
    host.click(answer);
    host.click("controls");
    EXPECT_EQ(host.value("bind-left-1"), answer == "confirm" ? "" : "J");
  }
}

TEST(Import, ShowsItsProgressAndLetsANewGameBeSavedFirst) {
  std::vector<store::Entry> entries;
  entries.reserve(1000);
  for (int index = 0; index < 1000; ++index)
    entries.push_back(store::to_entry({.id = store::make_id(index, 0), .mode = "zen", .score = 1}));
  FakeHost host;
  host.click("settings");
  host.send(FileDropped{"backup.json", store::encode_backup(entries).bytes});
  host.holds_requests = true;
  host.click("confirm");
  host.click("back");
  host.click("mode-ultra");
  test::top_out(host);
  while (host.keys_under("replays/").empty() && host.carry_out_one()) host.frame();
  EXPECT_LT(host.keys_under("records/").size(), 200U);
  EXPECT_TRUE(host.has("importing"));
  host.holds_requests = false;
  host.frame();
  EXPECT_EQ(host.keys_under("records/").size(), 1001U);
  EXPECT_FALSE(host.has("importing"));
}

}  // namespace
}  // namespace tsumeru::app
