#include <algorithm>

#include "pack/solver/solver.h"

namespace tsumeru::pack {
namespace {

constexpr int most_colours = 8;

std::optional<Message> area_obstacle(const Problem& problem) {
  std::size_t area = 0;
  for (const Region& piece : problem.pieces) area += piece.size();
  if (area != problem.box.size()) {
    const Text cells = area == 1 ? Text{"cell", "マス"} : Text{"cells", "マス"};
    return Message(
        {"the pieces have {} {} and the box has {}", "ピースは合わせて{}{}ですが、箱は{}マスです"},
        area, cells, problem.box.size());
  }
  const AreaSet fillable = fillable_areas(problem.pieces);
  for (const Region& room : rooms_of(problem.box)) {
    if (fillable[room.size()]) continue;
    return Message({"no pieces add up to the area of {} that is cut off at row {}, column {}",
                    "{1}行{2}列にある{0}マスの区画は、どのピースの組み合わせとも面積が合いません"},
                   room.size(), room.front().y + 1, room.front().x + 1);
  }
  return std::nullopt;
}

bool can_cover(const Region& box, const PieceKind& kind, Cell cell) {
  for (const Region& pose : kind.poses) {
    for (const Cell handle : pose) {
      const auto is_in_box = [&](Cell part) { return has_cell(box, part - handle + cell); };
      if (std::all_of(pose.begin(), pose.end(), is_in_box)) return true;
    }
  }
  return false;
}

std::optional<Message> fit_obstacle(const Region& box, const std::vector<PieceKind>& kinds) {
  for (const PieceKind& kind : kinds) {
    const auto covers = [&](Cell cell) { return can_cover(box, kind, cell); };
    if (std::any_of(box.begin(), box.end(), covers)) continue;
    return Message({"piece {} fits nowhere in the box", "{}番目のピースは箱のどこにも入りません"},
                   kind.pieces.front() + 1);
  }
  for (const Cell cell : box) {
    const auto covers = [&](const PieceKind& kind) { return can_cover(box, kind, cell); };
    if (std::any_of(kinds.begin(), kinds.end(), covers)) continue;
    return Message(
        {"no piece can cover row {}, column {}", "{}行{}列を埋められるピースがありません"},
        cell.y + 1, cell.x + 1);
  }
  return std::nullopt;
}

/// Stripes of several colours in turn. Two colours on a diagonal make a chessboard.
struct Stripes {
  Cell direction;
  int colours;

  /// How many of the region's cells have each colour.
  std::array<int, most_colours> tally(const Region& region) const {
    std::array<int, most_colours> cells{};
    for (const Cell cell : region) {
      const int stripe = cell.x * direction.x + cell.y * direction.y;
      ++cells[(stripe % colours + colours) % colours];
    }
    return cells;
  }
};

/// Moving a piece only renames its colours, so wherever it lies, the cells that it covers of one
/// colour number one of its own tallies. Some choice of those must add up to the box's.
bool can_balance(const Region& box, const std::vector<PieceKind>& kinds, Stripes stripes) {
  AreaSet totals = 1;
  for (const PieceKind& kind : kinds) {
    AreaSet covered;
    for (const Region& pose : kind.poses) {
      const auto tally = stripes.tally(pose);
      for (int colour = 0; colour < stripes.colours; ++colour) covered[tally[colour]] = true;
    }
    for (int copy = 0; copy < kind.copies(); ++copy) {
      AreaSet next;
      for (int cells = 0; cells <= kind.area(); ++cells) {
        if (covered[cells]) next |= totals << cells;
      }
      totals = next;
    }
  }
  const auto needed = stripes.tally(box);
  return std::all_of(needed.begin(), needed.begin() + stripes.colours,
                     [&totals](int cells) { return totals[cells]; });
}

std::optional<Message> colour_obstacle(const Region& box, const std::vector<PieceKind>& kinds) {
  for (int colours = 2; colours <= most_colours; ++colours) {
    for (const Cell direction : {Cell{1, 1}, Cell{1, -1}, Cell{1, 0}, Cell{0, 1}}) {
      if (can_balance(box, kinds, {direction, colours})) continue;
      constexpr Text diagonals{"diagonals", "斜めの列"};
      constexpr Text columns{"columns", "縦の列"};
      constexpr Text rows{"rows", "横の列"};
      return Message({"with the box's {} painted in {} colours by turns, the pieces cannot cover "
                      "the right number of cells of each",
                      "箱の{}を{}色で順に塗ると、ピースが覆うマスの数が色ごとに合いません"},
                     direction.x == 0 ? rows : (direction.y == 0 ? columns : diagonals), colours);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Message> find_obstacle(const Problem& problem) {
  if (auto obstacle = area_obstacle(problem)) return obstacle;
  const std::vector<PieceKind> kinds = kinds_of(problem);
  if (auto obstacle = fit_obstacle(problem.box, kinds)) return obstacle;
  return colour_obstacle(problem.box, kinds);
}

}  // namespace tsumeru::pack
