#include "pack/solver/counter.h"

#include <span>

#include "pack/solver/opening.h"
#include "pack/solver/route.h"

namespace tsumeru::pack {
namespace {

/// Counts forward, one piece at a time: a layer of positions with the ways to reach each gives the
/// next layer, in which equal positions are merged. When a layer outgrows its room, the part made
/// so far is followed to the end first and the rest waits on a stack. So with room to spare this is
/// dynamic programming, and with none it is depth-first search.
template <int Words>
class LayerCounter final : public TilingCounter {
 public:
  LayerCounter(const Layout& layout, std::size_t memory)
      : LayerCounter(std::make_shared<Route<Words>>(layout), layout.puzzle.pieces.size(),
                     layout.is_varied(), memory) {
    const bool has_opening = is_varied_ && pieces_ > 1;
    if (has_opening) {
      batch_ = opening_of(layout, route_->first_scan());
    } else {
      batch_ = {{route_->first_scan().start(), 1}};
    }
    next_ = {.pieces_left = has_opening ? pieces_ - 1 : pieces_, .work = 1};
    merge_batch(batch_.size());
    finish_layer();
  }

  LayerCounter(std::shared_ptr<const Route<Words>> route, int pieces, bool is_varied,
               std::size_t memory)
      : route_(std::move(route)),
        pieces_(pieces),
        is_varied_(is_varied),
        memory_(memory),
        most_moves_(route_->first_scan().groups().size() * 64),
        table_room_(memory / 3 / TallyTable<Words>::bytes_per_tally),
        stack_room_(memory / 3 * 2 / sizeof(Tally<Words>)),
        table_(table_room_ + 2 * most_moves_) {
    // Pages that are never touched cost nothing, and the stack never has to move.
    stack_.reserve(stack_room_ + 2 * most_moves_ * pieces_);
  }

  bool run(std::int64_t nodes) override {
    const std::int64_t last_node = nodes_ + nodes;
    while (!layers_.empty() && nodes_ < last_node) {
      expand_batch();
      if (layers_.back().size == 0 || table_.tallies().size() >= layer_room_) finish_layer();
    }
    return layers_.empty();
  }

  const BigCount& count() const override { return count_; }

  double progress() const override {
    if (layers_.empty()) return 1;
    if (!has_split_) return 1 - static_cast<double>(layers_.back().pieces_left) / pieces_;
    double work_left = next_.work;
    for (const Layer& layer : layers_) work_left += layer.work;
    return std::max(1 - work_left, 0.0);
  }

  bool is_worth_sharing() const override { return has_split_; }

  std::vector<std::unique_ptr<TilingCounter>> share(int shares) override {
    finish_layer();
    table_ = TallyTable<Words>(0);
    std::vector<std::unique_ptr<TilingCounter>> counters;
    for (int index = 0; index < shares; ++index) {
      auto counter = std::make_unique<LayerCounter>(route_, pieces_, is_varied_, memory_ / shares);
      counter->take_share(*this, index, shares);
      counters.push_back(std::move(counter));
    }
    layers_.clear();
    stack_ = std::vector<Tally<Words>>();
    return counters;
  }

 private:
  /// A stretch of the stack.
  struct Layer {
    std::size_t size = 0;
    int pieces_left = 0;
    double work = 0;  ///< As a fraction of the whole count, for `progress`.
  };

  static constexpr std::size_t positions_per_batch = 128;
  /// A layer this small stays in the processor's cache.
  static constexpr std::size_t first_varied_room = 8192;

  /// Moves are made, sifted and merged a batch at a time, so that the loops need not branch on
  /// what they find.
  void expand_batch() {
    Layer& layer = layers_.back();
    // Each move may add a tally and a carry, and only the last position's may overrun the memory.
    const std::size_t room = std::min(spare_stack(), table_room_) - table_.tallies().size();
    const std::size_t taken =
        std::min({layer.size, positions_per_batch, room / (2 * most_moves_) + 1});
    if (batch_.size() < taken * most_moves_) batch_.resize(taken * most_moves_);

    const Scan<Words>& scan = route_->scan_for(layer.pieces_left);
    const std::span<const Tally<Words>> parents(&*(stack_.end() - taken), taken);
    Tally<Words>* child = batch_.data();
    if (route_->walk()) {
      for (const Tally<Words>& parent : parents) {
        route_->walk()->for_each_child(parent.position, [&](const Position<Words>& position) {
          if (!scan.floor().has_lone_cell(position.empty)) *child++ = {position, parent.ways};
        });
      }
    } else {
      for (const PoseGroup<Words>& group : scan.groups()) {
        child = add_children(scan.floor(), group, parents, child);
      }
    }
    merge_batch(child - batch_.data());

    const double work = layer.work * taken / layer.size;
    next_.work += work;
    layer.work -= work;
    layer.size -= taken;
    stack_.resize(stack_.size() - taken);
    nodes_ += taken;
  }

  /// Writes the positions that the group's moves lead to, and returns their end. The floor is a
  /// copy so that it can stay in registers.
  static Tally<Words>* add_children(const Floor<Words> floor, const PoseGroup<Words>& group,
                                    std::span<const Tally<Words>> parents, Tally<Words>* child) {
    std::array<PoseSet, positions_per_batch> all_moves;
    for (std::size_t index = 0; index < parents.size(); ++index) {
      const Position<Words>& position = parents[index].position;
      all_moves[index] = group.moves(position, position.empty.first());
    }
    const Pose<Words>* poses = group.poses.data();
    for (std::size_t index = 0; index < parents.size(); ++index) {
      const Tally<Words> parent = parents[index];
      const int cell = parent.position.empty.first();
      for (PoseSet moves = all_moves[index]; moves != 0; moves &= moves - 1) {
        const Position<Words> position =
            poses[std::countr_zero(moves)].laid_in(parent.position, cell);
        *child = {position, parent.ways};
        child += floor.has_lone_cell(position.empty) ? 0 : 1;
      }
    }
    return child;
  }

  /// Most positions have no move at all, and finding that out is cheaper than merging them.
  void merge_batch(std::size_t size) {
    const std::span<Tally<Words>> batch(batch_.data(), size);
    if (route_->turns_at(next_.pieces_left)) {
      for (Tally<Words>& tally : batch) tally.position.empty = route_->turned(tally.position.empty);
    }
    const std::vector<PoseGroup<Words>>& groups = route_->scan_for(next_.pieces_left).groups();
    moves_.assign(size, 0);
    for (const PoseGroup<Words>& group : groups) {
      PoseSet* moves = moves_.data();
      for (const Tally<Words>& tally : batch) {
        *moves++ |= group.moves(tally.position, tally.position.empty.first());
      }
    }
    Tally<Words>* kept = batch.data();
    for (std::size_t index = 0; index < size; ++index) {
      *kept = batch[index];
      kept += moves_[index] != 0 ? 1 : 0;
    }
    table_.add_all(batch.data(), kept - batch.data());
  }

  /// Puts the table on the stack as the layer to expand next.
  void finish_layer() {
    if (!layers_.empty() && layers_.back().size == 0) layers_.pop_back();
    has_split_ = has_split_ || !layers_.empty();
    const std::vector<Tally<Words>>& tallies = table_.tallies();
    if (next_.pieces_left == 1) {
      // Each of these has a move, and the areas agree, so that move fills the box.
      for (const Tally<Words>& tally : tallies) count_.add(tally.ways, tally.limb());
    } else if (!tallies.empty()) {
      next_.size = tallies.size();
      layers_.push_back(next_);
      stack_.insert(stack_.end(), tallies.begin(), tallies.end());
    }
    table_.clear();
    start_layer();
  }

  std::size_t spare_stack() const { return stack_room_ - std::min(stack_room_, stack_.size()); }

  void start_layer() {
    if (layers_.empty()) return;
    next_ = {.pieces_left = layers_.back().pieces_left - 1};
    layer_room_ = std::min(table_room_, spare_stack());
    if (has_split_) {
      // Each waiting layer leaves room for those that will be put on top of it.
      layer_room_ = std::min(layer_room_, spare_stack() / 4);
    }
    if (is_varied_) {
      // Larger layers merge more but miss the cache, which only pays in a long count.
      layer_room_ = std::min<std::size_t>(layer_room_, first_varied_room + nodes_ / 256);
    }
  }

  /// Takes every so-many positions of each layer, since neighbours are about equally hard.
  void take_share(const LayerCounter& whole, int index, int shares) {
    std::size_t layer_end = 0;
    std::size_t position = index;
    for (Layer layer : whole.layers_) {
      layer_end += layer.size;
      const std::size_t size_before = stack_.size();
      for (; position < layer_end; position += shares) stack_.push_back(whole.stack_[position]);
      layer.size = stack_.size() - size_before;
      if (layer.size > 0) layers_.push_back(layer);
    }
    has_split_ = true;
    start_layer();
  }

  std::shared_ptr<const Route<Words>> route_;
  int pieces_;
  bool is_varied_;
  std::size_t memory_;      ///< Bytes.
  std::size_t most_moves_;  ///< From one position.
  std::size_t table_room_;  ///< Tallies, as are the other rooms.
  std::size_t stack_room_;
  std::size_t layer_room_ = 0;

  std::vector<Tally<Words>> stack_;
  std::vector<Layer> layers_;
  std::vector<Tally<Words>> batch_;
  std::vector<PoseSet> moves_;  ///< For each position of the batch.
  TallyTable<Words> table_;
  Layer next_;  ///< The layer that is growing in the table.
  bool has_split_ = false;
  std::int64_t nodes_ = 0;
  BigCount count_;
};

}  // namespace

std::unique_ptr<TilingCounter> TilingCounter::make(const Puzzle& puzzle, std::size_t memory) {
  return make_for<TilingCounter, LayerCounter>(Layout(puzzle), memory);
}

}  // namespace tsumeru::pack
