#include "pack/solver/puzzle.h"

#include <algorithm>

#include "base/json.h"
#include "base/strings.h"
#include "base/utf8.h"

namespace tsumeru::pack {
namespace {

Figure figure_of(Cells cells) {
  Figure figure;
  for (const Cell cell : cells) figure.push_back(cell);
  return figure;
}

Status parse_row(std::string_view row, int y, const Message& name, Figure& figure) {
  row = row.substr(0, row.find_last_not_of(" \t\r\n") + 1);
  for (int x = 0; !row.empty(); ++x) {
    const char32_t mark = utf8::pop_front(row);
    if (mark == '.') continue;
    if (mark != '#') {
      return fail({R"({} has "{}" in row {}, column {}, where only "#" and "." are allowed)",
                   "{0}の{2}行{3}列に「{1}」があります。使えるのは「#」と「.」だけです"},
                  name, excerpt(utf8::encode({&mark, 1})), y + 1, x + 1);
    }
    if (figure.size() == most_box_cells) {
      return fail({"{} has more than {} cells", "{}のマスが{}個を超えています"}, name,
                  most_box_cells);
    }
    figure.push_back({x, y});
  }
  return Done{};
}

Result<Figure> parse_figure(const Json& rows, const Message& name) {
  const auto is_text = [](const Json& row) { return row.is_string(); };
  if (!rows.is_array() || !std::all_of(rows.begin(), rows.end(), is_text)) {
    return fail({R"({} must be a list of rows, such as ["##", "#."])",
                 R"({}は ["##", "#."] のような行のリストで書いてください)"},
                name);
  }
  Figure figure;
  int y = 0;
  for (const Json& row : rows) {
    const Status parsed = parse_row(*as_string(row), y++, name, figure);
    if (!parsed) return parsed.error();
  }
  if (figure.empty()) return fail({"{} has no cells", "{}にマスがありません"}, name);
  const Cell size = size_of(figure);
  if (size.x > longest_box_side || size.y > longest_box_side) {
    return fail({"{} is {}x{}, but must lie within {}x{}",
                 "{}の大きさが{}×{}です。{}×{}以内にしてください"},
                name, size.x, size.y, longest_box_side, longest_box_side);
  }
  return figure;
}

Result<std::vector<Figure>> parse_pieces(const Json& list) {
  if (!list.is_array()) {
    return fail({R"("pieces" must be a list of pieces, each a list of rows)",
                 "「pieces」には、行のリストで書いたピースを並べてください"});
  }
  if (list.size() > most_pieces) {
    return fail({"there are more than {} pieces", "ピースが{}個を超えています"}, most_pieces);
  }
  std::vector<Figure> pieces;
  for (const Json& rows : list) {
    const Message name({"piece {}", "{}番目のピース"}, pieces.size() + 1);
    Result<Figure> piece = parse_figure(rows, name);
    if (!piece) return piece.error();
    if (rooms_of(*piece).size() > 1) {
      return fail({"{} is not connected: its cells must be joined by their edges",
                   "{}がつながっていません。マスは辺でつなげてください"},
                  name);
    }
    pieces.push_back(*std::move(piece));
  }
  return pieces;
}

}  // namespace

Puzzle puzzle_of(const Stage& stage) {
  Puzzle puzzle{figure_of(stage.box())};
  for (const Placement& cat : stage.solution()) {
    puzzle.pieces.push_back(figure_of(cells_of(cat.shape)));
  }
  return puzzle;
}

Result<Puzzle> parse_puzzle(std::string_view json) {
  const Result<Json> stage = parse_json(mend_json(json));
  if (!stage) return stage.error();
  const std::int64_t version = as_integer(member(*stage, "version")).value_or(puzzle_version);
  if (version > puzzle_version) {
    return fail({"the stage is of version {}, which needs a newer Tsumeru",
                 "バージョン{}のステージです。新しいTsumeruで開いてください"},
                version);
  }
  for (const std::string_view key : {"box", "pieces"}) {
    if (member(*stage, key).is_null()) {
      return fail({"the stage has no \"{}\"", "ステージに「{}」がありません"}, key);
    }
  }
  Result<Figure> box = parse_figure(member(*stage, "box"), Text{"the box", "箱"});
  if (!box) return box.error();
  Result<std::vector<Figure>> pieces = parse_pieces(member(*stage, "pieces"));
  if (!pieces) return pieces.error();
  const Json& flips = member(*stage, "flips");
  if (!flips.is_null() && !flips.is_boolean()) {
    return fail({"\"flips\" must be true or false", "「flips」は true か false にしてください"});
  }
  return Puzzle{*std::move(box), *std::move(pieces), as_bool(flips).value_or(false)};
}

std::vector<std::string> rows_of(const Figure& figure) {
  const Cell size = top_left_of(figure) + size_of(figure);
  std::vector<std::string> rows(size.y, std::string(size.x, '.'));
  for (const Cell cell : figure) rows[cell.y][cell.x] = '#';
  return rows;
}

std::vector<Kind> kinds_of(const Puzzle& puzzle) {
  std::vector<Kind> kinds;
  for (std::size_t piece = 0; piece < puzzle.pieces.size(); ++piece) {
    const Figure pose = transformed(puzzle.pieces[piece]);
    auto kind = std::find_if(kinds.begin(), kinds.end(), [&pose](const Kind& known) {
      return std::find(known.poses.begin(), known.poses.end(), pose) != known.poses.end();
    });
    if (kind == kinds.end()) kind = kinds.insert(kind, {poses_of(pose, puzzle.flips)});
    kind->pieces.push_back(static_cast<int>(piece));
  }
  return kinds;
}

Areas fillable_areas(const std::vector<Figure>& pieces) {
  Areas areas = 1;
  for (const Figure& piece : pieces) areas |= areas << piece.size();
  return areas;
}

}  // namespace tsumeru::pack
