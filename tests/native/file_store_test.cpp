#include "native/file_store.h"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include <filesystem>

#include "support/scratch_folder.h"
#include "support/support.h"

namespace tsumeru::native {
namespace {

using store::Entry;
using testing::ElementsAre;
using testing::IsEmpty;

class FileStoreTest : public testing::Test {
 protected:
  void put(const std::vector<Entry>& entries) { ASSERT_FALSE(files.save(entries)); }

  test::ScratchFolder folder;
  Disk disk;
  FileStore files{folder.path(), disk};
};

TEST_F(FileStoreTest, GivesBackAnyBytes) {
  const Entry entry{"settings/keys", std::string("a\0\xff\r\n", 5)};
  put({{entry.key, "older and longer"}});
  put({entry});
  EXPECT_EQ(FileStore(folder.path(), disk).load(entry.key).value, entry);
  EXPECT_THAT(folder.files(), ElementsAre("settings/keys.dat"));
}

TEST_F(FileStoreTest, WhatIsMissingIsNoError) {
  FileStore unmade(folder.path() + "/not/yet", disk);
  EXPECT_FALSE(unmade.load("a").error);
  EXPECT_FALSE(unmade.load("a").value);
  EXPECT_FALSE(unmade.load_all("").error);
  EXPECT_FALSE(unmade.remove("a"));
  EXPECT_FALSE(unmade.set_aside("a"));
  EXPECT_THAT(folder.files(), IsEmpty());
}

TEST_F(FileStoreTest, ListsByPrefixInOrder) {
  put({{"cats/b", "2"}, {"cats", "0"}, {"cats/a/x", "1"}, {"catsup/c", "3"}});
  EXPECT_THAT(files.load_all("cats/").value,
              ElementsAre(Entry{"cats/a/x", "1"}, Entry{"cats/b", "2"}));
  EXPECT_THAT(files.load_all("catsup/", 0).value, ElementsAre(Entry{"catsup/c", ""}));
  EXPECT_EQ(files.load_all("").value.size(), 4);
  EXPECT_FALSE(files.remove("cats"));
  EXPECT_EQ(files.load_all("").value.size(), 3);
}

TEST_F(FileStoreTest, LeavesAnEntryOverTheLimitUnread) {
  put({{"records/long", "12345"}, {"records/short", "1234"}});
  EXPECT_THAT(files.load_all("records/", 4).value,
              ElementsAre(Entry{"records/long", ""}, Entry{"records/short", "1234"}));
}

TEST_F(FileStoreTest, SavesOnlyIfEveryExpectationHolds) {
  put({{"held", "abc"}, {"old", "1"}});
  const std::vector<Entry> entries{{"new", "2"}};
  const std::vector<std::string> removals{"old", "never/there"};
  const auto save = [&](const std::vector<Expectation>& expected) {
    return files.save(entries, removals, expected);
  };
  for (const Expectation& wrong : std::vector<Expectation>{{"held", "abd"},
                                                           {"held", "ab"},
                                                           {"held", "abcd"},
                                                           {"held", ""},
                                                           {"absent", "a"},
                                                           {"absent"}}) {
    EXPECT_EQ(save({{"held"}, wrong}), FileStore::conflict);
    EXPECT_THAT(folder.files(), ElementsAre("held.dat", "old.dat"));
  }
  EXPECT_FALSE(save({{"held"}, {"held", "abc"}, {"absent", ""}}));
  EXPECT_THAT(folder.files(), ElementsAre("held.dat", "new.dat"));
}

TEST_F(FileStoreTest, TheLastEntryForAKeyWinsOverItsRemoval) {
  EXPECT_FALSE(
      files.save(std::vector<Entry>{{"a", "1"}, {"a", "2"}}, std::vector<std::string>{"a"}));
  EXPECT_EQ(files.load("a").value, (Entry{"a", "2"}));
  EXPECT_THAT(folder.files(), ElementsAre("a.dat"));
}

TEST_F(FileStoreTest, AFolderInAnEntrysPlaceFailsTheWholeSaveAndNoLaterOne) {
  folder.write("b.dat/notes", "");
  EXPECT_TRUE(files.save(std::vector<Entry>{{"a", "1"}, {"b", "2"}}));
  put({{"c", "3"}});
  EXPECT_THAT(folder.files(), ElementsAre("b.dat/notes", "c.dat"));
}

TEST_F(FileStoreTest, MakesItsFoldersForThisUserAlone) {
  ASSERT_FALSE(
      FileStore(folder.path() + "/data", disk).save(std::vector<Entry>{{"records/a", "1"}}));
  for (const char* name : {"/data", "/data/records"})
    EXPECT_EQ(std::filesystem::status(folder.path() + name).permissions(),
              std::filesystem::perms::owner_all);
}

TEST_F(FileStoreTest, AJournalReachesOnlyEntriesAndTemporaries) {
  put({{"a", "1"}, {"b", "2"}});
  for (const char* damaged :
       {"{", "[1]", R"({"changes":[""]})",
        R"({"version":1,"changes":{"a":"b.dat","./b":"","b":7,"c":".saving-/../b.dat"}})"}) {
    folder.write(".journal", damaged);
    put({{"a", "1"}});
    EXPECT_THAT(files.load_all("").value, ElementsAre(Entry{"a", "1"}, Entry{"b", "2"})) << damaged;
  }
}

TEST_F(FileStoreTest, AJournalOfTheFirstVersionIsReadAndFinished) {
  std::filesystem::copy(test::test_path("corpus/journals/1"), folder.path(),
                        std::filesystem::copy_options::recursive);
  EXPECT_THAT(files.load_all("").value,
              ElementsAre(Entry{"records/1", "record"}, Entry{"replays/1", "replay"}));
  files.sweep();
  EXPECT_THAT(folder.files(), ElementsAre("records/1.dat", "replays/1.dat"));
}

TEST_F(FileStoreTest, ANewerJournalIsLeftAlone) {
  folder.write(".journal", R"({"version":2})");
  const auto says_so = ::testing::HasSubstr("from a newer Tsumeru (format version 2;");
  EXPECT_THAT(files.load_all("").error.message(), says_so);
  EXPECT_THAT(files.save(std::vector<Entry>{{"a", "1"}}).message(), says_so);
  EXPECT_THAT(folder.files(), ElementsAre(".journal"));
}

TEST_F(FileStoreTest, RefusesKeysThatCouldLeaveTheFolder) {
  for (const std::string key : {"", "../out", "/out", "a//b", "a/", "A", "a.b"}) {
    EXPECT_TRUE(files.save(std::vector<Entry>{{"fine", "x"}, {key, "x"}})) << key;
    EXPECT_TRUE(files.load(key).error) << key;
    EXPECT_TRUE(files.remove(key)) << key;
    EXPECT_TRUE(files.set_aside(key)) << key;
  }
  EXPECT_TRUE(files.load_all("../").error);
  EXPECT_THAT(folder.files(), IsEmpty());
}

TEST_F(FileStoreTest, SetsAsideWithoutOverwriting) {
  for (const char* bytes : {"first", "second"}) {
    put({{"records/a", bytes}});
    EXPECT_FALSE(files.set_aside("records/a"));
  }
  EXPECT_THAT(files.load_all("records/").value, IsEmpty());
  EXPECT_THAT(files.load_all("damaged/").value,
              testing::UnorderedElementsAre(testing::Field(&Entry::bytes, "first"),
                                            testing::Field(&Entry::bytes, "second")));
}

TEST_F(FileStoreTest, AFileThatCannotBeReadHoldsUpNoOther) {
  put({{"records/good", "1"}});
  folder.write("records/Notes.txt", "a user's own file");
  ASSERT_EQ(mkfifo(files.path_of("records/pipe").c_str(), 0600), 0);
  EXPECT_THAT(files.load_all("records/").value,
              ElementsAre(Entry{"records/good", "1"}, Entry{"records/pipe", ""}));
}

TEST_F(FileStoreTest, IgnoresTemporariesAndSweepsOnlyStaleOnes) {
  const auto yesterday = std::filesystem::file_time_type::clock::now() - std::chrono::hours(24);
  std::filesystem::last_write_time(folder.write("records/.saving-old", "ha"), yesterday);
  std::filesystem::last_write_time(folder.write("records/old.dat", "whole"), yesterday);
  folder.write("records/.saving-new", "ha");
  EXPECT_THAT(files.load_all("").value, ElementsAre(Entry{"records/old", "whole"}));
  files.sweep();
  EXPECT_THAT(folder.files(), ElementsAre("records/.saving-new", "records/old.dat"));
}

}  // namespace
}  // namespace tsumeru::native
