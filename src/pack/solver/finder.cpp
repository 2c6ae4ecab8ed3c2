#include "pack/solver/finder.h"

#include "base/random.h"
#include "pack/solver/scan.h"

namespace tsumeru::pack {
namespace {

/// Depth-first search that tries the snuggest move first. That keeps the edge smooth and uses up
/// the awkward pieces early. One bad early move can hide a vast dead end, so it starts again now
/// and then with ties broken differently; each attempt is longer, so one of them finishes.
template <int Words>
class SnugFinder final : public TilingFinder {
 public:
  explicit SnugFinder(const Layout& layout) : layout_(layout), scan_(layout) { start_attempt(); }

  bool run(std::int64_t nodes) override {
    for (; nodes > 0 && !is_finished(); --nodes) {
      if (--attempt_nodes_left_ < 0) start_attempt();
      advance();
    }
    return is_finished();
  }

  std::optional<Tiling> tiling() const override {
    if (path_.empty()) return std::nullopt;
    Tiling tiling(layout_.puzzle.pieces.size());
    std::vector<int> used(layout_.kinds.size());
    for (std::size_t depth = 1; depth < path_.size(); ++depth) {
      const int kind = path_[depth].kind;
      const Bits<Words> cells = path_[depth - 1].position.empty - path_[depth].position.empty;
      Figure& piece = tiling[layout_.kinds[kind].pieces[used[kind]++]];
      for (std::size_t index = 0; index < layout_.original_cells.size(); ++index) {
        if (cells.has(index)) piece.push_back(layout_.original_cells[index]);
      }
      sort_cells(piece);
    }
    return tiling;
  }

  double progress() const override {
    return static_cast<double>(most_placed_) / layout_.puzzle.pieces.size();
  }

 private:
  struct Move {
    const typename Scan<Words>::Pose* pose;
    int merit;
  };

  struct Step {
    Position<Words> position;
    int kind;                ///< Of the piece that led here.
    std::size_t first_move;  ///< In `untried_`.
  };

  static constexpr std::size_t most_dead_ends = (std::size_t{128} << 20) / sizeof(Position<Words>);
  static constexpr int merit_per_edge = 16;
  static constexpr int merit_noise = 24;

  bool is_finished() const { return path_.empty() || path_.back().position.empty.empty(); }

  void start_attempt() {
    attempt_nodes_ += attempt_nodes_ / 4;
    attempt_nodes_left_ = attempt_nodes_;
    const auto wanted = std::min<std::uint64_t>(2 * attempt_nodes_, most_dead_ends);
    if (std::bit_floor(wanted) > dead_ends_.size()) {
      dead_ends_ = std::vector<Position<Words>>();
      dead_ends_.resize(std::bit_floor(wanted));
    }
    path_.clear();
    untried_.clear();
    enter(scan_.start(), 0);
  }

  void advance() {
    const Step& step = path_.back();
    if (untried_.size() == step.first_move) {
      dead_end_slot(step.position) = step.position;
      path_.pop_back();
      return;
    }
    const auto& pose = *untried_.back().pose;
    untried_.pop_back();
    const Position<Words> next = scan_.after(step.position, pose, step.position.empty.first());
    if (next.empty.empty() ||
        (!(dead_end_slot(next) == next) && scan_.has_fillable_rooms(next.empty))) {
      enter(next, pose.kind);
    }
  }

  void enter(const Position<Words>& position, int kind) {
    most_placed_ = std::max(most_placed_, path_.size());
    path_.push_back({position, kind, untried_.size()});
    if (position.empty.empty()) return;
    const int cell = position.empty.first();
    for (const auto& group : scan_.groups()) {
      for (auto moves = scan_.moves(group, position, cell); moves != 0; moves &= moves - 1) {
        consider(group.poses[std::countr_zero(moves)], position, cell);
      }
    }
  }

  /// Keeps the step's moves in order, with the best last.
  void consider(const typename Scan<Words>::Pose& pose, const Position<Words>& position, int cell) {
    const Bits<Words> cells = pose.cells << cell;
    if (scan_.has_lone_cell(position.empty - cells)) return;
    int touching_edges = 0;
    for (const Bits<Words>& beside_empty : scan_.beside(position.empty)) {
      touching_edges += (cells - beside_empty).size();
    }
    const Move move{&pose, touching_edges * merit_per_edge + random_.below(merit_noise)};
    const auto is_worse = [](const Move& a, const Move& b) { return a.merit < b.merit; };
    const auto first = untried_.begin() + path_.back().first_move;
    untried_.insert(std::upper_bound(first, untried_.end(), move, is_worse), move);
  }

  Position<Words>& dead_end_slot(const Position<Words>& position) {
    return dead_ends_[(position.hash() >> 32) * dead_ends_.size() >> 32];
  }

  Layout layout_;
  Scan<Words> scan_;
  Random random_;
  std::vector<Step> path_;
  std::vector<Move> untried_;
  std::vector<Position<Words>> dead_ends_;  ///< A cache: a new one replaces what was in its slot.
  std::int64_t attempt_nodes_ = 4096;
  std::int64_t attempt_nodes_left_ = 0;
  std::size_t most_placed_ = 0;
};

}  // namespace

std::unique_ptr<TilingFinder> TilingFinder::make(const Puzzle& puzzle) {
  return make_for<TilingFinder, SnugFinder>(Layout(puzzle));
}

}  // namespace tsumeru::pack
