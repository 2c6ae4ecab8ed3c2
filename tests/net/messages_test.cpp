#include "net/messages.h"

#include "base/hash.h"
#include "blocks/rule_fields.h"
#include "net/api.h"
#include "net/client.h"
#include "net/names.h"
#include "support/any_rules.h"
#include "support/support.h"

namespace tsumeru::test {
namespace {

using namespace std::string_literals;

TEST(Messages, VersionOneHasTheseBytes) {
  EXPECT_EQ(net::frame_to_server(net::Hello{1, 1, "ab", 300}), "\0\1\1\2ab\xac\2"s);
  EXPECT_EQ(net::frame_to_server(net::OwnMoves{2, 5, {1, 200}}), "\3\2\5\2\1\xc8\1"s);
  EXPECT_EQ(net::frame_to_client(net::Farewell{net::Reason::other_version}), "\0\0"s);
}

// A client of this version can't read any other rule, choice, mode or cat. To add one, raise
// `protocol_version`.
TEST(Messages, VersionOneHasThisVocabulary) {
  Hash vocabulary;
  for (const blocks::RuleField& field : blocks::rule_fields()) {
    vocabulary.add(field.key).add(field.low).add(field.high);
    for (const blocks::RuleChoice& choice : field.choices) vocabulary.add(choice.name);
  }
  for (const play::Mode* mode : play::all_modes()) vocabulary.add(mode->name);
  EXPECT_EQ(net::protocol_version, 1);
  EXPECT_EQ(vocabulary.value(), 13760112838245586553U);
  EXPECT_EQ(net::move_kinds, 21);
  EXPECT_EQ(pack::shape_count, 23);
}

TEST(Client, ClosesOnAStageThatItCannotRead) {
  const auto state_after = [](const std::string& stage) {
    net::Client client("token", "ABCDEF", 1, 0);
    client.flush(0);
    client.on_open(0);
    const auto settings = net::RoomSettings::of(play::modes::cats);
    client.on_frame(
        net::frame_to_client(net::Pong{}) +
            net::frame_to_client(net::RoomView{.members = {{.id = 0}}, .you = 0}) +
            net::frame_to_client(net::GameStart{
                .number = 1, .settings = settings, .stage = stage, .players = {{0}, {1}}}),
        0);
    return client.state();
  };
  EXPECT_EQ(state_after("cat1-000m451k20hay5"), net::Client::State::in_room);
  EXPECT_EQ(state_after("cat9-000m451k20hay5"), net::Client::State::closed);
}

TEST(Messages, AHelloOfAnotherVersionIsReadWhateverFollows) {
  const auto messages = net::read_client_frame("\0\x63\xff\xff\xff"s);
  ASSERT_TRUE(messages);
  EXPECT_EQ(std::get<net::Hello>(messages->front()).version, 99);
}

TEST(Messages, AFieldOutOfItsRangeFailsTheFrame) {
  EXPECT_TRUE(net::read_client_frame("\5\5"s));
  for (const std::string& frame :
       {"\5\6"s, ""s, "\5"s, "\x09"s, "\0\1\1\1\xff\0"s, std::string(33, '\1')})
    EXPECT_FALSE(net::read_client_frame(frame));
}

TEST(Messages, CarryAnyRules) {
  for_seeds(100, [](Random& random) {
    const net::RoomSettings settings{&play::modes::custom, any_rules(random),
                                     random.between(2, 16)};
    const auto messages = net::read_client_frame(net::frame_to_server(settings));
    ASSERT_TRUE(messages);
    EXPECT_EQ(std::get<net::RoomSettings>(messages->front()), settings);
  });
}

TEST(Moves, KeepEachInputAndItsTimeAcrossLongGaps) {
  const std::vector<play::Input> inputs{{-seconds(3), play::Key::left},
                                        {millis(1), blocks::Command::hold},
                                        {seconds(70), play::Attack{12}},
                                        {seconds(70), blocks::Command::hard}};
  net::MoveLog log;
  for (const play::Input& input : inputs) log.add(input);
  std::vector<play::Input> read;
  Micros time = -net::countdown;
  for (const net::Move move : log.batch(0, log.size())) {
    if (const auto input = net::read_move(move, time)) read.push_back(*input);
  }
  EXPECT_EQ(read, inputs);
}

TEST(Names, AreAnyTextOnOneLine) {
  EXPECT_EQ(must(net::parse_name("  <b>ねこ</b> ")), "<b>ねこ</b>");
  EXPECT_EQ(must(net::parse_name("\u3000山田\u3000花子 \u3000")), "山田\u3000花子");
  for (const char* blank : {" ", "\u3000", "\u200b"})
    EXPECT_TRUE(fails_with(net::parse_name(blank), "1 to 20"));
  EXPECT_TRUE(fails_with(net::parse_name(std::string(21, 'a')), "1 to 20"));
  for (const char* name : {"a\nb", "a\x1b[2J", "\xff"})
    EXPECT_TRUE(fails_with(net::parse_name(name), "control"));
}

TEST(Codes, AreReadFromTypingOrALink) {
  EXPECT_EQ(must(net::parse_code(" abc-d23 ")), "ABCD23");
  EXPECT_EQ(must(net::parse_code("https://example.org/?room=ABCD23&lang=ja")), "ABCD23");
  EXPECT_TRUE(fails_with(net::parse_code("ABCD2O"), "not a room's code"));
}

TEST(Api, ARefusalIsGivenInBothLanguages) {
  const Status status = net::api::read_done({422, R"({"error": "no {}", "error_ja": "だめ"})"});
  EXPECT_EQ(status.error().cause.english(), "no {}");
  EXPECT_EQ(status.error().cause.in(Language::japanese), "だめ");
  EXPECT_TRUE(fails_with(net::api::read_done({502, "<html>"}), "502"));
  EXPECT_TRUE(
      fails_with(net::api::read_token({200, R"({"token": "a\r\nb"})"}), "could not be read"));
}

TEST(Api, ReadsABoard) {
  const auto page = must(net::api::read_board(
      {200, R"({"total": 7, "entries": [{"id": 4, "rank": 1, "name": "Tama", "time_ms": 900}]})"}));
  EXPECT_EQ(page.total, 7);
  ASSERT_EQ(page.entries.size(), 1);
  EXPECT_EQ(page.entries[0].name, "Tama");
  EXPECT_EQ(page.entries[0].time_ms, 900);
  EXPECT_FALSE(page.own);
}

}  // namespace
}  // namespace tsumeru::test
