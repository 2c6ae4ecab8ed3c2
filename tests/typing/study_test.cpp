#include <set>

#include "support/support.h"
#include "typing/chooser.h"
#include "typing/deck.h"
#include "typing/kana_course.h"
#include "typing/spellings.h"
#include "typing/words.h"

namespace tsumeru::typing {
namespace {

Chooser chosen_from(std::string lines, const std::map<std::string, std::int64_t>& due_days = {},
                    std::u32string weak = {}) {
  const auto recall = [due_days](const Word& word) {
    return due_days.contains(word.text) ? std::optional(Recollection{.due = due_days.at(word.text)})
                                        : std::nullopt;
  };
  Chooser chooser(WordReader(std::move(lines)), recall, 100, std::move(weak));
  while (!chooser.run()) {
  }
  return chooser;
}

TEST(Memory, AWordRestsLongerEachTimeThatItIsKnownWhenDue) {
  Recollection word;
  std::vector<std::int64_t> days;
  for (std::int64_t today = 100; days.size() < 4; today = word.due) {
    word = after_typing(word, 0, 200, today);
    EXPECT_EQ(after_typing(word, 0, 200, today).due, word.due) << "typing it again gains nothing";
    days.push_back(word.due);
  }
  EXPECT_EQ(days, (std::vector<std::int64_t>{101, 104, 111, 127}));
  word = after_typing(word, 2, 600, 120);
  EXPECT_EQ(word, (Recollection{0, 120, 111, 2, 300}));
  EXPECT_EQ(parse_recollection(to_text(word)), word);
  EXPECT_EQ(identity_of({"Cat", "", "ねこ"}), identity_of({"cat", "", "猫"}));
}

TEST(Memory, TheWeakKeysAreTheLeastAccurateOfThoseTriedEnough) {
  EXPECT_EQ(weak_keys({{'a', {50, 0}}, {'b', {18, 2}}, {'c', {1, 3}}, {'d', {10, 10}}}), U"db");
}

TEST(Chooser, TakesWhatIsDueThenWhatIsNewThenWhatRests) {
  const Chooser chooser = chosen_from("ant\nbee\ncat\ndog\neel\nfox\n",
                                      {{"ant", 130}, {"bee", 101}, {"eel", 100}, {"fox", 90}});
  EXPECT_EQ(chooser.words(), plain_words("fox eel cat dog bee ant"));
  EXPECT_EQ(chooser.wanted(), 4);
  EXPECT_EQ(to_text(chooser.due_days()), "90 1 100 1 101 1 130 1");
  EXPECT_EQ(chosen_from("ant\nbee\nねこ\n", {}, U"e").words(), plain_words("bee ねこ ant"));
}

TEST(Chooser, FindsADueWordAtTheEndOfALongList) {
  std::string lines;
  for (int index = 0; index < 3000; ++index) lines += fmt::format("word{}\n", index);
  const Words words = chosen_from(lines, {{"word2999", 5}}).words();
  EXPECT_EQ(words.size(), words_in_a_round);
  EXPECT_EQ(words[0].text, "word2999");
  EXPECT_EQ(words[1].text, "word0");
}

TEST(StudyDeck, EveryWantedWordGetsTypedByAPlayerWhoOnlySteersLeftAndRight) {
  const Words list = shipped_words(Language::english, Level::basic);
  test::for_seeds(test::rounds(30, 500), [&](Random& random) {
    const auto first = list.begin() + random.below(300);
    const Words words(first, first + random.between(12, 40));
    const Study study{random.between(1, 10), random.between(1, 3)};
    Deck deck = test::must(Deck::deal(words, random.next(), study));
    std::multiset<std::string> known;
    for (int turn = 0; turn < 200 && deck.wanted_left() > 0; ++turn) {
      const Slot slot = random.one_in(2) ? Slot::left : Slot::right;
      const bool is_missed = turn < 10 && random.one_in(4);
      if (!is_missed) known.insert(deck.word(slot).text);
      deck.replace(slot, is_missed);
      std::set<std::string> shown;
      for (const Slot each : slots) shown.insert(deck.word(each).text);
      ASSERT_EQ(shown.size(), slot_count);
    }
    EXPECT_EQ(deck.wanted_left(), 0);
    for (int index = 0; index < study.wanted; ++index)
      EXPECT_GE(known.count(words[index].text), static_cast<std::size_t>(study.repeats));
  });
}

TEST(KanaCourse, EveryStepCanBeDealtOnBothLayouts) {
  EXPECT_EQ(kana_step_lines(0), "あ\nい\nう\nえ\nお\n");
  EXPECT_EQ(kana_step_name(kana_step_count - 1), "ギャ〜ピョ");
  for (int step = 0; step < kana_step_count; ++step) {
    for (const Layout layout : {Layout::romaji, Layout::kana})
      EXPECT_TRUE(Deck::deal(chosen_from(kana_step_lines(step)).words(), 1, Study{5}, layout))
          << step;
  }
}

TEST(GradedLists, HaveEnoughDistinctWordsThatCanAllBeTyped) {
  for (const auto& [language, least] : {std::pair{"english", 3000U}, {"japanese", 1500U}}) {
    std::set<std::string> texts;
    for (int grade = 1; grade <= 6; ++grade) {
      WordReader reader(
          test::read_test_file(fmt::format("../data/words/graded/{}-{}.tsv", language, grade)));
      while (const std::optional<Word> word = reader.next()) {
        EXPECT_TRUE(texts.insert(word->text).second && !word->meaning.empty()) << word->text;
      }
      EXPECT_TRUE(reader.status());
    }
    EXPECT_GE(texts.size(), least);
  }
}

}  // namespace
}  // namespace tsumeru::typing
