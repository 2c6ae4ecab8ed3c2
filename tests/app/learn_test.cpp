#include <gmock/gmock.h>
#include <set>

#include "app/parts/study/presses.h"
#include "app/playing.h"
#include "app/practice/practice_host.h"
#include "base/strings.h"
#include "teach/ladder.h"

// The home screen's way in, the first lesson, puzzles, drills and mistakes.

namespace tsumeru::app {
namespace {

using blocks::Command;
using test::FakeHost;

Launch launch_to(const std::string& query, Launch launch = test::desktop_launch()) {
  launch.options.query = query;
  return launch;
}

void press_keys_for(FakeHost& host, Command command) {
  constexpr std::array codes{"ArrowLeft", "ArrowRight", "ArrowLeft", "ArrowRight", "KeyX", "KeyZ",
                             "KeyA",      "ArrowDown",  "ArrowDown", "Space",      "KeyC"};
  const bool is_held =
      command == Command::das_left || command == Command::das_right || command == Command::sonic;
  host.stall(millis(40));
  host.key(codes[static_cast<int>(command)], true);
  for (int step = 0; is_held && step < 10; ++step) {
    host.stall(millis(150));
    host.frame();
  }
  host.key(codes[static_cast<int>(command)], false);
}

/// Presses the keys that the card lists, one at a time.
void follow_card(FakeHost& host, int most_presses = 200) {
  for (int press = 0; press < most_presses && host.value("task") == "playing"; ++press) {
    const std::string& said = host.widget("task").value_text;
    const std::string words = said.substr(said.find_last_of(".!") + 1);
    std::pair<std::size_t, Command> first{std::string::npos, Command::hard};
    for (int index = 0; index < blocks::command_count; ++index) {
      const auto command = static_cast<Command>(index);
      const std::size_t at = words.find(spoken_presses({command}).english());
      const bool is_longer = command == Command::das_left || command == Command::das_right ||
                             command == Command::sonic;
      if (at < first.first || (at == first.first && is_longer)) first = {at, command};
    }
    ASSERT_NE(first.first, std::string::npos) << words;
    press_keys_for(host, first.second);
  }
}

/// Asks for hints until the keys show, for each piece.
void solve_with_hints(FakeHost& host) {
  for (int press = 0; press < 100 && host.value("task") == "playing"; ++press) {
    while (host.widget("hint").name != "Solution") host.click("hint");
    follow_card(host, 1);
  }
}

TEST(FirstLesson, IsOnePressAwayForANewcomerAndLeadsIntoAGame) {
  FakeHost host;
  EXPECT_FALSE(host.has("today"));
  host.press("Enter");
  for (int step = 1; step <= 5; ++step) {
    EXPECT_THAT(host.widget("task").name, testing::StartsWith(fmt::format("{}/5", step)));
    follow_card(host);
    ASSERT_EQ(host.value("task"), "solved");
    host.wait(seconds(2));
  }
  host.press("Space");
  host.wait(millis(50));
  EXPECT_EQ(host.address(), "mode=marathon&seed=1");
  for (const char* id : {"pause", "quit"}) host.click(id);
  EXPECT_FALSE(host.has("start-here"));
  EXPECT_EQ(host.widget("today").name, "Today. 1-day streak, 4 to do");
}

TEST(FirstLesson, IsSkippedByTouchOrPadAndThenNoLongerOffered) {
  FakeHost phone(test::phone_launch());
  for (const char* id : {"start-here", "skip"}) phone.click(id);
  phone.wait(millis(50));
  EXPECT_EQ(phone.address(), "mode=marathon&seed=1");
  EXPECT_TRUE(FakeHost(test::phone_launch(), phone.store).shows("Start a streak"));

  FakeHost console;
  console.send(ui::PadConnected{0, "Pad"});
  for (const PadButton button : {PadButton::south, PadButton::up}) console.press(button);
  EXPECT_EQ(console.value("task"), "solved");
}

TEST(Lessons, KeepTheirCardAndButtonsOffTheWell) {
  for (const char* query :
       {"screen=learn&play=lesson", "screen=learn&drill=tki", "mode=two-pi&screen=lessons"}) {
    for (const gfx::Size size : {gfx::Size{360, 640}, {640, 360}, {1024, 768}, {1920, 1080}}) {
      Launch launch =
          launch_to(query, test::phone_launch(std::string(Address::parse(query)["mode"])));
      launch.viewport = {size, 1, {0, 0, size.w, size.h}};
      FakeHost host(launch);
      host.wait(millis(20));
      for (const char* id : {"task", host.has("skip") ? "skip" : "hint"}) {
        EXPECT_TRUE(host.widget(id).rect.intersection(host.widget("board").rect).empty())
            << id << " of " << query << " at " << size.w;
      }
    }
  }
}

TEST(Home, FitsAPhoneWithAGameToContinue) {
  FakeHost host(test::phone_launch("ultra"));
  test::top_out(host);
  host.click("again");
  host.wait(seconds(1));
  host.press("Space");
  host.wait(seconds(3));
  const FakeHost home(test::phone_launch(), host.store);
  for (const char* id : {"continue", "today", "learn", "mode-typing-ja"})
    EXPECT_LE(home.widget(id).rect.bottom(), 640) << id;
}

TEST(Ladder, AChapterOpensWithItsDemonstrationAndRemembersWhatIsSolved) {
  const teach::Ladder ladder =
      test::must(teach::parse_ladder(test::read_test_file("../data/puzzles/ladder.tsv")));
  const play::Puzzle& first = ladder[static_cast<int>(teach::Theme::doubles)][1].puzzle;
  FakeHost host;
  for (const char* id : {"learn", "chapter-doubles"}) host.click(id);
  host.wait(millis(100));
  EXPECT_EQ(host.value("task"), "watching");
  host.click("go-on");
  host.wait(millis(50));

  for (std::size_t piece = 0; piece < first.position.script.size(); ++piece) host.press("Space");
  EXPECT_EQ(host.value("task"), "failed");
  host.press("KeyR");
  blocks::Game game(first.position);
  for (const blocks::Piece& piece : first.solution) {
    for (const Command command : play::play_piece(game, piece)) press_keys_for(host, command);
  }
  ASSERT_EQ(host.value("task"), "solved");
  host.click("go-on");
  host.reload();
  host.wait(millis(50));
  solve_with_hints(host);
  ASSERT_EQ(host.value("task"), "solved");

  FakeHost later(launch_to("screen=learn&chapter=doubles"), host.store);
  EXPECT_THAT(later.widget("puzzle-1").name, testing::EndsWith("solved unaided"));
  EXPECT_THAT(later.widget("puzzle-2").name, testing::EndsWith(", solved"));
  EXPECT_THAT(later.widget("puzzle-3").name, testing::EndsWith("not solved"));
}

TEST(DailyPuzzle, IsTheSameForEveryoneAndShowsAsDone) {
  Launch launch = launch_to("screen=learn&play=daily");
  FakeHost host(launch);
  launch.entropy = 99;
  launch.options.seed.clear();
  FakeHost other(launch);
  for (FakeHost* each : {&host, &other}) each->wait(millis(50));
  EXPECT_EQ(other.value("next"), host.value("next"));
  solve_with_hints(host);
  host.click("go-on");
  host.wait(millis(50));
  host.click("today");
  EXPECT_EQ(host.widget("today-puzzle").name, "Puzzle. Done");
  EXPECT_EQ(host.shown().focus, "today-sprint");
}

TEST(Drill, DealsAFreshQueueEachTimeAndItsGuideFades) {
  FakeHost host(launch_to("screen=learn&drill=tki"));
  std::set<std::string> queues;
  for (int solved = 0; solved < 2; host.click("go-on")) {
    host.wait(millis(50));
    EXPECT_TRUE(queues.insert(host.value("next")).second);
    if (host.shows("can't build")) continue;
    follow_card(host);
    ASSERT_EQ(host.value("task"), "solved");
    ++solved;
  }
  host.wait(millis(50));
  EXPECT_EQ(host.widget("task").name, "TKI, level 2");
  EXPECT_THAT(host.widget("task").value_text, testing::Not(testing::HasSubstr("Hard drop")));
}

TEST(Drill, IsMadeFromAnyFumenWithPiecesInIt) {
  test::PracticeHost host;
  host.send(Pasted{test::fumen_of({"XX________"}, "")});
  host.use("fumen");
  host.click("drill");
  EXPECT_TRUE(host.shows("no pieces to place"));
  host.send(Pasted{test::fumen_of({"OO_____J__", "OOIIII_JJJ"}, "")});
  host.use("fumen");
  host.click("drill");
  host.reload();
  host.wait(millis(50));
  follow_card(host);
  EXPECT_EQ(host.value("task"), "solved");
}

TEST(Drill, OfAFindersSolutionDealsOnlyQueuesThatItCovers) {
  test::PracticeHost host;
  for (const char* id : {"tools", "set-ups", "opener", "tools", "finder"}) host.click(id);
  host.run_survey();
  host.click("solution-2");
  host.reload();
  const std::string covered(Address::parse(host.address())["queues"]);
  for (int round = 0; round < 2; ++round, host.click("go-on")) {
    host.wait(millis(50));
    EXPECT_THAT(covered, testing::HasSubstr('I' + host.value("next").substr(0, 4)));
    follow_card(host);
    ASSERT_EQ(host.value("task"), "solved");
  }
  const Address cut = Address::parse(host.address()).with("queues", covered.substr(0, 8));
  EXPECT_TRUE(FakeHost(launch_to(cut.query())).shows("cut short"));
}

TEST(OwnPuzzle, IsCheckedKeptAndSentAsALink) {
  FakeHost maker(launch_to("screen=learn&play=own", test::phone_launch()));
  for (const char* id : {"new", "edit"}) maker.click(id);
  test::set(maker, "queue", "OOOO");
  maker.click("done");
  EXPECT_TRUE(maker.shows("can't be solved"));
  EXPECT_FALSE(maker.widget("share").enabled);
  for (const char* id : {"edit", "add-O", "done"}) maker.click(id);
  EXPECT_TRUE(maker.shows("It can be solved"));
  maker.reload();
  for (const char* id : {"own-1", "share"}) maker.click(id);

  FakeHost friend_of_theirs;
  friend_of_theirs.send(Pasted{maker.clipboard.substr(0, maker.clipboard.size() - 20)});
  EXPECT_TRUE(friend_of_theirs.shows("cut short"));
  friend_of_theirs.send(Pasted{maker.clipboard});
  friend_of_theirs.wait(millis(50));
  solve_with_hints(friend_of_theirs);
  EXPECT_EQ(friend_of_theirs.value("task"), "solved");
}

TEST(Mistakes, OfAReviewedGameComeBackUntilTheyAreRight) {
  FakeHost host(test::desktop_launch("sprint"));
  test::top_out(host);
  host.click("more");
  EXPECT_EQ(host.widget("work-on").name, "Work on stacking");
  for (const char* id : {"back", "review"}) host.click(id);
  host.click("retry-mistakes");
  host.wait(millis(50));
  host.press("Space");
  EXPECT_EQ(host.value("task"), "failed");
  const int due = std::stoi(host.widget("task").name.substr(sizeof "Your mistake 1"));

  Launch launch = launch_to("screen=today");
  EXPECT_EQ(FakeHost(launch, host.store).widget("today-mistakes").name,
            fmt::format("Your mistakes: {}", due - 1));
  launch.clock.unix_ms += 24 * 3'600'000;
  FakeHost tomorrow(launch, host.store);
  EXPECT_EQ(tomorrow.widget("today-mistakes").name, fmt::format("Your mistakes: {}", due));
  tomorrow.click("today-mistakes");
  tomorrow.wait(millis(50));
  solve_with_hints(tomorrow);
  EXPECT_EQ(tomorrow.value("task"), "solved");
}

TEST(OwnPuzzle, LinksOfTheFirstVersionOpen) {
  const std::string file = test::read_test_file("corpus/links/puzzle-1.tsv") +
                           test::read_test_file("corpus/links/solution-1.tsv");
  ASSERT_FALSE(file.empty());
  for (std::string_view rest = file; !rest.empty();) {
    const std::vector<std::string_view> parts = split(pop_line(rest), '\t');
    FakeHost host(launch_to(std::string(parts.at(0))));
    host.wait(millis(50));
    EXPECT_THAT(host.widget("task").value_text, testing::StartsWith(std::string(parts.at(1))));
  }
}

TEST(PracticeHistory, SurvivesARestart) {
  test::PracticeHost host;
  host.press_all({"Space", "Space", "Space", "KeyU"});
  host.wait(seconds(3));
  host.reload();
  host.click("resume");
  EXPECT_EQ(host.page().board.cell_count(), 8);
  host.click("redo");
  EXPECT_EQ(host.page().board.cell_count(), 12);
  host.press_all({"KeyU", "KeyU", "KeyU"});
  EXPECT_TRUE(host.page().board.empty());
}

}  // namespace
}  // namespace tsumeru::app
