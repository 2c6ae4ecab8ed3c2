#include "pack/stage_file.h"

#include <algorithm>

#include "base/strings.h"
#include "base/utf8.h"
#include "pack/stage_code.h"

namespace tsumeru::pack {
namespace {

constexpr int plain_version = 1;
constexpr int version_with_ideas = 2;

Json cell_to_json(Cell cell) { return Json::array({cell.x, cell.y}); }

/// What the player is told about the idea, which for the spare cat is nothing.
Json details_of(Idea idea, const Stage& stage) {
  const Roles& roles = stage.roles();
  Json details;
  const auto add_cat = [&details](const char* key, int cat) {
    if (cat != no_cat) details[key] = cat;
  };
  switch (idea) {
    case Idea::toy:
      details["cell"] = cell_to_json(*roles.toy);
      add_cat("piece", roles.playful);
      break;
    case Idea::sleeper:
      for (const Cell cell : stage.solution()[roles.sleeper].cells())
        details["cells"].push_back(cell_to_json(cell));
      add_cat("piece", roles.sleeper);
      add_cat("noisy", roles.noisy);
      break;
    case Idea::sun:
      details["cell"] = cell_to_json(*roles.sun);
      add_cat("piece", roles.sunbather);
      break;
    case Idea::noodle:
      for (int cat = 0; cat < stage.cat_count(); ++cat) {
        if (stage.shape(cat) == Shape::noodle) details.push_back(cat);
      }
      break;
    case Idea::rivals: return roles.rivals;
    case Idea::friends: return roles.friends;
    case Idea::spare: break;
  }
  return details;
}

Result<Region> parse_region(const Json& rows, const Message& name) {
  const auto is_text = [](const Json& row) { return row.is_string(); };
  if (!rows.is_array() || !std::all_of(rows.begin(), rows.end(), is_text)) {
    return fail({R"({} must be a list of rows, such as ["##", "#."])",
                 R"({}は ["##", "#."] のような行のリストで書いてください)"},
                name);
  }
  Region region;
  for (int y = 0; y < static_cast<int>(rows.size()); ++y) {
    std::string_view row = *as_string(rows[y]);
    row = row.substr(0, row.find_last_not_of(" \t\r\n") + 1);
    for (int x = 0; !row.empty(); ++x) {
      const char32_t mark = utf8::pop_front(row);
      if (mark == '.') continue;
      if (mark != '#') {
        return fail({R"({} has "{}" in row {}, column {}, where only "#" and "." are allowed)",
                     "{0}の{2}行{3}列に「{1}」があります。使えるのは「#」と「.」だけです"},
                    name, excerpt(utf8::encode({&mark, 1})), y + 1, x + 1);
      }
      if (region.size() == most_box_cells) {
        return fail({"{} has more than {} cells", "{}のマスが{}個を超えています"}, name,
                    most_box_cells);
      }
      region.push_back({x, y});
    }
  }
  if (region.empty()) return fail({"{} has no cells", "{}にマスがありません"}, name);
  const Cell size = size_of(region);
  if (size.x > longest_box_side || size.y > longest_box_side) {
    return fail({"{} is {}x{}, but must lie within {}x{}",
                 "{}の大きさが{}×{}です。{}×{}以内にしてください"},
                name, size.x, size.y, longest_box_side, longest_box_side);
  }
  return region;
}

Result<std::vector<Region>> parse_pieces(const Json& list) {
  if (!list.is_array()) {
    return fail({R"("pieces" must be a list of pieces, each a list of rows)",
                 "「pieces」には、行のリストで書いたピースを並べてください"});
  }
  if (list.size() > most_pieces) {
    return fail({"there are more than {} pieces", "ピースが{}個を超えています"}, most_pieces);
  }
  std::vector<Region> pieces;
  for (const Json& rows : list) {
    const Message name({"piece {}", "{}番目のピース"}, pieces.size() + 1);
    Result<Region> piece = parse_region(rows, name);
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

Result<Problem> parse_problem(const Json& file) {
  for (const std::string_view key : {"box", "pieces"}) {
    if (member(file, key).is_null()) {
      return fail({"the stage has no \"{}\"", "ステージに「{}」がありません"}, key);
    }
  }
  Result<Region> box = parse_region(member(file, "box"), Text{"the box", "箱"});
  if (!box) return box.error();
  Result<std::vector<Region>> pieces = parse_pieces(member(file, "pieces"));
  if (!pieces) return pieces.error();
  const Json& flips = member(file, "flips");
  if (!flips.is_null() && !flips.is_boolean()) {
    return fail({"\"flips\" must be true or false", "「flips」は true か false にしてください"});
  }
  return Problem{*std::move(box), *std::move(pieces), as_bool(flips).value_or(false)};
}

/// Nothing if some cell is off the game's grid.
std::optional<Cells> on_grid(const Region& region) {
  Cells cells;
  for (const Cell cell : region) cells |= Cells::only(cell);
  if (cells.size() != static_cast<int>(region.size())) return std::nullopt;
  return cells;
}

Result<Riddle> plain_riddle(const Problem& problem) {
  const std::optional<Cells> box = on_grid(problem.box);
  if (!box || problem.pieces.size() > most_cats || problem.flips) {
    return fail({"a stage with ideas lies within {}x{} and has at most {} pieces, which don't flip",
                 "しかけのあるステージは{}×{}以内、ピースは{}個までで、裏返せません"},
                grid_side, grid_side, most_cats);
  }
  Riddle riddle{.room = *box};
  for (const Region& piece : problem.pieces) {
    const std::optional<Placement> cat =
        placement_covering(on_grid(transformed(piece)).value_or(Cells()));
    if (!cat) {
      return fail(
          {"piece {} is not the shape of a cat, as each must be in a stage with ideas",
           "{}番目のピースがねこの形ではありません。しかけのあるステージはねこだけで作ります"},
          riddle.cats.size() + 1);
    }
    riddle.cats.push_back(cat->shape);
  }
  return riddle;
}

/// Adds a file's ideas to its riddle. Each `read_` returns whether the details make sense.
class IdeaReader {
 public:
  explicit IdeaReader(Riddle riddle) : riddle_(std::move(riddle)) {}

  bool read(Idea idea, const Json& details) {
    switch (idea) {
      case Idea::toy: return read_toy(details);
      case Idea::sleeper: return read_sleeper(details);
      case Idea::spare: riddle_.has_spare = true; return true;
      case Idea::rivals: return read_pair(details, roles_.rivals);
      case Idea::sun:
        return read_cell(member(details, "cell"), roles_.sun) &&
               read_cat(member(details, "piece"), roles_.sunbather);
      case Idea::noodle: return read_noodles(details);
      case Idea::friends: return read_pair(details, roles_.friends);
    }
    return false;
  }

  /// An error if a piece that is no cat's shape unless it bends was not said to.
  Result<Riddle> finish() {
    for (int cat = 0; cat < static_cast<int>(riddle_.cats.size()); ++cat) {
      if (riddle_.cats[cat] == Shape::noodle && (noodles_ >> cat & 1) == 0) {
        return fail({"piece {} is a cat only if \"noodle\" lists it",
                     "{}番目のピースは、「noodle」に書いたときだけ使えます"},
                    cat + 1);
      }
    }
    riddle_.wishes = roles_.wishes();
    return riddle_;
  }

 private:
  bool read_cat(const Json& json, int& cat) const {
    cat = static_cast<int>(as_integer(json, 0, std::ssize(riddle_.cats) - 1).value_or(no_cat));
    return cat != no_cat;
  }

  bool read_cell(const Json& json, std::optional<Cell>& cell) const {
    if (!json.is_array() || json.size() != 2) return false;
    const auto read = [](const Json& number) {
      return static_cast<int>(as_integer(number, 0, grid_side).value_or(grid_side));
    };
    cell = Cell{read(json[0]), read(json[1])};
    return riddle_.room.contains(*cell);
  }

  bool read_pair(const Json& json, Roles::Pair& pair) const {
    return json.is_array() && json.size() == 2 && read_cat(json[0], pair[0]) &&
           read_cat(json[1], pair[1]) && pair[0] != pair[1];
  }

  bool read_toy(const Json& details) {
    if (!read_cell(member(details, "cell"), roles_.toy)) return false;
    riddle_.room -= Cells::only(*roles_.toy);
    const Json& playful = member(details, "piece");
    return playful.is_null() || read_cat(playful, roles_.playful);
  }

  bool read_sleeper(const Json& details) {
    if (!read_cat(member(details, "piece"), roles_.sleeper)) return false;
    Cells cells;
    for (const Json& json : member(details, "cells")) {
      std::optional<Cell> cell;
      if (!read_cell(json, cell)) return false;
      cells |= Cells::only(*cell);
    }
    if (!placement_covering(cells, riddle_.cats[roles_.sleeper])) return false;
    riddle_.lay(roles_.sleeper, cells);
    const Json& noisy = member(details, "noisy");
    return noisy.is_null() || (read_cat(noisy, roles_.noisy) && roles_.noisy != roles_.sleeper);
  }

  bool read_noodles(const Json& details) {
    for (const Json& json : details) {
      int cat = no_cat;
      if (!read_cat(json, cat) || !placement_covering(cells_of(riddle_.cats[cat]), Shape::noodle))
        return false;
      riddle_.cats[cat] = Shape::noodle;
      noodles_ |= 1U << cat;
    }
    return noodles_ != 0;
  }

  Riddle riddle_;
  Roles roles_;
  unsigned noodles_ = 0;  ///< A bit for each cat.
};

Text form_of(Idea idea) {
  switch (idea) {
    case Idea::toy:
    case Idea::sun:
      return {"a \"cell\" of the box as [x, y], and a \"piece\"",
              "箱のマス「cell」（[x, y]）とピースの番号「piece」"};
    case Idea::sleeper:
      return {
          "a \"piece\", the free \"cells\" that it lies on, and perhaps another, \"noisy\" piece",
          "ピースの番号「piece」、寝ているマス「cells」、必要なら別のピースの番号「noisy」"};
    case Idea::noodle:
      return {"a list of pieces, each a path of five cells",
              "5マスのひと続きのピースの番号のリスト"};
    default: return {"a list of two different pieces", "別々のピースの番号2つのリスト"};
  }
}

Result<Riddle> parse_ideas(const Json& file, const Problem& problem) {
  std::vector<Idea> listed;
  for (const Json& name : member(file, "ideas")) {
    const std::optional<Idea> idea = idea_with_id(to_lower(trim(as_string(name).value_or(""))));
    if (!idea)
      return fail({"there is no idea called {}", "{}というしかけはありません"},
                  excerpt(to_text(name)));
    listed.push_back(*idea);
  }
  Result<Riddle> plain = plain_riddle(problem);
  if (!plain) return plain.error();
  IdeaReader reader(*std::move(plain));
  // The noodle is first, since it decides a cat's shape.
  for (const Idea idea : {Idea::noodle, Idea::toy, Idea::sleeper, Idea::spare, Idea::rivals,
                          Idea::sun, Idea::friends}) {
    if (std::count(listed.begin(), listed.end(), idea) > 0 &&
        !reader.read(idea, member(file, id_of(idea)))) {
      return fail({"\"{}\" needs {}, as whole numbers; pieces count from 0",
                   "「{}」には{}が必要です。整数で書き、番号は0から数えます"},
                  id_of(idea), form_of(idea));
    }
  }
  return reader.finish();
}

}  // namespace

StageFile stage_file_of(const Stage& stage) {
  StageFile file{problem_of(stage), std::nullopt};
  if (!stage.ideas().empty()) file.riddle = riddle_of(stage);
  return file;
}

Json to_json(const Stage& stage) {
  const Problem problem = problem_of(stage);
  Json file = {{"version", stage.ideas().empty() ? plain_version : version_with_ideas},
               {"box", rows_of(problem.box)},
               {"pieces", Json::array()},
               {"flips", problem.flips},
               {"ideas", Json::array()},
               {"code", to_code(stage)}};
  for (const Region& piece : problem.pieces) file["pieces"].push_back(rows_of(piece));
  for (const Idea idea : stage.ideas()) {
    const std::string id(id_of(idea));
    file["ideas"].push_back(id);
    if (idea != Idea::spare) file[id] = details_of(idea, stage);
  }
  return file;
}

Result<StageFile> parse_stage_file(std::string_view text) {
  const Result<Json> file = parse_json(mend_json(text));
  if (!file) return file.error();
  const std::int64_t version = as_integer(member(*file, "version")).value_or(plain_version);
  if (version > version_with_ideas) {
    return fail({"the stage is of version {}, which needs a newer Tsumeru",
                 "バージョン{}のステージです。新しいTsumeruで開いてください"},
                version);
  }
  const bool has_list = member(*file, "ideas").is_array();
  if (version == version_with_ideas && !has_list) {
    return fail({"a stage of version 2 needs a list of its \"ideas\"",
                 "バージョン2のステージには「ideas」のリストが必要です"});
  }
  Result<Problem> problem = parse_problem(*file);
  if (!problem) return problem.error();
  if (!has_list || member(*file, "ideas").empty())
    return StageFile{*std::move(problem), std::nullopt};
  Result<Riddle> riddle = parse_ideas(*file, *problem);
  if (!riddle) return riddle.error();
  return StageFile{*std::move(problem), *std::move(riddle)};
}

}  // namespace tsumeru::pack
