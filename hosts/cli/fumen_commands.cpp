#include "base/strings.h"
#include "blocks/board_text.h"
#include "cli/answers.h"
#include "cli/commands.h"
#include "cli/text_file.h"
#include "interop/fumen.h"
#include "interop/piece_json.h"
#include "native/files.h"

namespace tsumeru::cli {
namespace {

using interop::FumenPage;

constexpr std::size_t most_pages_bytes = 16 << 20;

Json page_to_json(const FumenPage& page) {
  return {{"board", rows_of(page.board, blocks::Lettering::pieces)},
          {"piece", page.piece ? interop::to_json(*page.piece) : Json()},
          {"comment", page.comment}};
}

Result<blocks::Board> board_from_rows(const Json& rows) {
  const Error not_rows =
      fail({"\"board\" must be a list of rows", "「board」には行のリストを指定してください"});
  if (!rows.is_array()) return not_rows;
  std::string text;
  for (const Json& row : rows) {
    const auto letters = as_string(row);
    if (!letters) return not_rows;
    text.append(*letters).append("\n");
  }
  const auto board = blocks::parse_board(text);
  if (board) return *board;
  return fail({"row {}: {}", "{}行目: {}"}, board.error().line, board.error().cause);
}

Result<FumenPage> page_from_json(const Json& json) {
  const auto board = board_from_rows(member(json, "board"));
  if (!board) return board.error();
  FumenPage page{*board};
  if (const Json& given = member(json, "piece"); !given.is_null()) {
    const auto piece = interop::piece_from_json(given);
    if (!piece) return piece.error();
    page.piece = *piece;
  }
  if (const Json& given = member(json, "comment"); !given.is_null()) {
    const auto comment = as_string(given);
    if (!comment)
      return fail({"\"comment\" must be text", "「comment」には文字列を指定してください"});
    page.comment = *comment;
  }
  return page;
}

/// JSON as `fumen decode` prints it, or a board file.
Result<std::vector<FumenPage>> parse_pages(std::string_view text) {
  const std::string mended = mend_json(text);
  if (!trim(mended).starts_with('{')) {
    const auto board = blocks::parse_board(text);
    if (!board) return board.error();
    return std::vector<FumenPage>{{*board}};
  }
  const auto json = parse_json(mended);
  if (!json) return json.error();
  const Json& listed = member(*json, "pages");
  if (!listed.is_array() || listed.size() > interop::most_fumen_pages) {
    return fail({"\"pages\" must be a list of at most {} pages",
                 "「pages」には{}ページまでのリストを指定してください"},
                interop::most_fumen_pages);
  }
  std::vector<FumenPage> pages;
  for (const Json& item : listed) {
    const auto page = page_from_json(item);
    if (!page) return fail({"page {}: {}", "{}ページ目: {}"}, pages.size() + 1, page.error().cause);
    pages.push_back(*page);
  }
  return pages;
}

void print_page(const FumenPage& page, std::size_t number) {
  fmt::print("{}Page {}\n", number > 1 ? "\n" : "", number);
  if (!page.comment.empty())
    fmt::print("Comment: {}\n", excerpt(page.comment, page.comment.size()));
  if (const auto& piece = page.piece) {
    fmt::print("Piece: {} {} at ({}, {})\n", letter_of(piece->type), name_of(piece->orientation),
               piece->x, piece->y);
  }
  for (const std::string& row : rows_of(page.board, blocks::Lettering::pieces))
    fmt::print("{}\n", row);
  if (page.board.empty()) fmt::print("(empty board)\n");
}

int decode_to_pages(const std::string& argument, const Common& common) {
  const bool is_file = argument == "-" || native::exists(argument);
  if (!is_file && !interop::looks_like_fumen(argument)) {
    return report("TEXT",
                  fail({"\"{}\" is no file, and not a fumen, which has \"v115@\" before its data",
                        "「{}」はファイルでも、「v115@」で始まるテト譜でもありません"},
                       excerpt(argument)));
  }
  const std::string source = is_file ? argument : "TEXT";
  const Result<std::string> text =
      is_file ? read_text_file(argument, interop::most_fumen_bytes) : argument;
  if (!text) return report(source, text.error());
  const auto pages = interop::decode_fumen(*text);
  if (!pages) return report(source, pages.error());

  if (common.json) {
    Json listed = Json::array();
    for (const FumenPage& page : *pages) listed.push_back(page_to_json(page));
    print_json({{"pages", listed}});
  } else {
    for (std::size_t index = 0; index < pages->size(); ++index)
      print_page((*pages)[index], index + 1);
  }
  return done;
}

int encode_from_pages(const std::string& path, const Common& common) {
  const auto text = read_text_file(path, most_pages_bytes);
  if (!text) return report(path, text.error());
  const auto pages = parse_pages(*text);
  if (!pages) return report(path, pages.error());
  const auto code = interop::encode_fumen(*pages);
  if (!code) return report(path, code.error());
  fmt::print("{}\n", common.json ? to_text({{"text", *code}}) : *code);
  return done;
}

}  // namespace

void add_fumen(Command& program, const Common& common) {
  Command fumen =
      program.subcommand("fumen", "Read and write the codes that players share boards in");
  const auto argument = std::make_shared<std::string>();

  Command decode = fumen.subcommand("decode", "Show the pages of a fumen");
  decode.text("TEXT", *argument, "A code or a link, a file that holds one, or - for standard input")
      .required();
  decode.on_run([argument, &common] { return decode_to_pages(*argument, common); });

  Command encode = fumen.subcommand("encode", "Make a fumen of pages or of a board");
  encode
      .text("FILE", *argument,
            "Pages as `decode --json` prints them, a board, or - for standard input")
      .required();
  encode.on_run([argument, &common] { return encode_from_pages(*argument, common); });
}

}  // namespace tsumeru::cli
