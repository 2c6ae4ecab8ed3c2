#include "typing/spellings.h"

#include "base/json.h"
#include "support/support.h"
#include "typing/characters.h"

namespace tsumeru::typing {
namespace {

Spellings spellings_of(std::string_view text) { return Spellings(sounds_of(fold(text))); }

std::u32string random_sounds(Random& random, std::u32string_view alphabet) {
  std::u32string sounds(random.between(1, 5), ' ');
  for (char32_t& sound : sounds) sound = random.pick(alphabet);
  return sounds;
}

std::string random_spelling(const Spellings& spellings, Random& random) {
  std::string keys;
  for (Spellings::Step last; last.end < spellings.size();) {
    const std::span<const Spellings::Step> steps = spellings.steps_at(last.end);
    const Spellings::Step& step = random.pick(steps);
    if (!last.admits(step)) continue;
    keys += step.keys;
    last = step;
  }
  return keys;
}

TEST(Romaji, PassesTheCases) {
  const Json cases = test::must(parse_json(test::read_test_file("cases/romaji.json")));
  for (const Json& each : cases["cases"]) {
    const std::string kana = each["kana"];
    const Spellings spellings = spellings_of(kana);
    EXPECT_TRUE(spellings.accepts(spellings.guide())) << kana;
    for (const std::string keys : each["accept"]) EXPECT_TRUE(spellings.accepts(keys)) << keys;
    for (const std::string keys : each["reject"]) EXPECT_FALSE(spellings.accepts(keys)) << keys;
    // Either IME's spelling is taken, but a final ん is never a single n.
    for (std::string keys : each["disputed"]) {
      if (!spellings.accepts(keys) && keys.ends_with('n')) keys += 'n';
      EXPECT_TRUE(spellings.accepts(keys)) << keys;
    }
  }
}

TEST(Romaji, OneNServesOnlyBeforeOtherConsonants) {
  EXPECT_FALSE(spellings_of("こんな").follow("konna"));
  EXPECT_TRUE(spellings_of("こんな").accepts("konnna"));
  EXPECT_TRUE(spellings_of("こんな").accepts("koxnna"));
  EXPECT_TRUE(spellings_of("さんか").accepts("sanka"));
  EXPECT_FALSE(spellings_of("ほん").accepts("hon"));
}

TEST(Romaji, AKeyClosesTheOtherSpellings) {
  EXPECT_TRUE(spellings_of("ふ").follow("f"));
  EXPECT_FALSE(spellings_of("ふ").follow("fh"));
}

TEST(Romaji, TheGuideIsFamiliar) {
  EXPECT_EQ(spellings_of("しゅっちょう").guide(), "shucchou");
  EXPECT_EQ(spellings_of("しんぶん").guide(), "shinbunn");
  EXPECT_EQ(spellings_of("うんう").guide(), "unnu");
  EXPECT_EQ(spellings_of("あっう").guide(), "axtuu");
  EXPECT_EQ(spellings_of("Tシャツ2まい、ｶﾞｰﾙ").guide(), "tshatsu2mai,ga-ru");
  EXPECT_EQ(spellings_of("Café").guide(), "cafe");
}

TEST(Romaji, TheGuideFollowsTheKeys) {
  const Spellings word = spellings_of("ちゃんと");
  EXPECT_EQ(word.follow("t")->keys_left, "yanto");
  EXPECT_EQ(word.follow("ti")->keys_left, "xyanto");
  EXPECT_EQ(word.follow("ti")->sounds_done, 1U);
  EXPECT_EQ(word.follow("chann")->keys_left, "to");
}

TEST(Romaji, EveryKanaCanBeTyped) {
  for (char32_t kana = U'ぁ'; kana <= U'ゖ'; ++kana) {
    EXPECT_FALSE(Spellings({kana}).steps_at(0).empty()) << static_cast<int>(kana);
  }
}

TEST(Romaji, TheGuideFinishesAnyStartOfAnySpelling) {
  test::for_seeds(test::rounds(500, 20'000), [](Random& random) {
    const Spellings word(random_sounds(random, U"んんっっあうなやちゃぃふぽ-nt'"));
    const std::string keys = random_spelling(word, random);
    EXPECT_TRUE(word.accepts(keys)) << keys;
    for (std::size_t length = 0; length < keys.size(); ++length) {
      const std::string start = keys.substr(0, length);
      ASSERT_TRUE(word.follow(start)) << start;
      EXPECT_TRUE(word.accepts(start + word.follow(start)->keys_left)) << start;
    }
  });
}

TEST(Clash, ConsidersEverySpelling) {
  EXPECT_TRUE(can_clash(U"real", U"realize"));
  EXPECT_TRUE(can_clash(U"しゃしん", U"し"));
  EXPECT_TRUE(can_clash(U"か", U"cat"));
  EXPECT_TRUE(can_clash(U"sh", U"しお"));
  EXPECT_FALSE(can_clash(U"ほん", U"honey"));
  EXPECT_FALSE(can_clash(U"かき", U"かく"));
}

TEST(Clash, IsFoundWheneverOneSpellingStartsTheOtherWord) {
  test::for_seeds(test::rounds(2000, 100'000), [](Random& random) {
    const std::u32string_view alphabet = random.one_in(2) ? U"んっなにゃあ'" : U"んっなあna'";
    const std::u32string first = random_sounds(random, alphabet).substr(0, 2);
    const std::u32string second = random_sounds(random, alphabet);
    const std::string keys = random_spelling(Spellings(first), random);
    EXPECT_TRUE(!Spellings(second).follow(keys) || can_clash(first, second)) << keys;
    EXPECT_EQ(can_clash(first, second), can_clash(second, first));
  });
}

}  // namespace
}  // namespace tsumeru::typing
