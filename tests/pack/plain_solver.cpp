#include "pack/plain_solver.h"

#include <algorithm>
#include <array>

namespace tsumeru::pack {
namespace {

Figure anchored(Figure figure) {
  std::sort(figure.begin(), figure.end(),
            [](Cell a, Cell b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); });
  const Cell first = figure.front();
  for (Cell& cell : figure) cell = cell - first;
  return figure;
}

class PlainSolver {
 public:
  explicit PlainSolver(const Puzzle& puzzle) : box_(puzzle.box) {
    for (const Cell cell : box_) is_empty(cell) = true;
    for (const Figure& piece : puzzle.pieces) {
      const std::vector<Figure> poses = plain_poses(piece, puzzle.flips);
      const auto twin = std::find_if(piles_.begin(), piles_.end(), [&](const Pile& pile) {
        return std::count(poses.begin(), poses.end(), pile.poses.front()) > 0;
      });
      ++(twin == piles_.end() ? piles_.emplace_back(Pile{poses}) : *twin).left;
    }
  }

  PlainResult solve() {
    search();
    return result_;
  }

 private:
  struct Pile {
    std::vector<Figure> poses;
    int left = 0;
  };

  static constexpr int margin = longest_box_side;

  bool& is_empty(Cell cell) { return empty_.at(cell.y).at(cell.x + margin); }

  void search() {
    const auto first = std::find_if(box_.begin(), box_.end(), [&](Cell c) { return is_empty(c); });
    if (first == box_.end()) {
      const auto is_used_up = [](const Pile& pile) { return pile.left == 0; };
      if (std::all_of(piles_.begin(), piles_.end(), is_used_up)) ++result_.solutions;
      return;
    }
    for (Pile& pile : piles_) {
      if (pile.left == 0) continue;
      --pile.left;
      for (const Figure& pose : pile.poses) try_pose(pose, *first);
      ++pile.left;
    }
  }

  void try_pose(const Figure& pose, Cell at) {
    for (const Cell cell : pose) {
      if (!is_empty(at + cell)) return;
    }
    const std::uint64_t solutions_before = result_.solutions;
    for (const Cell cell : pose) is_empty(at + cell) = false;
    search();
    for (const Cell cell : pose) is_empty(at + cell) = true;
    if (result_.solutions == solutions_before) ++result_.wrong_turns;
  }

  Figure box_;
  std::array<std::array<bool, 3 * margin>, 2 * margin> empty_{};
  std::vector<Pile> piles_;
  PlainResult result_;
};

}  // namespace

PlainResult solve_plainly(const Puzzle& puzzle) { return PlainSolver(puzzle).solve(); }

std::vector<Figure> plain_poses(Figure piece, bool flips) {
  std::vector<Figure> poses;
  for (int step = 1; step <= (flips ? 8 : 4); ++step) {
    const Figure pose = anchored(piece);
    if (std::count(poses.begin(), poses.end(), pose) == 0) poses.push_back(pose);
    for (Cell& cell : piece) cell = step == 4 ? Cell{-cell.x, cell.y} : Cell{-cell.y, cell.x};
  }
  return poses;
}

Figure drawn(const std::string& picture) {
  Figure figure;
  Cell cell;
  for (const char mark : picture) {
    if (mark == '#') figure.push_back(cell);
    cell = mark == '/' ? Cell{0, cell.y + 1} : cell + Cell{1, 0};
  }
  return figure;
}

}  // namespace tsumeru::pack
