#include "app/typing/typing_host.h"
#include "support/support.h"
#include "typing/import/import.h"
#include "typing/word_list.h"

namespace tsumeru::app {
namespace {

using test::TypingHost;

const std::string animal_list = "ant,あり\nbee,はち\ncow,うし\ndog,いぬ\nelk,ヘラジカ\n";

void drop_sample(TypingHost& host, const std::string& name) {
  host.send(FileDropped{name, test::read_test_file("cases/words/" + name)});
}

TEST(OwnLists, ThePreviewListsSkippedRowsAndSavesNothingUntilAsked) {
  TypingHost host;
  host.open_menu("typing-ja");
  drop_sample(host, "one_kanji_without_reading.csv");
  EXPECT_EQ(host.value("word-count"), "6");
  EXPECT_EQ(host.widget("preview-word-0").name, "猫 ねこ: cat");
  EXPECT_TRUE(host.widget("skipped-0").name.starts_with("line 8: "));
  EXPECT_EQ(host.value("list-name"), "one_kanji_without_reading");
  host.press("Escape");
  EXPECT_TRUE(host.keys_under("words/").empty());
}

TEST(OwnLists, ASavedListIsChosenAndOutlivesARestart) {
  TypingHost host;
  host.open_menu();
  host.send(Pasted{animal_list});
  host.send(ui::WidgetEdited{"list-name", "<b>{Animals}"});
  host.press("Enter");
  EXPECT_EQ(host.widget("list").value_text, "<b>{Animals} (5)");
  TypingHost later(test::desktop_launch("typing"), host.store);
  EXPECT_NE(later.card_of("elk, ヘラジカ"), "");
}

TEST(OwnLists, TheyComeByPickerAndByThePasteButton) {
  TypingHost host(test::phone_launch());
  host.open_menu();
  host.click("own-lists");
  host.files["animals.csv"] = animal_list;
  host.picked_file = "animals.csv";
  host.click("pick-list");
  host.click("save");
  host.clipboard = animal_list + "fox,きつね\n";
  host.click("paste-list");
  host.wait(millis(10));
  host.click("save");
  EXPECT_EQ(host.widget("list-0").name, "My words (6)");
  EXPECT_EQ(host.value("list-0"), "selected");
  host.click("list-1");
  EXPECT_EQ(host.widget("list").value_text, "animals (5)");
}

TEST(OwnLists, AListThatCannotBeUsedSaysWhy) {
  const std::pair<std::string, std::string> cases[]{
      {"ant\nbee\n", "too small"},
      {test::read_test_file("cases/words/not_text.csv"), "text"},
      {std::string(typing::most_list_bytes + 1, 'a'), "16 MB"}};
  TypingHost host;
  host.open_menu();
  for (const auto& [bytes, cause] : cases) {
    host.send(FileDropped{"list.csv", bytes});
    EXPECT_NE(host.widget("refusal").name.find(cause), std::string::npos)
        << host.widget("refusal").name;
    EXPECT_FALSE(host.has("save"));
  }
}

TEST(OwnLists, AnUnclearEncodingIsAskedForAndNothingGarbledIsShown) {
  TypingHost host;
  host.open_menu();
  host.send(FileDropped{"list.csv", "cat,\x94\x4c\ndog,\x8c\xa2\nox,\x8b\x8d\nhen\nelk\n"});
  EXPECT_TRUE(host.shows("encoding is unclear"));
  EXPECT_FALSE(host.has("preview-word-0"));
  EXPECT_FALSE(host.has("save"));
  EXPECT_EQ(host.shown().focus, "encoding-Shift_JIS");
  host.press("Enter");
  EXPECT_EQ(host.widget("preview-word-0").name, "cat: 猫");
  EXPECT_FALSE(host.has("refusal"));
  host.press("Enter");
  EXPECT_EQ(host.keys_under("words/").size(), 1U);
}

TEST(OwnLists, AGuessedEncodingIsNamedAndCanBeOverruled) {
  TypingHost host;
  host.open_menu();
  drop_sample(host, "excel_shift_jis.csv");
  EXPECT_TRUE(host.shows("Read as Shift_JIS"));
  host.click("read-otherwise");
  host.click("encoding-UTF-16BE");
  EXPECT_FALSE(host.has("save"));
  EXPECT_EQ(host.value("encoding-UTF-16BE"), "selected");
  host.click("encoding-Shift_JIS");
  EXPECT_EQ(host.widget("preview-word-0").name, "table: 表");

  drop_sample(host, "clean.tsv");
  host.click("read-otherwise");
  EXPECT_EQ(host.shown().focus, "word-column");
  EXPECT_FALSE(host.has("encoding-UTF-8")) << "UTF-8 leaves nothing to choose";
}

TEST(OwnLists, EveryRowOfALongPreviewCanBeReachedButFewAreDeclared) {
  std::string list = "単語,読み,意味\n";
  for (int row = 0; row < 1000; ++row) list += "猫,ねこ" + std::to_string(1000 + row) + ",cat\n";
  for (int row = 0; row < 10; ++row) list += "犬,,dog\n";
  TypingHost host;
  host.open_menu();
  host.send(Pasted{list});
  EXPECT_LT(host.shown().widgets.size(), 100U);
  host.click("all-skipped");
  EXPECT_TRUE(host.has("skipped-9"));
  host.send(ui::WheelInput{{640, 400}, 1e6F});
  EXPECT_FALSE(host.widget("preview-word-999").rect.empty());
}

TEST(OwnLists, AListThatCouldNotBeSavedIsPlayedAndSavedLater) {
  TypingHost host;
  host.open_menu();
  host.save_failure = Failure::no_space;
  host.save_list(animal_list);
  EXPECT_TRUE(host.shows("no space"));
  host.click("start");
  EXPECT_FALSE(host.shows("can't be used"));
  host.save_failure = Failure::none;
  host.wait(seconds(4));
  EXPECT_EQ(host.keys_under("words/").size(), 1U);
}

TEST(OwnLists, DeletingAsksFirstAndGoesBackToTheShippedWords) {
  TypingHost host;
  host.open_menu();
  host.save_list(animal_list);
  host.click("own-lists");
  host.click("delete-0");
  host.press("Enter");
  EXPECT_EQ(host.keys_under("words/").size(), 1U);
  host.click("delete-0");
  host.click("delete");
  EXPECT_TRUE(host.keys_under("words/").empty());
  EXPECT_FALSE(host.has("list-0"));
  host.press("Escape");
  EXPECT_EQ(host.widget("list").value_text, "Grade 1");
}

TEST(OwnLists, ThePreviewShowsKeysAndLetsDoubtfulColumnsBeChosen) {
  TypingHost host;
  host.open_menu();
  host.send(Pasted{
      "ant,fourmi,Ameise\nbee,abeille,Biene\ncow,vache,Kuh\ndog,chien,Hund\nfoot,pied,Fuß\n"});
  EXPECT_TRUE(host.has("doubt"));
  host.send(ui::WidgetEdited{"word-column", "2"});
  host.send(ui::WidgetEdited{"meaning-column", "1"});
  EXPECT_FALSE(host.has("doubt"));
  EXPECT_EQ(host.widget("preview-word-0").name, "Ameise: fourmi");
  EXPECT_EQ(host.widget("preview-word-4").value_text, "fuss");
}

TEST(OwnLists, AChoiceOfColumnsLiftsARefusal) {
  TypingHost host;
  host.open_menu();
  host.send(Pasted{"単語,意味\n蟻,ant\n蜂,bee\n牛,cow\n犬,dog\n狐,fox\n"});
  EXPECT_FALSE(host.has("save"));
  host.click("word-column");
  EXPECT_EQ(host.widget("preview-word-0").name, "ant: 蟻");
  EXPECT_TRUE(host.has("save"));
}

TEST(OwnLists, AClipboardThatCannotBeReadBringsAFieldToPasteInto) {
  TypingHost host;
  host.open_menu();
  host.click("own-lists");
  host.clipboard_failure = Failure::other;
  host.click("paste-list");
  EXPECT_EQ(host.shown().focus, "paste-field");
  host.send(Pasted{animal_list});
  EXPECT_EQ(host.value("word-count"), "5");
}

typing::WordList newest_list(TypingHost& host) {
  return test::must(typing::decode_word_list(host.store[host.keys_under("words/").back()]));
}

void open_editor(TypingHost& host) {
  host.click("own-lists");
  host.click("edit-0");
}

void add_word(TypingHost& host, const std::string& text) {
  host.wait(millis(10));
  host.click("add-word");
  host.send(ui::WidgetEdited{"word-text", text});
  host.click("save-word");
}

TEST(ListEditor, EachChangeIsSavedAndBothModesFollowTheList) {
  TypingHost host;
  host.open_menu();
  host.save_list(animal_list);
  host.press("Escape");
  host.open_menu("typing-ja");
  host.click("own-lists");
  host.click("list-0");
  open_editor(host);
  add_word(host, "狐");
  EXPECT_TRUE(host.shows("no reading"));
  host.send(ui::WidgetEdited{"word-reading", "きつね"});
  EXPECT_TRUE(host.shows("Keys: kitsune"));
  host.press("Enter");
  host.send(ui::WidgetEdited{"find-word", "BEE"});
  EXPECT_EQ(host.value("word-count"), "1");
  host.click("edit-word-1");
  host.click("delete-word");
  host.click("delete");
  host.click("rename-list");
  host.send(ui::WidgetEdited{"entry", "Zoo"});
  host.press("Enter");
  host.wait(seconds(1));
  EXPECT_EQ(host.keys_under("words/").size(), 1U);
  EXPECT_EQ(newest_list(host).words.back(), (typing::Word{"狐", "きつね"}));
  for (const char* mode : {"typing", "typing-ja"}) {
    TypingHost later(test::desktop_launch(), host.store);
    later.open_menu(mode);
    EXPECT_EQ(later.widget("list").value_text, "Zoo (5)");
  }
}

TEST(ListEditor, AListStaysPlayableAndAnEditIsNeverDroppedUnasked) {
  TypingHost host;
  host.open_menu();
  host.save_list(animal_list);
  open_editor(host);
  host.click("edit-word-0");
  host.click("delete-word");
  host.click("delete");
  EXPECT_TRUE(host.shows("too small"));
  host.send(ui::WidgetEdited{"word-meaning", "蟻"});
  host.press("Escape");
  host.click("keep");
  EXPECT_EQ(host.widget("edit-word-0").name, "ant. 蟻");
  EXPECT_EQ(newest_list(host).words[0].meaning, "蟻");
}

TEST(ListEditor, TheOldVersionStaysUntilTheNewIsStored) {
  TypingHost host;
  host.open_menu();
  host.save_list(animal_list);
  open_editor(host);
  host.save_failure = Failure::no_space;
  add_word(host, "fox");
  add_word(host, "gnu");
  EXPECT_EQ(newest_list(host).words.size(), 5U);
  host.press("Escape");
  host.save_failure = Failure::none;
  host.wait(seconds(4));
  EXPECT_EQ(host.keys_under("words/").size(), 1U);
  EXPECT_EQ(newest_list(host).words.size(), 7U);
}

TEST(ListEditor, AnUnfinishedGameKeepsTheVersionThatItNames) {
  TypingHost first;
  first.open_menu();
  first.save_list(animal_list);
  first.click("start");
  first.wait(seconds(4));
  first.steer("drop");
  first.wait(seconds(3));
  ASSERT_EQ(first.keys_under("unfinished/").size(), 1U);
  TypingHost host(test::desktop_launch(), first.store);
  host.wait(seconds(10));
  host.open_menu();
  open_editor(host);
  add_word(host, "fox");
  host.press("Escape");
  EXPECT_EQ(host.keys_under("words/").size(), 2U);
  EXPECT_EQ(host.widget("list-0").name, "My words (6)");
  EXPECT_FALSE(host.has("list-1"));
  host.store.erase(host.keys_under("unfinished/").at(0));
  host.press("Escape");
  host.click("own-lists");
  EXPECT_EQ(host.keys_under("words/").size(), 1U);
}

TEST(ListEditor, ALongListDeclaresFewRowsAndIsExportedWhole) {
  std::string list;
  for (int row = 0; row < 2000; ++row) list += "w" + std::to_string(10000 + row) + "\n";
  TypingHost host;
  host.open_menu();
  host.save_list(list);
  open_editor(host);
  add_word(host, "last");
  EXPECT_LT(host.shown().widgets.size(), 100U);
  EXPECT_FALSE(host.widget("edit-word-2000").rect.empty());
  host.click("export-list");
  EXPECT_EQ(test::must(typing::import_words(host.files["My words.csv"])).words,
            newest_list(host).words);
}

TEST(OwnLists, AListWhoseTitleWasNeverNotedIsStillFound) {
  TypingHost host;
  host.open_menu();
  host.save_list(animal_list);
  const std::string key = host.keys_under("words/").at(0);
  TypingHost elsewhere(test::desktop_launch(), {{key, host.store[key]}});
  elsewhere.open_menu();
  elsewhere.click("own-lists");
  EXPECT_EQ(elsewhere.widget("list-0").name, "My words (5)");
}

TEST(OwnLists, ADamagedListIsSetAsideAndANewerOneLeftAlone) {
  for (const bool is_newer : {false, true}) {
    TypingHost host;
    host.open_menu();
    host.save_list(animal_list);
    const std::string key = host.keys_under("words/").at(0);
    host.store[key] = is_newer ? "tsumeru-words 3\n" : host.store[key] + "x";
    host.click("start");
    EXPECT_TRUE(host.shows(is_newer ? "newer" : "damaged"));
    EXPECT_EQ(host.store.count(key), is_newer ? 1U : 0U);
    EXPECT_TRUE(host.has("word-drop")) << "the shipped words are dealt instead";
  }
}

}  // namespace
}  // namespace tsumeru::app
