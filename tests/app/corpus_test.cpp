#include <filesystem>

#include "app/fake_host.h"
#include "app/typing/typing_host.h"
#include "play/replay_file.h"
#include "store/backup.h"
#include "store/record.h"
#include "support/support.h"

// tests/corpus/README.md says what these files are.

namespace tsumeru::app {
namespace {

namespace fs = std::filesystem;

/// Every file in and below a folder of the corpus, by its path from there without the ending.
test::Store corpus_files(const std::string& folder) {
  const fs::path root = test::test_path("corpus/" + folder);
  test::Store files;
  for (const auto& file : fs::recursive_directory_iterator(root)) {
    if (!file.is_regular_file()) continue;
    fs::path name = file.path().lexically_relative(root);
    std::string bytes = test::read_test_file("corpus" / (folder / name));
    files[name.replace_extension()] = std::move(bytes);
  }
  return files;
}

void expect_replay_of(const store::Record& record, const std::string& bytes) {
  const play::Verdict verdict = play::verify(test::must(play::decode_replay(bytes)));
  EXPECT_TRUE(verdict.ok);
  EXPECT_EQ(verdict.claims.front().score, record.score);
}

void expect_saves_open(const test::Store& stored) {
  for (const auto& [key, bytes] : stored) {
    if (!key.starts_with(store::records_prefix)) continue;
    SCOPED_TRACE(key);
    const store::Record record = test::must(store::decode_record({key, bytes}));
    const auto replay = stored.find(store::replay_key(record));
    if (replay != stored.end()) expect_replay_of(record, replay->second);
  }
  test::FakeHost host(test::desktop_launch(), stored);
  EXPECT_EQ(host.store, stored) << "nothing is set aside or rewritten";
  for (std::size_t left = host.keys_under("unfinished/").size(); left > 0; --left) {
    host.click("continue");
    host.click("quit");
  }
  EXPECT_TRUE(host.keys_under("damaged/").empty());
  host.click("records");
  EXPECT_EQ(host.has("count"), !host.keys_under("records/").empty());
}

TEST(Corpus, EveryReplayPlaysOutAsItClaims) {
  const test::Store files = corpus_files("replays");
  ASSERT_GE(files.size(), 4U);
  for (const auto& [name, bytes] : files) {
    EXPECT_TRUE(play::verify(test::must(play::decode_replay(bytes))).ok) << name;
  }
}

TEST(Corpus, EveryDataFolderOpens) {
  for (const auto& folder : fs::directory_iterator(test::test_path("corpus/saves"))) {
    SCOPED_TRACE(folder.path().string());
    expect_saves_open(corpus_files("saves/" + folder.path().filename().string()));
  }
}

TEST(Corpus, EveryBackupOpens) {
  const test::Store files = corpus_files("backups");
  ASSERT_FALSE(files.empty());
  for (const auto& [name, bytes] : files) {
    SCOPED_TRACE(name);
    test::Store stored;
    for (const store::Entry& entry : test::must(store::decode_backup(bytes))) {
      stored[entry.key] = entry.bytes;
    }
    EXPECT_FALSE(stored.empty());
    expect_saves_open(stored);
  }
}

TEST(Corpus, APadThatWasSetUpStillWorks) {
  test::FakeHost host(test::desktop_launch(), corpus_files("saves/1.0-own-things"));
  host.send(ui::PadConnected{1, "Cheap pad", false});
  host.press(static_cast<PadButton>(33), 1);
  host.press(static_cast<PadButton>(2), 1);
  EXPECT_TRUE(host.has("start")) << "down to Classic, and into its menu";
}

TEST(Corpus, WhatAPlayerHasLearntIsStillThere) {
  test::FakeHost host(test::desktop_launch(), corpus_files("saves/1.1"));
  host.click("today");
  EXPECT_TRUE(host.has("today-mistakes"));
  for (const char* id : {"back", "learn", "own"}) host.click(id);
  EXPECT_TRUE(host.shows("1. OOOOO"));
  for (const char* id : {"back", "back", "continue", "resume"}) host.click(id);
  EXPECT_TRUE(host.widget("undo").enabled && host.widget("redo").enabled);
}

TEST(Corpus, WordsThatWereStudiedAreStillKnown) {
  Launch launch = test::desktop_launch();
  launch.clock.unix_ms += 86'400'000;
  test::TypingHost host(launch, corpus_files("saves/1.1-words"));
  EXPECT_TRUE(host.shows("Words due: 2"));
  for (const char* id : {"continue", "resume"}) host.click(id);
  EXPECT_EQ(host.value("to-learn"), "4");

  launch.options = {.mode = "typing", .query = test::read_test_file("corpus/links/class-1.txt")};
  EXPECT_TRUE(test::FakeHost(launch).shows("colour: 色"));
}

TEST(Corpus, APlayersOwnWordListIsPlayed) {
  const test::TypingHost host(test::desktop_launch("typing"), corpus_files("saves/1.0-own-things"));
  EXPECT_NE(host.card_of("elk, ヘラジカ"), "");
}

TEST(Corpus, DailyBoxesAndTheCatsThatWereMetAreStillThere) {
  test::FakeHost host(test::desktop_launch(), corpus_files("saves/1.1-cats"));
  host.click("mode-cats");
  EXPECT_TRUE(host.widget("continue").name.ends_with("11 January 2027"));
  EXPECT_NE(host.widget("album").name, "Album 0/33");
  for (const char* id : {"calendar", "day-2027-01-15"}) host.click(id);
  EXPECT_TRUE(host.shows(" moves"));
}

TEST(Corpus, ADailyBoxOfTheFirstReleaseCountsOnTheShelfAndInTheAlbum) {
  test::FakeHost host(test::desktop_launch(), corpus_files("saves/1.0-daily"));
  host.click("mode-cats");
  host.wait(seconds(1));
  EXPECT_EQ(host.widget("album").name, "Album 9/33");
  host.click("calendar");
  EXPECT_EQ(host.value("days-packed"), "1");
}

TEST(Corpus, APlayersOwnCatPictureAndDraftOpen) {
  test::FakeHost host(test::desktop_launch("cats"), corpus_files("saves/1.0-own-things"));
  host.click("back");
  host.click("album");
  EXPECT_TRUE(host.widget("remove-picture-square").enabled);
  host.click("back");
  host.click("editor");
  host.click("share");
  EXPECT_EQ(host.value("code"), "cat1-200ggh22j");
}

}  // namespace
}  // namespace tsumeru::app
