#include <gtest/gtest.h>

#include "base/strings.h"
#include "interop/finder/field.h"
#include "interop/finder/flags.h"
#include "support/boards.h"
#include "support/support.h"

namespace tsumeru::interop {
namespace {

using test::board_of;
using test::fails_with;
using test::must;

constexpr Flag some_flags[] = {{"p", "patterns", "", "", Flag::Takes::one_each_time},
                               {"pp", "patterns-path"},
                               {"f", "format"},
                               {"P", "page"},
                               {"H", "hold"},
                               {"t", "tetfu", "", "", Flag::Takes::several},
                               {"", "json", "", "", Flag::Takes::nothing}};

Result<FlagValues> flags_in(std::string_view line) {
  const std::vector<std::string_view> words = split(line, ' ');
  return parse_flags(std::vector<std::string>(words.begin(), words.end()), some_flags);
}

TEST(FinderFlags, TakesEverySpelling) {
  for (const char* line : {"-P 2", "--page 2", "--page=2", "-P2", "-page 2", "--pag 2"})
    EXPECT_EQ(must(flags_in(line)), (FlagValues{{"page", {"2"}}})) << line;
  EXPECT_EQ(must(flags_in("-pp - -t a b --json -P -1 -p T --pattern I")),
            (FlagValues{{"patterns-path", {"-"}},
                        {"tetfu", {"a", "b"}},
                        {"json", {}},
                        {"page", {"-1"}},
                        {"patterns", {"T", "I"}}}));
}

TEST(FinderFlags, IgnoresNothing) {
  EXPECT_TRUE(fails_with(flags_in("-fc 3"), "-fc is not a flag"));
  EXPECT_TRUE(fails_with(flags_in("--patt T"), "--patt is not a flag"));
  EXPECT_TRUE(fails_with(flags_in("-P --json"), "-P needs a value"));
  EXPECT_TRUE(fails_with(flags_in("-p T I"), "\"I\" belongs to no flag"));
  EXPECT_TRUE(fails_with(flags_in("-P 1 -P 2"), "--page is given twice"));
}

TEST(FinderFlags, ReadsAComment) {
  const CommentOptions read = must(parse_comment_options("3 lines -p 'T; I' -H avoid", some_flags));
  EXPECT_EQ(read.height, 3);
  EXPECT_EQ(read.values, (FlagValues{{"patterns", {"T; I"}}, {"hold", {"avoid"}}}));
  EXPECT_EQ(must(parse_comment_options("#Q=[S](T)I;good luck", some_flags)).values,
            (FlagValues{{"patterns", {"#Q=[S](T)I"}}}));
  EXPECT_FALSE(has_options("Jaws - a T-spin in 3"));
  EXPECT_TRUE(has_options("try --hold avoid"));
}

TEST(FinderField, ReadsADrawing) {
  const FieldFile file = must(
      parse_field_file("\xef\xbb\xbf# v115@vhAAgH\r\n2 # high\r\n\r\n+*._ ___TX # top\r\n", true));
  EXPECT_EQ(file.height, 2);
  EXPECT_TRUE(file.fumens.empty());
  EXPECT_EQ(file.drawing.board, board_of({"________TX"}));
  EXPECT_EQ(file.drawing.free, board_of({"X_________"}));
  EXPECT_EQ(file.drawing.fill, board_of({"_X________"}));
  EXPECT_EQ(file.drawing.margin, board_of({"__X_______"}));
}

TEST(FinderField, ReadsAFumenOnEachLine) {
  EXPECT_EQ(must(parse_field_file("v115@vhBRQJ?\nUGJ\n#\nv115@vhBRQJUGJ#2: # late\n")).fumens,
            (std::vector<std::string>{"v115@vhBRQJ?UGJ", "v115@vhBRQJUGJ#2:"}));
}

TEST(FinderField, SaysWhatIsWrong) {
  EXPECT_TRUE(fails_with(parse_field_file("4\nXXXX......"), "line 2: \".\" in column 5"));
  EXPECT_TRUE(fails_with(parse_field_file("4\n####______"), "line 2: # starts a comment"));
  EXPECT_TRUE(fails_with(parse_field_file("4\n\nXXXX_____"), "line 3: the row has 9 cells"));
  EXPECT_TRUE(fails_with(parse_field_file("v115@vhAAgH\nXXXX______"), "line 2"));
  EXPECT_TRUE(fails_with(parse_field_file("# nothing"), "no field"));
}

TEST(FinderField, APagesPieceIsPlacedIfItLocks) {
  const blocks::Piece piece{blocks::PieceType::O, blocks::Orientation::north, 0, 0};
  const std::vector<FumenPage> pages{{.piece = piece, .locks = false}, {.piece = piece}};
  const std::string code = must(encode_fumen(pages));
  EXPECT_TRUE(must(settled_page(code, 1)).board.empty());
  EXPECT_EQ(must(settled_page(code, 2)).board, board_of({"OO________", "OO________"}));
  EXPECT_TRUE(fails_with(settled_page(code, 3), "no page 3"));
  EXPECT_EQ(must(parse_set_up(code)).set_up.pieces.size(), 1U);
}

TEST(FinderField, ASetUpTakesARangeOfPages) {
  const SetUpFumen read = must(parse_set_up("https://example.org/#?d=v115@vhERQJUGJKJJvMJTNJ#2:4"));
  EXPECT_EQ(read.code, "v115@vhERQJUGJKJJvMJTNJ");
  EXPECT_EQ(read.set_up.board, board_of({"___IIII___"}));
  EXPECT_EQ(read.set_up.pieces.size(), 3U);
  EXPECT_EQ(must(parse_set_up(read.code + "#:2")).set_up.pieces.size(), 2U);
  EXPECT_EQ(must(parse_set_up(read.code + "#2")).set_up.pieces.size(), 4U);
  EXPECT_TRUE(fails_with(parse_set_up(read.code + "#2:6"), "no page 2:6"));
  EXPECT_TRUE(fails_with(parse_set_up("v115@vhAAgH"), "no page locks a piece"));
}

TEST(FinderField, ReadsOperations) {
  using Points = std::vector<blocks::Point>;
  EXPECT_EQ(must(parse_touch("Block(1, 2)")).fills, (Points{{1, 2}}));
  EXPECT_EQ(must(parse_touch("t-reverse(4,2)")).fills, (Points{{5, 2}, {4, 2}, {3, 2}, {4, 1}}));
  EXPECT_EQ(must(parse_touch("row(1)")).fills.size(), 10U);
  EXPECT_TRUE(must(parse_touch("clear()")).clears_rows);
  EXPECT_TRUE(fails_with(parse_touch("I-Spawn(0,0)"), "off the board"));
  EXPECT_TRUE(fails_with(parse_touch("row(1,2)"), "is not like"));
}

}  // namespace
}  // namespace tsumeru::interop
