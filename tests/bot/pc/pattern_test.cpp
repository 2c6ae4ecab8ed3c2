#include "bot/pc/pattern.h"

#include <gtest/gtest.h>

#include <set>

#include "support/support.h"

namespace tsumeru::bot::pc {
namespace {

std::vector<std::string> queues_in(const Pattern& pattern) {
  std::vector<std::string> queues;
  std::vector<PieceType> queue(pattern.length());
  for (int index = 0; index < pattern.size(); ++index) {
    pattern.write_queue(index, queue);
    queues.push_back(blocks::letters_of(queue));
  }
  return queues;
}

std::string queues_of(std::string_view text) {
  std::string all;
  for (const std::string& queue : queues_in(test::must(parse_pattern(text)))) all += queue + ' ';
  return all;
}

TEST(PcPattern, ListsItsQueues) {
  EXPECT_EQ(queues_of("T,[SZ]!"), "TSZ TZS ");
  EXPECT_EQ(queues_of("*"), "T I L J S Z O ");
  EXPECT_EQ(queues_of("[^IOLJ]p2"), "TS TZ ST SZ ZT ZS ");
  EXPECT_EQ(queues_of(" t i , [ s z ] P1, [SZ]\r\n"), "TISS TISZ TIZS TIZZ ");
  EXPECT_EQ(queues_of(",T,,I,"), "TI ");
  EXPECT_EQ(test::must(parse_pattern("*!,*p4")).size(), 5040 * 840);
}

TEST(PcPattern, LinesAreAUnion) {
  EXPECT_EQ(queues_of("S,Z\nT,I"), "TI SZ ");
  EXPECT_EQ(queues_of("[ZT];;[IT];"), "T I Z ");
  EXPECT_EQ(queues_of("'T,I; S,Z'"), "TI SZ ");
  EXPECT_EQ(queues_of("\xef\xbb\xbf# one; two\r\nT,I # three; four\r\n\r\nS,Z\r\n"), "TI SZ ");
  EXPECT_EQ(queues_of("T,I#one;S,Z"), "TI SZ ");
}

TEST(PcPattern, AQuizStartsWithItsHeldPiece) {
  EXPECT_EQ(queues_of("#Q=[](Z)IL"), "ZIL ");
  EXPECT_EQ(queues_of("#Q=[T](Z)IL # one;SSSS"), "TZIL SSSS ");
}

TEST(PcPattern, SharesTheEndingsOfItsLines) {
  EXPECT_EQ(test::must(parse_pattern("T,[SZ]!;ISZ;IZS")).state_count(), 5);
}

TEST(PcPattern, IsCutBeforeItIsCounted) {
  const auto lines = test::must(parse_pattern_lines("*!,*!,*!"));
  EXPECT_EQ(test::must(Pattern::of(lines, 8)).size(), 5040 * 7);
}

TEST(PcPattern, SaysWhatIsWrong) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"", "no pieces"},
      {"# T", "no pieces"},
      {"[SZ", "ends too soon"},
      {"T\n\nI,O", "line 3: \"I,O\" has 2 pieces"},
      {"Q", "\"Q\" is not a piece"},
      {"[SS]p2", "S twice"},
      {"[^IOTLJSZ]", "no piece"},
      {"*p8", "from 1 to 7"},
      {"[SZ]p0", "from 1 to 2"},
      {"*p", "from 1 to 7"},
      {"*p99999999999", "from 1 to 7"},
      {"*p7,*p7,*", "100 million"},
      {std::string(1000, '*'), "100 million"},
      {std::string(1001, 'T'), "1000 pieces"}};
  for (const auto& [text, cause] : mistakes)
    EXPECT_TRUE(test::fails_with(parse_pattern(text), cause)) << text;
}

TEST(PcPattern, AUnionHasEachQueueOnceAndKeepsRunsTogether) {
  test::for_seeds(test::rounds(20, 1000), [](Random& random) {
    constexpr std::array pairs{"[TIO]p2", "[^TIO]p2", "T,*", "[SZ]!", "[TS][IZ]", "OO"};
    std::string text;
    std::set<std::string> expected;
    for (int lines = random.between(1, 5); lines > 0; --lines) {
      std::string line = pairs[random.below(pairs.size())];
      line += pairs[random.below(pairs.size())];
      for (const std::string& queue : queues_in(test::must(parse_pattern(line))))
        expected.insert(queue);
      text += line + ';';
    }
    const Pattern pattern = test::must(parse_pattern(text));
    const std::vector<std::string> queues = queues_in(pattern);
    EXPECT_EQ(queues.size(), expected.size());
    EXPECT_EQ(std::set(queues.begin(), queues.end()), expected);

    const int index = random.below(static_cast<int>(pattern.size()));
    const std::string start = queues[index].substr(0, random.between(0, 4));
    int end = 0;
    for (int other = 0; other < pattern.size(); ++other)
      end = queues[other].starts_with(start) ? other + 1 : end;
    const Pattern::Start run = pattern.start_of(index, static_cast<int>(start.size()));
    EXPECT_EQ(run.first + run.size, end);
  });
}

}  // namespace
}  // namespace tsumeru::bot::pc
