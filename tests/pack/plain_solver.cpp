#include "pack/plain_solver.h"

#include <algorithm>
#include <array>
#include <set>

namespace tsumeru::pack {
namespace {

Region anchored(Region region) {
  std::sort(region.begin(), region.end(),
            [](Cell a, Cell b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); });
  const Cell first = region.front();
  for (Cell& cell : region) cell = cell - first;
  return region;
}

class PlainSolver {
 public:
  explicit PlainSolver(const Problem& problem) : box_(problem.box) {
    for (const Cell cell : box_) is_empty(cell) = true;
    for (const Region& piece : problem.pieces) {
      const std::vector<Region> poses = plain_poses(piece, problem.flips);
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
    std::vector<Region> poses;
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
      for (const Region& pose : pile.poses) try_pose(pose, *first);
      ++pile.left;
    }
  }

  void try_pose(const Region& pose, Cell at) {
    for (const Cell cell : pose) {
      if (!is_empty(at + cell)) return;
    }
    const std::uint64_t solutions_before = result_.solutions;
    for (const Cell cell : pose) is_empty(at + cell) = false;
    search();
    for (const Cell cell : pose) is_empty(at + cell) = true;
    if (result_.solutions == solutions_before) ++result_.wrong_turns;
  }

  Region box_;
  std::array<std::array<bool, 3 * margin>, 2 * margin> empty_{};
  std::vector<Pile> piles_;
  PlainResult result_;
};

}  // namespace

PlainResult solve_plainly(const Problem& problem) { return PlainSolver(problem).solve(); }

std::vector<Region> plain_poses(Region piece, bool flips) {
  std::vector<Region> poses;
  for (int step = 1; step <= (flips ? 8 : 4); ++step) {
    const Region pose = anchored(piece);
    if (std::count(poses.begin(), poses.end(), pose) == 0) poses.push_back(pose);
    for (Cell& cell : piece) cell = step == 4 ? Cell{-cell.x, cell.y} : Cell{-cell.y, cell.x};
  }
  return poses;
}

Region drawn(const std::string& picture) {
  Region region;
  Cell cell;
  for (const char mark : picture) {
    if (mark == '#') region.push_back(cell);
    cell = mark == '/' ? Cell{0, cell.y + 1} : cell + Cell{1, 0};
  }
  return region;
}

namespace {

bool are_beside(Cell a, Cell b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y) == 1; }

void add_paths(Cells path, Cell end, Cells room, std::set<std::uint64_t>& places) {
  if (path.size() == noodle_length) {
    places.insert(path.bits());
    return;
  }
  for (const Cell next : room - path) {
    if (are_beside(end, next)) add_paths(path | Cells::only(next), next, room, places);
  }
}

std::set<std::uint64_t> plain_places(Shape shape, Cells room) {
  std::set<std::uint64_t> places;
  if (shape == Shape::noodle) {
    for (const Cell head : room) add_paths(Cells::only(head), head, room, places);
    return places;
  }
  Region piece;
  for (const Cell cell : cells_of(shape)) piece.push_back(cell);
  for (const Region& pose : plain_poses(piece, false)) {
    for (const Cell first : room) {
      Cells cells;
      for (const Cell cell : pose) cells |= Cells::only(first + cell) & room;
      if (cells.size() == std::ssize(pose)) places.insert(cells.bits());
    }
  }
  return places;
}

bool is_content(const Wish& wish, const Layout& layout) {
  if (wish.idea == Idea::sun) return layout[wish.cat].contains(wish.spot);
  bool touches = false;
  for (const Cell own : layout[wish.cat]) {
    for (const Cell other : wish.idea == Idea::toy ? wish.spot : layout[wish.other]) {
      touches = touches || are_beside(own, other);
    }
  }
  return touches == (wish.idea == Idea::toy || wish.idea == Idea::friends);
}

class PlainRiddleSolver {
 public:
  explicit PlainRiddleSolver(const Riddle& riddle) : riddle_(riddle), layout_(riddle.layout) {
    for (int cat = 0; cat < std::ssize(riddle.cats); ++cat) {
      if (!layout_[cat].empty()) continue;
      for (const std::uint64_t place : plain_places(riddle.cats[cat], riddle.room)) {
        starting_at_[std::countr_zero(place)].emplace_back(cat, place);
      }
    }
    fill(riddle.room.bits());
  }

  int count() const { return static_cast<int>(solutions_.size()); }

 private:
  void fill(std::uint64_t room) {
    if (room == 0) return note_solution();
    for (const auto& [cat, place] : starting_at_[std::countr_zero(room)]) {
      if ((place & ~room) != 0 || !layout_[cat].empty()) continue;
      layout_[cat] = Cells(place);
      fill(room & ~place);
      layout_[cat] = {};
    }
  }

  /// A cat with no wish is known only by its shape.
  void note_solution() {
    std::set<std::pair<int, std::uint64_t>> solution;
    for (int cat = 0; cat < std::ssize(riddle_.cats); ++cat) {
      if (layout_[cat].empty() && !riddle_.has_spare) return;
      int identity = most_cats + index_of(riddle_.cats[cat]);
      for (const Wish& wish : riddle_.wishes) {
        if (!is_content(wish, layout_)) return;
        if (wish.involves(cat)) identity = cat;
      }
      if (!layout_[cat].empty()) solution.emplace(identity, layout_[cat].bits());
    }
    solutions_.insert(solution);
  }

  Riddle riddle_;
  Layout layout_;
  std::array<std::vector<std::pair<int, std::uint64_t>>, 64> starting_at_;
  std::set<std::set<std::pair<int, std::uint64_t>>> solutions_;
};

}  // namespace

int count_plainly(const Riddle& riddle) { return PlainRiddleSolver(riddle).count(); }

}  // namespace tsumeru::pack
