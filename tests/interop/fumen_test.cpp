#include "interop/fumen.h"

#include "base/json.h"
#include "interop/piece_json.h"
#include "interop/quiz.h"
#include "support/boards.h"

namespace tsumeru::interop {
namespace {

using blocks::Orientation;
using blocks::Piece;
using blocks::PieceType;
using test::fails_with;
using test::must;

std::vector<FumenPage> random_pages(Random& random) {
  const std::array<std::string, 5> comments{"", "100% 開幕 é", "🐈 %u0041", "#Q=[](T)IO", "a\nb"};
  std::vector<FumenPage> pages(random.between(1, 8));
  for (FumenPage& page : pages) {
    for (int count = random.below(3) * 40; count > 0; --count) {
      const blocks::Point cell{random.below(10), random.below(fumen_rows)};
      page.board.set(cell, static_cast<blocks::Block>(random.below(8)));
    }
    if (!random.one_in(3)) {
      page.piece = {random.pick(blocks::all_piece_types), Orientation(random.below(4)),
                    random.between(2, 7), random.between(2, 20)};
    }
    page.comment = random.pick(comments);
  }
  return pages;
}

TEST(Fumen, MatchesTheCases) {
  const Json file = must(parse_json(test::read_test_file("cases/fumen.json")));
  for (const Json& example : file["cases"]) {
    SCOPED_TRACE(example["name"].dump());
    const auto decoded = decode_fumen(example["text"].get<std::string>());
    ASSERT_EQ(!decoded, example.contains("error"));
    if (!decoded) continue;
    std::vector<FumenPage> expected;
    for (const Json& page : example["pages"]) {
      expected.push_back({test::board_of(page["board"]), std::nullopt, page["comment"]});
      if (!page["piece"].is_null()) expected.back().piece = must(piece_from_json(page["piece"]));
    }
    EXPECT_EQ(*decoded, expected);
    EXPECT_EQ(must(decode_fumen(must(encode_fumen(expected)))), expected);
  }
}

TEST(Fumen, ReadsWhatItWrites) {
  test::for_seeds(test::rounds(300, 10'000), [](Random& random) {
    const std::vector<FumenPage> pages = random_pages(random);
    EXPECT_EQ(must(decode_fumen(must(encode_fumen(pages)))), pages);
  });
}

TEST(Fumen, ReadsVersion110) {
  const auto pages = must(decode_fumen("v110@neI3qbVRB"));
  ASSERT_EQ(pages.size(), 1U);
  EXPECT_EQ(pages[0].board, test::board_of({"XXXXXXXXX_"}));
}

TEST(Fumen, ReadsEscapedAndWrappedLinks) {
  const auto expected = must(decode_fumen("v115@bhilGeI8Ae+0OvhAAAA"));
  for (const char* text : {"https://example.org/#?d=v115%40bhilGe%3FI8Ae%2B0OvhAAAA&lang=ja",
                           "\xef\xbb\xbfV115@bhilGeI8?\r\nAe+0OvhAAAA\r\n"}) {
    EXPECT_EQ(must(decode_fumen(text)), expected) << text;
  }
}

TEST(Fumen, ReadsALinkAmidText) {
  const std::string link = "https://fumen.zui.jp/?v115@bhilGeI8Ae+0OvhAAAA";
  const auto expected = must(decode_fumen(link));
  for (const char* form :
       {"[the set-up]({})", "[v115@bhilG…]({}) works", "<{}>", "{} is the one", "{}\u3000これ",
        "「{}」です", "See {}.", "Is it {}? Yes", "`{}`", "**{}**", "<a href='{}'>", "{}\nThanks!",
        "{} v115@vhAAgH", "{},TIL,6"}) {
    EXPECT_EQ(must(decode_fumen(fmt::format(fmt::runtime(form), link))), expected) << form;
  }
}

TEST(Fumen, APageBoundaryHidesNoDamage) {
  EXPECT_EQ(must(decode_fumen("v115@bhilGeI8Ae+0O\nvhAAAA")).size(), 2U);
  EXPECT_TRUE(fails_with(decode_fumen("v115@bhilGeI8Ae+0O?\nvhAA"), "cut off on page 2"));
  EXPECT_TRUE(fails_with(decode_fumen("v115@bhilGeI8Ae+0O$hAAAA"), "\"$\""));
  EXPECT_TRUE(fails_with(decode_fumen("v115@bhilGeI8Ae+0O…"), "\"…\""));
}

TEST(Fumen, ACarriedQuizIsWrittenOnce) {
  const blocks::Piece square{blocks::PieceType::O, blocks::Orientation::north, 0, 0};
  const std::vector<FumenPage> pages{
      {.piece = square, .comment = "#Q=[](O)T"},
      {.board = test::board_of({"OO________", "OO________"}), .comment = "#Q=[](T)"}};
  const std::string carried = must(encode_fumen(pages, Quizzes::carried));
  EXPECT_EQ(must(decode_fumen(carried)), pages);
  EXPECT_LT(carried.size(), must(encode_fumen(pages)).size());
}

TEST(Fumen, SaysWhatIsWrong) {
  EXPECT_TRUE(fails_with(decode_fumen("hello"), "not a fumen"));
  EXPECT_TRUE(fails_with(decode_fumen("v120@vhAAgH"), "version 120"));
  EXPECT_TRUE(fails_with(decode_fumen("v115@vhBAgH"), "cut off on page 2"));
  EXPECT_TRUE(fails_with(decode_fumen("v115@vhA猫AgH"), "\"猫\""));
  EXPECT_TRUE(fails_with(decode_fumen("v115@AAAAAA"), "damaged on page 1"));
  EXPECT_TRUE(fails_with(decode_fumen(std::string(most_fumen_bytes + 1, 'A')), "4 MB"));
}

TEST(Fumen, DamagedTextIsRefusedOrGivesPiecesOnTheBoard) {
  test::for_seeds(test::rounds(1000, 50'000), [](Random& random) {
    std::string text = must(encode_fumen(random_pages(random)));
    random.pick(text) = static_cast<char>(random.between('+', 'z'));
    const auto pages = decode_fumen(text);
    if (!pages) return;
    for (const FumenPage& page : *pages)
      EXPECT_TRUE(!page.piece || blocks::Board().fits(*page.piece));
  });
}

TEST(Fumen, HoldsTenThousandPagesAndNoMore) {
  const std::string text = must(encode_fumen(std::vector<FumenPage>(most_fumen_pages)));
  EXPECT_EQ(must(decode_fumen(text)).size(), std::size_t{most_fumen_pages});
  EXPECT_TRUE(fails_with(decode_fumen(text + "vhAAAA"), "10000 pages"));
  EXPECT_TRUE(
      fails_with(encode_fumen(std::vector<FumenPage>(most_fumen_pages + 1)), "10000 pages"));
}

TEST(Fumen, RefusesWhatTheFormatCannotHold) {
  const auto encoded = [](const FumenPage& page) { return encode_fumen({&page, 1}); };
  FumenPage tall;
  tall.board.set({0, fumen_rows}, blocks::Block::garbage);
  EXPECT_TRUE(fails_with(encoded(tall), "23 rows"));
  EXPECT_TRUE(fails_with(encoded({blocks::empty_board({.width = 12, .drum = true})}), "10 wide"));
  EXPECT_TRUE(
      fails_with(encoded({.piece = Piece{PieceType::T, Orientation::north, 4, 22}}), "outside"));
  EXPECT_TRUE(fails_with(encoded({.comment = std::string(4096, 'a')}), "too long"));
  EXPECT_TRUE(fails_with(encode_fumen({}), "needs a page"));
}

TEST(Quiz, GivesTheHoldAndQueue) {
  const Quiz quiz = parse_quiz("#Q=[S] (T) io;Good luck").value_or(Quiz{});
  EXPECT_EQ(quiz.held, PieceType::S);
  EXPECT_EQ(quiz.queue, must(blocks::parse_queue("TIO")));
  EXPECT_EQ(to_comment(quiz), "#Q=[S](T)IO;Good luck");
  EXPECT_FALSE(parse_quiz("#Q=what?"));
}

TEST(Quiz, FollowsThePiecesThatLock) {
  EXPECT_EQ(comment_after("#Q=[](T)IO", PieceType::T), "#Q=[](I)O");
  EXPECT_EQ(comment_after("#Q=[](T)IO", PieceType::I), "#Q=[T](O)");
  EXPECT_EQ(comment_after("#Q=[S](T)IO", PieceType::S), "#Q=[T](I)O");
  EXPECT_EQ(comment_after("#Q=[S](T)IO", PieceType::O), "#Q=[S](T)IO");
  EXPECT_EQ(comment_after("#Q=[S](T)", PieceType::T), "#Q=[](S)");
  EXPECT_EQ(comment_after("#Q=[](T);Well done", PieceType::T), "Well done");
  EXPECT_EQ(comment_after("#Q=[](T);#Q=[](I)", PieceType::T), "#Q=[](I)");
}

}  // namespace
}  // namespace tsumeru::interop
