#include <gmock/gmock.h>

#include "app/core/address.h"
#include "app/playing.h"
#include "app/typing/typing_host.h"

// Memory, rounds that end, speech, the kana course and a class.

namespace tsumeru::app {
namespace {

using test::TypingHost;
using testing::HasSubstr;

const std::string farm_list =
    "ant,あり\nbee,はち\ncow,うし\ndog,いぬ\neel,うなぎ\nfox,きつね\ngoat,やぎ\n";

Launch unseeded(const std::string& query = "", int days_later = 0) {
  Launch launch = test::desktop_launch();
  launch.options = {.mode = std::string(Address::parse(query)["mode"]), .query = query};
  launch.clock.unix_ms += days_later * 86'400'000LL;
  return launch;
}

void start_round(TypingHost& host) {
  host.click("start");
  host.wait(millis(50));
}

void play_until_known(TypingHost& host) {
  for (int turn = 0; turn < 200 && !host.shows("all known") && host.value("to-learn") != "0";
       ++turn)
    host.steer(turn % 2 == 0 ? "left" : "right");
  host.wait(seconds(2));
}

TEST(TypingStudy, WordsComeDueAndAreRememberedThroughAnotherImport) {
  TypingHost host(unseeded(), test::with_settings("typing", R"("ending":4)"));
  host.open_menu();
  host.save_list(farm_list);
  start_round(host);
  EXPECT_EQ(host.value("to-learn"), "7");
  play_until_known(host);
  EXPECT_TRUE(host.shows("all known!"));
  EXPECT_THAT(host.store[host.keys_under("records/").at(0)], HasSubstr(R"("list":)"));
  host.click("home");
  EXPECT_FALSE(host.shows("Words due"));
  EXPECT_TRUE(TypingHost(unseeded("", 1), host.store).shows("Words due: 7"));

  host.open_menu();
  host.save_list("hen,めんどり\nCOW,ウシ\nyak,ヤク\n" + farm_list);
  start_round(host);
  EXPECT_EQ(host.value("to-learn"), "2");
}

TEST(TypingStudy, ADeletedListLeavesNoCountOfDueWords) {
  TypingHost host(unseeded());
  host.open_menu();
  host.save_list(farm_list);
  start_round(host);
  host.steer("drop");
  host.finish_game();
  EXPECT_THAT(host.store["settings/word-due"], HasSubstr("words/"));
  for (const char* id : {"home", "mode-typing", "own-lists", "delete-0", "delete"}) host.click(id);
  EXPECT_THAT(host.store["settings/word-due"], testing::Not(HasSubstr("words/")));
}

TEST(TypingStudy, AGradedListIsLoadedWhenNeededAndItsGameResumes) {
  TypingHost host(unseeded("mode=typing-ja"));
  host.wait(millis(50));
  EXPECT_THAT(host.assets_asked, testing::Contains("words/graded/japanese-1.tsv"));
  host.steer("left drop right");
  host.send(ui::TextInput{"ぬぬぬ"});
  const std::string next = host.word("word-right");
  const std::string accuracy = host.value("accuracy");
  host.reload();
  host.click("resume");
  EXPECT_EQ(host.word("word-right"), next);
  EXPECT_EQ(host.value("accuracy"), accuracy);
}

TEST(TypingStudy, ATimedRoundEndsByItself) {
  TypingHost host(unseeded("mode=typing"),
                  test::with_settings("typing", R"("ending":1,"speed":0)"));
  host.wait(millis(50));
  host.steer("drop");
  host.stall(seconds(59));
  host.wait(seconds(3));
  EXPECT_TRUE(host.has("again"));
}

TEST(TypingStudy, TheGuideRemembersThePlayersSpellingAndWeakKanaAreDrilled) {
  TypingHost host(unseeded());
  host.open_menu("typing-ja");
  host.save_list("しお\nつき\nねこ\nはな\nやま\n");
  start_round(host);
  for (int round = 0; round < 6; ++round) host.type("sxio");
  host.finish_game();
  host.click("again");
  host.wait(millis(50));
  EXPECT_EQ(host.value(host.card_of("しお")), "sio");

  TypingHost later(unseeded("mode=typing-ja&screen=keys"), host.store);
  EXPECT_EQ(later.value(fmt::format("key-{}", static_cast<int>(U'し'))), "50");
  EXPECT_THAT(later.widget("drill").name, testing::EndsWith("し"));
  later.click("drill");
  later.wait(millis(50));
  EXPECT_EQ(later.value("to-learn"), "1");
}

TEST(TypingStudy, TheKanaCourseGoesOnToTheNextRowAndTakesTheKanaLayout) {
  TypingHost host(unseeded("mode=typing-ja"),
                  test::with_settings("typing-ja", R"("list":7,"speed":0)"));
  host.wait(millis(50));
  play_until_known(host);
  host.click("again");
  host.wait(millis(50));
  EXPECT_NE(host.card_of("か"), "");

  TypingHost kana(unseeded("mode=typing-ja"),
                  test::with_settings("typing-ja", R"("list":7,"kana_keys":1)"));
  kana.wait(millis(50));
  for (int press = 0; press < 3; ++press) kana.type_key("KeyE", 'e');
  EXPECT_EQ(kana.value("to-learn"), "4") << "い is learnt";
  EXPECT_EQ(kana.value("accuracy"), "100");
}

TEST(TypingStudy, InDictationACardIsHeardAndNotSeen) {
  TypingHost host(unseeded(), test::with_settings("typing", R"("guides":4)"));
  host.open_menu();
  host.save_list(farm_list);
  start_round(host);
  EXPECT_EQ(host.widget("word-left").value_text, "♪ 3");
  host.type_key("Digit3", '3');
  const std::string heard = host.spoken.back();
  host.type(heard);
  EXPECT_EQ(host.value("accuracy"), "100");
  EXPECT_NE(host.spoken.back(), heard) << "the new word is spoken";
  host.click("word-drop");
  EXPECT_EQ(host.spoken.back(), "eel");
}

TEST(TypingStudy, KanaBeingComposedAreShownAndRecallSaysWhyItCannotHide) {
  TypingHost host(unseeded(), test::with_settings("typing-ja", R"("recall":1)"));
  host.open_menu("typing-ja");
  host.save_list("しお\nつき\nねこ\nはな\nやま\n");
  start_round(host);
  EXPECT_TRUE(host.shows("no meaning"));
  host.send(Composing{"ねk"});
  EXPECT_EQ(host.value("composing"), "ねk");
}

TEST(TypingStudy, ANoticeCoversNoWordOnAPhone) {
  TypingHost host(test::phone_launch());
  host.open_menu();
  host.save_list(farm_list);
  start_round(host);
  host.send(FileDropped{"file", "text"});
  for (const std::string& id : test::word_ids)
    EXPECT_TRUE(host.widget("notice").rect.intersection(host.widget(id).rect).empty()) << id;
}

TEST(TypingClass, OneLinkHoldsTheListAndItsSettingsAndAPupilHandsInTheResult) {
  TypingHost teacher(unseeded(), test::with_settings("typing", R"("ending":4,"speed":0)"));
  teacher.open_menu();
  teacher.send(FileDropped{"=Farm {1}.csv", farm_list});
  for (const char* id : {"save", "more", "share", "copy-link"}) teacher.click(id);
  const std::string link = teacher.clipboard;
  EXPECT_TRUE(TypingHost(unseeded(link.substr(0, link.size() - 30))).shows("cut short"));

  TypingHost pupil(unseeded());
  pupil.send(Pasted{link});
  start_round(pupil);
  pupil.type("cx");
  pupil.type("ow");
  play_until_known(pupil);
  pupil.click("hand-in");
  test::set(pupil, "name", "Hana");
  for (const char* id : {"copy-text", "save-picture"}) pupil.click(id);
  for (const char* part :
       {"Name: Hana\nList: =Farm {1}\n", "words a minute", "Accuracy: 9", "Missed words: cow\n"})
    EXPECT_THAT(pupil.clipboard, HasSubstr(part));
  EXPECT_EQ(pupil.pictures.size(), 1U);
  EXPECT_EQ(pupil.network_requests, 0);
  EXPECT_TRUE(TypingHost(unseeded("screen=records"), pupil.store).shows("=Farm {1}, "));
}

TEST(TypingClass, AStudyRoundIsRacedOnItsWordsWhateverTheOtherPlayerKnows) {
  TypingHost sender(unseeded());
  sender.open_menu();
  sender.save_list(farm_list);
  start_round(sender);
  const std::string first = sender.word("word-drop");
  sender.steer("drop drop");
  sender.finish_game();
  for (const char* id : {"more", "challenge"}) sender.click(id);
  TypingHost receiver(unseeded(sender.clipboard));
  receiver.click("start");
  EXPECT_EQ(receiver.word("word-drop"), first);
}

}  // namespace
}  // namespace tsumeru::app
