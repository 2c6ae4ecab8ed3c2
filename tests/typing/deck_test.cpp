#include "typing/deck.h"

#include <set>

#include "support/support.h"
#include "typing/characters.h"
#include "typing/spellings.h"
#include "typing/word_list.h"
#include "words.h"

namespace tsumeru::typing {
namespace {

void expect_no_clash(const Deck& deck) {
  for (std::size_t first = 0; first < slot_count; ++first) {
    for (std::size_t second = 0; second < first; ++second) {
      const std::string& one = deck.word(slots[first]).spelled();
      const std::string& other = deck.word(slots[second]).spelled();
      EXPECT_FALSE(can_clash(sounds_of(one), sounds_of(other))) << one << " " << other;
    }
  }
}

TEST(Deck, NeverShowsAWordThatBeginsAnother) {
  const Words words = plain_words("real realize really a an ant か cat かき ka dog egg し しゃ");
  test::for_seeds(test::rounds(20, 500), [&](Random& random) {
    Deck deck = test::must(Deck::deal(words, random.next()));
    for (int turn = 0; turn < 60; ++turn) {
      expect_no_clash(deck);
      const Slot slot = random.pick(slots);
      const Word before = deck.word(slot);
      deck.replace(slot);
      EXPECT_NE(deck.word(slot), before);
    }
  });
}

TEST(Deck, UsesEveryWordBeforeAnyReturns) {
  const Words words = plain_words("ant ape bee bat cat cow dog doe elk eel fox fly gnu hen CAT");
  test::for_seeds(test::rounds(50, 1000), [&](Random& random) {
    Deck deck = test::must(Deck::deal(words, random.next()));
    std::set<std::string> seen;
    for (const Slot slot : slots) seen.insert(deck.word(slot).text);
    while (seen.size() < words.size() - 1) {
      const Slot slot = random.pick(slots);
      deck.replace(slot);
      ASSERT_TRUE(seen.insert(deck.word(slot).text).second);
    }
  });
}

TEST(Deck, KeepsFirstKeysApartWhereTheListAllows) {
  for (const Language language : {Language::english, Language::japanese}) {
    Deck deck = test::must(Deck::deal(shipped_words(language, Level::basic), 1));
    for (std::size_t turn = 0; turn < 150; ++turn) {
      std::set<char> keys;
      for (const Slot slot : slots) {
        keys.insert(Spellings(sounds_of(deck.word(slot).spelled())).guide().front());
      }
      EXPECT_EQ(keys.size(), slot_count) << turn;
      deck.replace(slots[turn % slot_count]);
    }
  }
}

TEST(Deck, FindsTheOnlyFiveThatGoTogether) {
  test::for_seeds(30, [](Random& random) {
    Deck deck = test::must(Deck::deal(plain_words("a ab aba abb abc abd abe"), random.next()));
    deck.replace(Slot::drop);
    expect_no_clash(deck);
  });
}

TEST(Deck, SaysWhenAListIsTooSmall) {
  EXPECT_TRUE(test::fails_with(Deck::deal({}, 1), "too small"));
  EXPECT_TRUE(
      test::fails_with(check_dealable(plain_words("a b c d")), "needs 5 words, and it has 4"));
  const Words nested = plain_words("a an ant ants b c c");
  EXPECT_TRUE(test::fails_with(Deck::deal(nested, 1), "begins another, and it has 3"));
  EXPECT_TRUE(check_dealable(plain_words("a b c d e")));
}

TEST(Deck, DealsFromALongListWithOneFirstKey) {
  Words words = plain_words("w x y z zz zzz");
  for (int number = 0; number < test::rounds(5000, 199'000); ++number) {
    words.push_back({"w" + std::to_string(number)});
  }
  Deck deck = test::must(Deck::deal(words, 1));
  for (std::size_t turn = 0; turn < 100; ++turn) {
    deck.replace(slots[turn % slot_count]);
    expect_no_clash(deck);
  }
}

TEST(Review, AddsOnlyAsManyWordsAsARoundNeeds) {
  const Words list = plain_words("real realize ox ant bee cat dog horse rabbit");
  const Words missed = plain_words("horse rabbit");
  EXPECT_EQ(review_words(missed, list), plain_words("horse rabbit ox ant bee cat"));
  const Words many = plain_words("real ox ant bee cat dog");
  EXPECT_EQ(review_words(many, list), many);
  EXPECT_TRUE(check_dealable(review_words(plain_words("a"), plain_words("a ab ac ad ae af"))));
}

}  // namespace
}  // namespace tsumeru::typing
