#include "interop/finder/field.h"

#include <algorithm>
#include <array>

#include "base/strings.h"

namespace tsumeru::interop {
namespace {

using blocks::Block;
using blocks::flat_width;

constexpr int most_field_rows = 24;
constexpr std::array<std::string_view, 4> facing_names{"Spawn", "Right", "Reverse", "Left"};

Status draw_row(std::string_view row, int y, bool has_areas, Field& field) {
  constexpr std::string_view area_marks = "*.+";
  constexpr std::array areas{&Field::fill, &Field::margin, &Field::free};
  const std::size_t wrong =
      row.find_first_not_of(has_areas ? "_ XxGgTIOLJSZtioljsz*.+" : "_ XxGgTIOLJSZtioljsz");
  if (wrong != std::string_view::npos) {
    return fail({"\"{}\" in column {} is not a cell: use _ for empty, and X or a piece letter for "
                 "filled",
                 "「{}」({}列目)はマスとして読めません。空きは _、ブロックは X "
                 "かピースの文字で書いてください"},
                first_character(row.substr(wrong)), wrong + 1);
  }
  if (row.size() != flat_width) {
    return fail({"the row has {} cells, but the board is {} wide",
                 "この行は{}マスですが、盤面の幅は{}マスです"},
                row.size(), flat_width);
  }
  for (int x = 0; x < flat_width; ++x) {
    const auto type = blocks::piece_type_from(row[x]);
    if (const std::size_t area = area_marks.find(row[x]); area != std::string_view::npos) {
      (field.*areas[area]).set({x, y}, Block::garbage);
    } else if (row[x] != '_' && row[x] != ' ') {
      field.board.set({x, y}, type ? block_of(*type) : Block::garbage);
    }
  }
  return Done{};
}

/// "v115@…", up to the first character that can't be part of it.
std::string code_in(std::string_view text) {
  std::string code(text.substr(fumen_start(text)));
  code.resize(std::min(code.size(), code.find_first_of("#&)>\"', \t")));
  return code;
}

/// One end of a range of pages.
std::optional<int> page_or(std::string_view text, int otherwise) {
  return text.empty() ? otherwise : parse_integer<int>(text);
}

Error no_such_page(std::string_view asked, std::size_t pages) {
  return fail({"the fumen has no page {}: its last is {}",
               "テト譜に{}ページはありません。最後は{}ページです"},
              excerpt(asked), pages);
}

}  // namespace

Result<FieldFile> parse_field_file(std::string_view text, bool has_areas) {
  if (text.find('\0') != std::string_view::npos)
    return fail({"the field is not UTF-8 text", "盤面がUTF-8のテキストではありません"});
  FieldFile file;
  std::vector<std::pair<int, std::string_view>> rows;
  text = without_bom(text);
  for (int line = 1; !text.empty(); ++line) {
    const std::string_view written = trim(pop_line(text));
    const std::string_view content = trim(written.substr(0, written.find('#')));
    if (written.size() == flat_width && written.find('#') != std::string_view::npos &&
        written.find('_') != std::string_view::npos &&
        written.find_first_not_of("#_X") == std::string_view::npos) {
      return fail_at(line,
                     {"# starts a comment in a field file: draw a block as X",
                      "フィールドファイルでは # はコメントです。ブロックは X で書いてください"});
    }
    if (content.empty()) continue;
    const bool is_first = rows.empty() && file.fumens.empty() && !file.height;
    // A link may have a # before its code, and a range of pages one after it.
    if (looks_like_fumen(content) || (content.starts_with("http") && looks_like_fumen(written))) {
      file.fumens.emplace_back(written.substr(0, written.find(" #")));
    } else if (is_first && content.size() < flat_width && parse_integer<int>(content)) {
      file.height = parse_integer<int>(content);
    } else if (!file.fumens.empty() && file.fumens.back().ends_with('?')) {
      file.fumens.back() += content;
    } else {
      rows.emplace_back(line, content);
    }
  }
  if (rows.size() > most_field_rows) {
    return fail_at(rows[most_field_rows].first,
                   {"the board has more than {} rows", "盤面が{}行を超えています"},
                   most_field_rows);
  }
  if (!rows.empty() && !file.fumens.empty()) {
    return fail_at(rows[0].first,
                   {"\"{}\" is neither a fumen nor a comment, which starts with #",
                    "「{}」はテト譜でも、# で始まるコメントでもありません"},
                   excerpt(rows[0].second));
  }
  if (rows.empty() && file.fumens.empty() && !file.height)
    return fail({"the file has no field", "ファイルに盤面がありません"});
  int y = static_cast<int>(rows.size());
  for (const auto& [line, row] : rows) {
    if (const Status drawn = draw_row(row, --y, has_areas, file.drawing); !drawn)
      return Error{drawn.error().cause, line};
  }
  return file;
}

Result<FumenPage> settled_page(std::string_view fumen, int number) {
  const Result<std::vector<FumenPage>> pages = decode_fumen(fumen);
  if (!pages) return pages.error();
  if (number < 1 || number > static_cast<int>(pages->size()))
    return no_such_page(std::to_string(number), pages->size());
  FumenPage page = (*pages)[number - 1];
  if (page.piece && page.locks) page.board.place(*page.piece);
  page.piece.reset();
  return page;
}

Result<SetUpFumen> parse_set_up(std::string_view text) {
  const Result<std::vector<FumenPage>> pages = decode_fumen(text);
  if (!pages) return pages.error();
  const std::size_t mark = text.find('#', fumen_start(text));
  const std::string_view range = mark == std::string_view::npos ? "" : trim(text.substr(mark + 1));
  const std::vector<std::string_view> ends = split(range, ':');
  const int count = static_cast<int>(pages->size());
  const std::optional<int> first = page_or(ends[0], 1);
  const std::optional<int> last = page_or(ends.size() == 2 ? ends[1] : "", count);
  if (ends.size() > 2 || !first || !last || *first < 1 || *first > *last || *last > count)
    return no_such_page(range, pages->size());

  SetUpFumen read{code_in(text), {(*pages)[*first - 1].board, {}}};
  for (int index = *first - 1; index < *last; ++index) {
    const FumenPage& page = (*pages)[index];
    if (page.piece && page.locks) read.set_up.pieces.push_back(*page.piece);
  }
  if (read.set_up.pieces.empty()) {
    return fail({"no page locks a piece: a set-up needs a page for each of its pieces",
                 "ピースを接着するページがありません。1ページに1個ずつ置いてください"});
  }
  return read;
}

Result<bot::finder::Touch> parse_touch(std::string_view text) {
  const Error unknown =
      fail({"\"{}\" is not like block(1,2), row(1), clear() or T-Reverse(4,2)",
            "「{}」は block(1,2)、row(1)、clear()、T-Reverse(4,2) の形ではありません"},
           excerpt(text));
  text = trim(text);
  const std::size_t open = text.find('(');
  if (open == std::string_view::npos || !text.ends_with(')')) return unknown;
  const std::string name = to_lower(trim(text.substr(0, open)));
  const std::string_view inside = trim(text.substr(open + 1, text.size() - open - 2));
  if (name == "clear" && inside.empty()) return bot::finder::Touch{.clears_rows = true};
  std::vector<int> numbers;
  for (const std::string_view part : split(inside, ',')) {
    const auto number = parse_integer<std::int8_t>(trim(part));
    if (!number) return unknown;
    numbers.push_back(*number);
  }

  bot::finder::Touch touch;
  for (int x = 0; name == "row" && numbers.size() == 1 && x < flat_width; ++x)
    touch.fills.push_back({x, numbers[0]});
  if (name == "block" && numbers.size() == 2) touch.fills.push_back({numbers[0], numbers[1]});
  for (int shape = 0; numbers.size() == 2 && shape < 4 * blocks::piece_type_count; ++shape) {
    const blocks::Piece piece{blocks::PieceType(shape / 4), blocks::Orientation(shape % 4),
                              numbers[0], numbers[1]};
    const blocks::Cells cells = piece.cells();
    if (name == to_lower(finder_name_of(piece))) touch.fills.assign(cells.begin(), cells.end());
  }
  if (touch.fills.empty()) return unknown;
  for (const blocks::Point cell : touch.fills) {
    if (cell.y >= most_field_rows || blocks::Board().is_solid(cell))
      return fail({"\"{}\" is off the board", "「{}」は盤面の外です"}, excerpt(text));
  }
  return touch;
}

std::string finder_name_of(const blocks::Piece& piece) {
  return fmt::format("{}-{}", letter_of(piece.type),
                     facing_names[static_cast<int>(piece.orientation)]);
}

}  // namespace tsumeru::interop
