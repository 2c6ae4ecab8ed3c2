#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "native/file_store.h"
#include "support/scratch_folder.h"
#include "support/support.h"

namespace tsumeru::native {
namespace {

using Entries = std::vector<store::Entry>;

/// Fails one of its calls, and writes only a few bytes at a time.
class FaultyDisk : public Disk {
 public:
  FaultyDisk(int failing_call, int error) : calls_left_(failing_call), error_(error) {}

  bool has_failed() const { return calls_left_ < 0; }
  /// In order, without the writes.
  std::vector<std::string> calls;

  int open(const std::string& path, int flags) override {
    const bool is_folder = (flags & O_DIRECTORY) != 0;
    return fails(is_folder ? "open folder" : "open") ? -1 : Disk::open(path, flags);
  }
  std::ptrdiff_t write(int file, std::string_view bytes) override {
    return fails("") ? -1 : Disk::write(file, bytes.substr(0, 4));
  }
  int fsync(int file) override { return fails("fsync") ? -1 : Disk::fsync(file); }
  int close(int file) override {
    Disk::close(file);
    return fails("close") ? -1 : 0;
  }
  int mkdir(const std::string& path) override { return fails("mkdir") ? -1 : Disk::mkdir(path); }
  int rename(const std::string& from, const std::string& to) override {
    return fails("rename") ? -1 : Disk::rename(from, to);
  }

 private:
  bool fails(const std::string& call) {
    if (!call.empty()) calls.push_back(call);
    if (calls_left_-- != 0) return false;
    errno = error_;
    return true;
  }

  int calls_left_;
  int error_;
};

template <class Work>
pid_t in_child_process(const Work& work) {
  const pid_t child = fork();
  if (child == -1) throw std::runtime_error("fork failed");
  if (child == 0) _exit(work());
  return child;
}

int status_of(pid_t child) {
  int status = -1;
  waitpid(child, &status, 0);
  return status;
}

/// Each version is one letter over and over, and has its own length.
std::string numbered_bytes(int number) {
  const int kind = number % 26;
  std::string bytes(20'000 + 3'000 * kind, static_cast<char>('a' + kind));
  return bytes;
}

bool is_one_version(const std::string& bytes) {
  return !bytes.empty() && bytes == numbered_bytes(bytes.front() - 'a');
}

TEST(Durability, SyncsTheFileBeforeItsRenameAndTheFolderAfter) {
  const test::ScratchFolder folder;
  FaultyDisk disk(1000, EIO);
  ASSERT_FALSE(FileStore(folder.path(), disk).save(Entries{{"records/a", "bytes"}}));
  EXPECT_THAT(disk.calls,
              testing::ElementsAre("mkdir", "open folder", "fsync", "close", "open", "fsync",
                                   "close", "rename", "open folder", "fsync", "close"));
}

TEST(Durability, AFailureAtAnyStepIsReportedAndLeavesTheOldOrTheNew) {
  const store::Entry before{"settings/keys", "the old keys"};
  const Entries after{{before.key, "the new keys, longer"}, {"records/first", "a new record"}};
  for (const int error : {EIO, ENOSPC}) {
    for (int call = 0;; ++call) {
      SCOPED_TRACE("call " + std::to_string(call));
      const test::ScratchFolder folder;
      Disk sound_disk;
      FileStore files(folder.path(), sound_disk);
      ASSERT_FALSE(files.save(Entries{before}));

      FaultyDisk disk(call, error);
      const std::error_code result = FileStore(folder.path(), disk).save(after);
      if (!disk.has_failed()) {
        EXPECT_FALSE(result);
        EXPECT_GT(call, 20);
        break;
      }
      EXPECT_EQ(result.value(), error);
      const Entries found = files.load_all("").value;
      EXPECT_THAT(found,
                  testing::AnyOf(Entries{before}, Entries{after[0]}, Entries{after[1], after[0]}));
      if (std::ranges::count(disk.calls, "rename") == 0) {
        EXPECT_EQ(found, Entries{before});
      }
      EXPECT_EQ(folder.files().size(), found.size()) << "a temporary was left";
      EXPECT_FALSE(files.save(after));
    }
  }
}

TEST(Durability, AKillMidSaveLeavesTheOldOrTheNew) {
  const test::ScratchFolder folder;
  Disk disk;
  FileStore files(folder.path(), disk);
  ASSERT_FALSE(files.save(Entries{{"game", numbered_bytes(0)}}));

  test::for_seeds(test::rounds(300, 3000), [&](Random& random) {
    std::array<int, 2> started{};
    ASSERT_EQ(pipe(started.data()), 0);
    const pid_t child = in_child_process([&] {
      close(started[1]);
      int number = random.between(0, 25);
      while (!files.save(Entries{{"game", numbered_bytes(++number)}})) {
      }
      return 1;
    });
    close(started[1]);
    char nothing = 0;
    EXPECT_EQ(read(started[0], &nothing, 1), 0);
    close(started[0]);
    usleep(random.between(0, 2000));
    kill(child, SIGKILL);
    EXPECT_TRUE(WIFSIGNALED(status_of(child)));

    const Entries found = files.load_all("").value;
    ASSERT_EQ(found.size(), 1);
    EXPECT_TRUE(is_one_version(found[0].bytes));
  });
  EXPECT_GT(folder.files().size(), 1) << "no kill came while a temporary was being written";
}

TEST(Durability, TwoProcessesLoseNothingOfEachOthers) {
  constexpr int games = 50;
  const test::ScratchFolder folder;
  Disk disk;
  FileStore files(folder.path() + "/made/by/both", disk);
  const auto play = [&](const std::string& player) {
    return in_child_process([&] {
      for (int game = 0; game < games; ++game) {
        const std::string key = "records/" + player + std::to_string(game);
        if (files.save(Entries{{key, key}, {"settings/shared", numbered_bytes(game)}})) return 1;
        files.sweep();
        if (!is_one_version(files.load("settings/shared").value->bytes)) return 2;
      }
      return 0;
    });
  };
  for (const pid_t child : {play("a"), play("b")}) EXPECT_EQ(status_of(child), 0);

  const Entries records = files.load_all("records/").value;
  EXPECT_EQ(records.size(), 2 * games);
  for (const store::Entry& record : records) EXPECT_EQ(record.bytes, record.key);
}

}  // namespace
}  // namespace tsumeru::native
