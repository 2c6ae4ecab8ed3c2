#include <algorithm>
#include <bit>
#include <boost/multiprecision/cpp_int.hpp>
#include <span>

#include "pack/solver/sweep.h"

namespace tsumeru::pack {
namespace {

/// A number of tilings. A tiling is known by which of the box's inner edges it cuts, and there are
/// at most 480 of those, so 512 bits are enough.
using BigCount = boost::multiprecision::uint512_t;

/// A position and the number of ways to reach it.
///
/// A number past 64 bits is split over several of these, one for each limb. The limb's index rides
/// in the spare top bits of the stock, so such numbers cost nothing until they occur.
template <int Words>
struct Subtotal {
  static constexpr Stock next_limb = Stock{1} << stock_bits;

  Position<Words> position;
  std::uint64_t ways = 0;

  int limb() const { return static_cast<int>(position.stock / next_limb); }
};

/// Collects subtotals, and adds up those of the same position.
template <int Words>
class SubtotalTable {
 public:
  /// At worst, with the index at its emptiest and while it is rebuilt.
  static constexpr std::size_t bytes_per_subtotal =
      sizeof(Subtotal<Words>) + 8 * sizeof(std::uint32_t);

  explicit SubtotalTable(std::size_t capacity) { subtotals_.reserve(capacity); }

  const std::vector<Subtotal<Words>>& subtotals() const { return subtotals_; }

  void add_all(const Subtotal<Words>* first, std::size_t count) {
    // Each may bring a carry with it.
    if ((subtotals_.size() + 2 * count) * slots_per_subtotal > slots_.size()) {
      grow(subtotals_.size() + 2 * count);
    }
    for (std::size_t index = 0; index < count; ++index) {
      __builtin_prefetch(&slots_[first[index].position.hash() >> hash_shift_]);
    }
    for (std::size_t index = 0; index < count; ++index) add(first[index]);
  }

  void clear() {
    // Slots that point below the first number in use are free, so there is nothing to erase.
    first_number_ += subtotals_.size();
    subtotals_.clear();
    if (first_number_ > UINT32_MAX / 2) grow(0);
  }

 private:
  static constexpr std::size_t slots_per_subtotal = 4;

  /// The slot that holds the position's number, or else the free one where it belongs.
  std::uint32_t& slot_for(const Position<Words>& position) {
    std::size_t slot = position.hash() >> hash_shift_;
    while (slots_[slot] >= first_number_ &&
           !(subtotals_[slots_[slot] - first_number_].position == position)) {
      slot = (slot + 1) & (slots_.size() - 1);
    }
    return slots_[slot];
  }

  void add(Subtotal<Words> subtotal) {
    while (true) {
      std::uint32_t& number = slot_for(subtotal.position);
      if (number < first_number_) {
        number = first_number_ + subtotals_.size();
        subtotals_.push_back(subtotal);
        return;
      }
      std::uint64_t& ways = subtotals_[number - first_number_].ways;
      ways += subtotal.ways;
      if (ways >= subtotal.ways) return;
      subtotal.position.stock += Subtotal<Words>::next_limb;
      subtotal.ways = 1;
    }
  }

  void grow(std::size_t subtotals) {
    const std::size_t size =
        std::bit_ceil(std::max<std::size_t>(subtotals * slots_per_subtotal, 1024));
    slots_ = std::vector<std::uint32_t>();
    slots_.resize(size);
    hash_shift_ = 64 - std::countr_zero(size);
    first_number_ = 1;
    std::uint32_t number = first_number_;
    for (const Subtotal<Words>& subtotal : subtotals_) slot_for(subtotal.position) = number++;
  }

  std::vector<Subtotal<Words>> subtotals_;
  std::vector<std::uint32_t> slots_;  ///< Open addressing.
  std::uint32_t first_number_ = 1;    ///< What a slot holds to mean `subtotals_[0]`.
  int hash_shift_ = 0;
};

/// Room for values that are written before they are read. Unlike a vector's, its pages cost nothing
/// until then.
template <class Value>
class Scratch {
 public:
  explicit Scratch(std::size_t size) : bytes_(new std::byte[size * sizeof(Value)]) {}
  Value* data() const { return reinterpret_cast<Value*>(bytes_.get()); }

 private:
  std::unique_ptr<std::byte[]> bytes_;
};

/// Of the board's images, the one that is filled soonest, so that the search meets the obstacle
/// early.
template <int Words>
Bits<Words> earliest_image(const Bits<Words>& empty, const ScanPlan& plan,
                           const std::vector<Symmetry>& symmetries) {
  Bits<Words> earliest = empty;
  for (const Symmetry symmetry : symmetries) {
    Bits<Words> image;
    for (const Cell cell : plan.problem.box) {
      if (!empty.has(plan.index_of(cell))) continue;
      image.set(plan.index_of(symmetry.apply(cell, plan.size)));
    }
    const Bits<Words> difference = (image - earliest) | (earliest - image);
    if (!difference.empty() && earliest.has(difference.first())) earliest = image;
  }
  return earliest;
}

/// A count of varied pieces opens by placing the piece with the fewest places, once for each place
/// that the box's symmetries cannot turn into an earlier one. This gives positions whose tilings
/// are together as many as the problem's. Equal ones are not yet added up.
template <int Words>
std::vector<Subtotal<Words>> opening_of(const ScanPlan& plan, const Scan<Words>& scan) {
  assert(plan.is_varied());
  std::array<int, stock_bits> places{};  // By the kind's lowest bit in the stock.
  scan.for_each_placement([&](const Pose<Words>& pose) { ++places[std::countr_zero(pose.unit)]; });
  Stock fussiest = 0;
  int fewest_places = INT32_MAX;
  for (std::size_t kind = 0; kind < plan.kinds.size(); ++kind) {
    const Stock unit = plan.stock_units[kind];
    if (plan.kinds[kind].copies() == 1 && places[std::countr_zero(unit)] < fewest_places) {
      fussiest = unit;
      fewest_places = places[std::countr_zero(unit)];
    }
  }
  const std::vector<Symmetry> symmetries = plan.symmetries();
  std::vector<Subtotal<Words>> opening;
  scan.for_each_placement([&](const Pose<Words>& placement) {
    if (placement.unit != fussiest) return;
    const Position<Words> place = placement.laid_in(scan.start(), 0);
    opening.push_back({{earliest_image(place.empty, plan, symmetries), place.stock}, 1});
  });
  return opening;
}

/// Counts forward, one piece at a time: a layer of positions with the ways to reach each gives the
/// next layer, in which equal positions are merged. When a layer outgrows its room, the part made
/// so far is followed to the end first and the rest waits on a stack. So with room to spare this is
/// dynamic programming, and with none it is depth-first search.
template <int Words>
class LayerCounter final : public TilingCounter {
 public:
  LayerCounter(const ScanPlan& plan, std::size_t memory)
      : LayerCounter(std::make_shared<Sweep<Words>>(plan), plan.problem.pieces.size(),
                     plan.is_varied(), memory) {
    const bool has_opening = is_varied_ && pieces_ > 1;
    std::vector<Subtotal<Words>> first(1, {sweep_->first_scan().start(), 1});
    if (has_opening) first = opening_of(plan, sweep_->first_scan());
    next_ = {.pieces_left = has_opening ? pieces_ - 1 : pieces_, .work = 1};
    merge_batch(first);
    finish_layer();
  }

  LayerCounter(std::shared_ptr<const Sweep<Words>> sweep, int pieces, bool is_varied,
               std::size_t memory)
      : sweep_(std::move(sweep)),
        pieces_(pieces),
        is_varied_(is_varied),
        memory_(memory),
        most_moves_(sweep_->first_scan().groups().size() * 64),
        table_room_(memory / 3 / SubtotalTable<Words>::bytes_per_subtotal),
        stack_room_(memory / 3 * 2 / sizeof(Subtotal<Words>)),
        batch_(positions_per_batch * most_moves_),
        table_(table_room_ + 2 * most_moves_) {
    // Pages that are never touched cost nothing, and the stack never has to move.
    stack_.reserve(stack_room_ + 2 * most_moves_ * pieces_);
  }

  bool run(std::int64_t nodes) override {
    const std::int64_t last_node = nodes_ + nodes;
    while (!layers_.empty() && nodes_ < last_node) {
      expand_batch();
      if (layers_.back().size == 0 || table_.subtotals().size() >= layer_room_) finish_layer();
    }
    return layers_.empty();
  }

  std::string count() const override {
    BigCount total = count_;
    for (const auto& share : shares_) total += share->count_;
    return total.str();
  }

  double progress() const override {
    if (layers_.empty()) return 1;
    if (!has_split_) return 1 - static_cast<double>(layers_.back().pieces_left) / pieces_;
    double work_left = next_.work;
    for (const Layer& layer : layers_) work_left += layer.work;
    return std::max(1 - work_left, 0.0);
  }

  bool is_worth_sharing() const override { return has_split_; }

  std::vector<TilingCounter*> share(int shares) override {
    assert(shares_.empty() && shares > 0 && shares <= most_shares);
    finish_layer();
    table_ = SubtotalTable<Words>(0);
    std::vector<TilingCounter*> counters;
    for (int index = 0; index < shares; ++index) {
      shares_.push_back(
          std::make_unique<LayerCounter>(sweep_, pieces_, is_varied_, memory_ / shares));
      shares_.back()->take_share(*this, index, shares);
      counters.push_back(shares_.back().get());
    }
    layers_.clear();
    stack_ = std::vector<Subtotal<Words>>();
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
  /// A short count would spend longer on getting fresh pages than a larger layer could save.
  static constexpr std::size_t first_varied_room = 1024;
  /// A layer this small stays in the processor's cache.
  static constexpr std::size_t most_cached_room = 8192;

  /// Moves are made, sifted and merged a batch at a time, so that the loops need not branch on
  /// what they find.
  void expand_batch() {
    Layer& layer = layers_.back();
    // Each move may add a subtotal and a carry, and only the last position's may overrun the
    // memory.
    const std::size_t room = std::min(spare_stack(), table_room_) - table_.subtotals().size();
    const std::size_t taken =
        std::min({layer.size, positions_per_batch, room / (2 * most_moves_) + 1});

    const Scan<Words>& scan = sweep_->scan_for(layer.pieces_left);
    const std::span<const Subtotal<Words>> parents(&*(stack_.end() - taken), taken);
    Subtotal<Words>* child = batch_.data();
    if (sweep_->walk()) {
      for (const Subtotal<Words>& parent : parents) {
        sweep_->walk()->for_each_child(parent.position, [&](const Position<Words>& position) {
          if (!scan.floor().has_lone_cell(position.empty)) *child++ = {position, parent.ways};
        });
      }
    } else {
      for (const PoseGroup<Words>& group : scan.groups()) {
        child = add_children(scan.floor(), group, parents, child);
      }
    }
    merge_batch({batch_.data(), child});

    const double work = layer.work * taken / layer.size;
    next_.work += work;
    layer.work -= work;
    layer.size -= taken;
    stack_.resize(stack_.size() - taken);
    nodes_ += taken;
  }

  /// Writes the positions that the group's moves lead to, and returns their end. The floor is a
  /// copy so that it can stay in registers.
  static Subtotal<Words>* add_children(const Floor<Words> floor, const PoseGroup<Words>& group,
                                       std::span<const Subtotal<Words>> parents,
                                       Subtotal<Words>* child) {
    std::array<PoseSet, positions_per_batch> all_moves;
    for (std::size_t index = 0; index < parents.size(); ++index) {
      const Position<Words>& position = parents[index].position;
      all_moves[index] = group.moves(position, position.empty.first());
    }
    const Pose<Words>* poses = group.poses.data();
    for (std::size_t index = 0; index < parents.size(); ++index) {
      const Subtotal<Words> parent = parents[index];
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
  void merge_batch(std::span<Subtotal<Words>> batch) {
    if (sweep_->turns_at(next_.pieces_left)) {
      for (Subtotal<Words>& subtotal : batch)
        subtotal.position.empty = sweep_->turned(subtotal.position.empty);
    }
    const std::vector<PoseGroup<Words>>& groups = sweep_->scan_for(next_.pieces_left).groups();
    moves_.assign(batch.size(), 0);
    for (const PoseGroup<Words>& group : groups) {
      PoseSet* moves = moves_.data();
      for (const Subtotal<Words>& subtotal : batch) {
        *moves++ |= group.moves(subtotal.position, subtotal.position.empty.first());
      }
    }
    Subtotal<Words>* kept = batch.data();
    for (std::size_t index = 0; index < batch.size(); ++index) {
      *kept = batch[index];
      kept += moves_[index] != 0 ? 1 : 0;
    }
    table_.add_all(batch.data(), kept - batch.data());
  }

  /// Puts the table on the stack as the layer to expand next.
  void finish_layer() {
    if (!layers_.empty() && layers_.back().size == 0) layers_.pop_back();
    has_split_ = has_split_ || !layers_.empty();
    const std::vector<Subtotal<Words>>& subtotals = table_.subtotals();
    if (next_.pieces_left == 1) {
      // Each of these has a move, and the areas agree, so that move fills the box.
      for (const Subtotal<Words>& subtotal : subtotals)
        count_ += BigCount(subtotal.ways) << 64 * subtotal.limb();
    } else if (!subtotals.empty()) {
      next_.size = subtotals.size();
      layers_.push_back(next_);
      stack_.insert(stack_.end(), subtotals.begin(), subtotals.end());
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
      const std::size_t cached_room =
          std::min<std::size_t>(first_varied_room + nodes_ / 16, most_cached_room);
      layer_room_ = std::min<std::size_t>(layer_room_, cached_room + nodes_ / 256);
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

  std::shared_ptr<const Sweep<Words>> sweep_;
  int pieces_;
  bool is_varied_;
  std::size_t memory_;      ///< Bytes.
  std::size_t most_moves_;  ///< From one position.
  std::size_t table_room_;  ///< Subtotals, as are the other rooms.
  std::size_t stack_room_;
  std::size_t layer_room_ = 0;

  std::vector<Subtotal<Words>> stack_;
  std::vector<Layer> layers_;
  Scratch<Subtotal<Words>> batch_;
  std::vector<PoseSet> moves_;  ///< For each position of the batch.
  SubtotalTable<Words> table_;
  Layer next_;  ///< The layer that is growing in the table.
  bool has_split_ = false;
  std::int64_t nodes_ = 0;
  BigCount count_;
  std::vector<std::unique_ptr<LayerCounter>> shares_;
};

}  // namespace

std::unique_ptr<TilingCounter> TilingCounter::make(const Problem& problem, std::size_t memory) {
  return make_for<TilingCounter, LayerCounter>(ScanPlan(problem), memory);
}

}  // namespace tsumeru::pack
