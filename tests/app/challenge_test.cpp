
#include "app/fake_server.h"
#include "app/playing.h"
#include "app/typing/typing_host.h"
#include "base/strings.h"

// Challenge links, the dailies and the leaderboards' screen.

namespace tsumeru::app {
namespace {

using test::FakeHost;

Launch launch_at(const std::string& link) {
  Launch launch = test::phone_launch();
  launch.options = {.query = link.substr(link.find('?') + 1)};
  return launch;
}

std::string link_to_a_lost_game(const std::string& mode) {
  FakeHost sender(test::phone_launch(mode));
  test::top_out(sender);
  for (const char* id : {"more", "challenge"}) sender.click(id);
  return sender.clipboard;
}

TEST(Challenge, ALinkIsRacedOnTheSamePiecesAndAnswered) {
  const std::string next = FakeHost(test::desktop_launch("ultra")).value("next");
  const std::string link = link_to_a_lost_game("ultra");
  EXPECT_TRUE(link.starts_with("https://example.com/tsumeru/?challenge=1-"));
  FakeHost receiver(launch_at(link + "."));
  const int to_beat = std::stoi(receiver.value("to-beat"));
  receiver.click("start");
  EXPECT_EQ(receiver.value("next"), next);
  receiver.wait(seconds(3));
  EXPECT_EQ(receiver.value("ghost-lead"), std::to_string(-to_beat));

  receiver.press("KeyR");
  EXPECT_EQ(receiver.value("next"), next);
  EXPECT_EQ(receiver.value("ghost-lead"), "0");
  receiver.wait(seconds(1));
  for (const char* key : {"KeyX", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Space"})
    receiver.press(key);
  receiver.reload();
  receiver.click("resume");
  EXPECT_TRUE(receiver.has("ghost-lead"));
  test::top_out(receiver);
  const int margin = std::stoi(receiver.value("score")) - to_beat;
  EXPECT_TRUE(receiver.shows(
      fmt::format("You {} by {} points", margin > 0 ? "win" : "lose", std::abs(margin))));
  EXPECT_EQ(receiver.widget("challenge").name, "Send a reply");
  receiver.click("challenge");

  FakeHost sender;
  sender.send(Pasted{receiver.clipboard});
  EXPECT_EQ(sender.value("to-beat"), receiver.value("score"));
  EXPECT_EQ(sender.network_requests + receiver.network_requests, 0);
}

TEST(Challenge, ATypingGameIsRacedOnItsWords) {
  test::TypingHost sender(test::phone_launch(), test::with_settings("typing", R"("list":2)"));
  for (const char* id : {"mode-typing", "start"}) sender.click(id);
  const std::string first_word = sender.word("word-drop");
  for (int piece = 0; piece < 30 && sender.has("board"); ++piece) sender.steer("drop");
  sender.wait(seconds(2));
  for (const char* id : {"more", "challenge"}) sender.click(id);
  FakeHost receiver(launch_at(sender.clipboard));
  receiver.click("start");
  EXPECT_EQ(receiver.value("word-drop"), first_word);
  EXPECT_TRUE(receiver.has("ghost-lead"));
}

TEST(Challenge, ALinkThatIsCutShortSaysSo) {
  const std::string link = link_to_a_lost_game("sprint");
  const FakeHost host(launch_at(link.substr(0, link.size() - 9)));
  EXPECT_TRUE(host.shows("cut short"));
  EXPECT_TRUE(host.has("mode-sprint"));
}

TEST(Challenge, ALongGameIsOfferedAsAFileWhichCanBeRaced) {
  FakeHost host(test::desktop_launch("zen"));
  host.wait(seconds(1));
  Random random(1);
  for (int press = 0; press < 3000; ++press) {
    host.stall(millis(random.below(90)));
    if (press % 50 == 0) host.frame();
    for (const bool down : {true, false})
      host.app().handle(ui::KeyInput{press % 9 == 0   ? "Space"
                                     : press % 2 == 0 ? "KeyZ"
                                                      : "KeyX",
                                     0, down},
                        host.now());
  }
  host.press("Escape");
  host.click("finish");
  host.wait(seconds(2));
  for (const char* id : {"more", "challenge", "export"}) host.click(id);
  EXPECT_EQ(host.clipboard, "");
  FakeHost other;
  other.send(FileDropped{"game.tsr", host.files.begin()->second});
  for (const char* id : {"more", "race"}) other.click(id);
  EXPECT_EQ(other.value("to-beat"), host.value("score"));
}

TEST(Challenge, LinksOfTheFirstVersionOpen) {
  const std::string file = test::read_test_file("corpus/links/challenge-1.tsv");
  ASSERT_FALSE(file.empty());
  for (std::string_view rest = file; !rest.empty();) {
    const std::vector<std::string_view> parts = split(pop_line(rest), '\t');
    EXPECT_EQ(FakeHost(launch_at(std::string(parts.at(0)))).value("to-beat"), parts.at(1));
  }
}

TEST(Daily, HasTheSamePiecesForEveryoneAllDayThroughRestartsAndReloads) {
  const auto pieces_at = [](int hours, std::uint64_t entropy) {
    Launch launch = launch_at("");
    launch.entropy = entropy;
    launch.clock = {1'799'971'200'000 + hours * 3'600'000LL, static_cast<int>(entropy) * 60};
    FakeHost host(launch);
    for (const char* id : {"more-sprint", "daily"}) host.click(id);
    std::string next = host.value("next");
    host.press("KeyR");
    EXPECT_EQ(host.value("next"), next);
    EXPECT_EQ(host.address(), "mode=sprint&daily=1");
    return next;
  };
  EXPECT_EQ(pieces_at(1, 0), pieces_at(22, 9));
  EXPECT_NE(pieces_at(1, 0), pieces_at(25, 0));
}

TEST(Boards, AResultIsSentOnlyWhenAskedAndAnEntryCanBeRaced) {
  test::FakeServer server;
  server.answers["POST /api/boards/ultra"] = R"({"id":7,"rank":2,"is_best":true})";
  server.answers["GET /api/boards/ultra"] =
      R"({"total":1,"entries":[{"id":7,"rank":2,"name":"{0}","figure":1234}]})";
  FakeHost& host = server.visit("");
  host.click("mode-ultra");
  test::top_out(host);
  const std::string score = host.value("score");
  EXPECT_TRUE(server.calls.empty());
  for (const char* id : {"send-score", "confirm"}) host.click(id);
  const std::string sent = server.calls.at(1).body;
  EXPECT_EQ(sent, host.store[host.keys_under("replays/").at(0)]);
  EXPECT_TRUE(host.shows("number 2"));
  EXPECT_EQ(host.widget("entry-2").name, "2. {0}. 1,234");

  server.answers["GET /api/replays/7"] = sent;
  host.click("entry-2");
  EXPECT_TRUE(host.shows("{0} in Ultra"));
  EXPECT_EQ(host.value("to-beat"), score);
}

}  // namespace
}  // namespace tsumeru::app
