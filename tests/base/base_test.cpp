#include <algorithm>
#include <array>

#include "base/hash.h"
#include "base/json.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "support/support.h"

namespace tsumeru {
namespace {

TEST(Random, IsSplitMix64) { EXPECT_EQ(Random(0).next(), 0xe220a8397b1dcdafU); }

TEST(Random, StreamsOfOneSeedDiffer) {
  EXPECT_NE(Random(7, Stream::pieces).next(), Random(7, Stream::garbage).next());
}

TEST(Random, ShuffleKeepsEveryItem) {
  test::for_seeds(50, [](Random& random) {
    std::array items{0, 1, 2, 3, 4, 5, 6};
    const auto sorted = items;
    random.shuffle(items);
    EXPECT_TRUE(std::is_permutation(items.begin(), items.end(), sorted.begin()));
  });
}

TEST(Crc32, GivesTheStandardCheckValue) { EXPECT_EQ(crc32("123456789"), 0xcbf43926U); }

TEST(Utf8, RoundTripsEveryLength) {
  EXPECT_EQ(utf8::decode("aé猫🐈"), U"aé猫🐈");
  EXPECT_EQ(utf8::encode(U"aé猫🐈"), "aé猫🐈");
  EXPECT_TRUE(utf8::is_valid("aé猫🐈\uFFFD"));
}

TEST(Utf8, RejectsCutOverlongAndSurrogateForms) {
  for (const char* bad : {"\xe7\x8c", "\xc0\x80", "\xed\xa0\x80", "\x80", "\xf4\x90\x80\x80"}) {
    EXPECT_FALSE(utf8::is_valid(bad));
  }
}

TEST(Strings, LinesEndInAnyStyle) {
  std::string_view text = "a\r\nb\rc\n\nd";
  std::vector<std::string_view> lines;
  while (!text.empty()) lines.push_back(pop_line(text));
  EXPECT_EQ(lines, (std::vector<std::string_view>{"a", "b", "c", "", "d"}));
}

TEST(Strings, ExcerptsHoldNoControlCharacters) {
  EXPECT_EQ(excerpt("\x1b[2J猫猫", 5), "\uFFFD[2J猫…");
}

TEST(Text, AMissingTranslationIsCaught) {
  EXPECT_TRUE(is_translation("{} lines", "{}ライン"));
  EXPECT_TRUE(is_translation("{} ms", "{} ms"));
  EXPECT_FALSE(is_translation("Paused", ""));
  EXPECT_FALSE(is_translation("Paused", "Paused"));
  EXPECT_FALSE(is_translation("{} lines", "ライン"));
}

TEST(Text, ValuesAreTranslatedTooAndUsersBracesStayText) {
  const Error error =
      fail_at(3, {"{} is not {}", "{}は{}ではありません"}, "{x}", Text{"a cat", "猫"});
  EXPECT_EQ(error.message().english(), "line 3: {x} is not a cat");
  EXPECT_EQ(error.message().in(Language::japanese), "3行目: {x}は猫ではありません");
}

TEST(Json, ErrorsNameTheLineAndCause) {
  EXPECT_TRUE(test::fails_with(parse_json("{\n\"a\": x}"), "line 2: not valid JSON"));
  EXPECT_TRUE(test::fails_with(parse_json("{\"a\": [1"), "cut off"));
  EXPECT_TRUE(test::fails_with(parse_json(std::string(100000, '[')), "nested"));
}

TEST(Json, MendingLeavesTextsAndLinesAlone) {
  const auto mended = [](std::string_view text) { return parse_json(mend_json(text)); };
  EXPECT_EQ(to_text(test::must(mended("```json\n[\"a,]\", // \"b\n\"\\\"//\", ]\n```"))),
            R"(["a,]","\"//"])");
  EXPECT_TRUE(test::fails_with(mended("// One\n[1,,]"), "line 2: not valid JSON"));
}

TEST(Json, WrongTypesReadAsNothing) {
  const Json json = test::must(parse_json("\xEF\xBB\xBF{\"n\": 5, \"big\": 18446744073709551615}"));
  EXPECT_EQ(as_integer(member(json, "n")), 5);
  EXPECT_FALSE(as_integer(member(json, "n"), 0, 4));
  EXPECT_FALSE(as_integer(member(json, "big")));
  EXPECT_FALSE(as_string(member(member(json, "n"), "deeper")));
}

}  // namespace
}  // namespace tsumeru
