#include "bot/finder/builder.h"

#include <algorithm>

#include "bot/finder/memo.h"

namespace tsumeru::bot::finder {
namespace {

/// `!=` would call the C library.
template <int Words>
bool differ(const BoardBits<Words>& a, const BoardBits<Words>& b) {
  return ((a - b) | (b - a)).any();
}

template <int Words>
class SizedBuilder final : public Builder {
 public:
  SizedBuilder(const BuildRules& rules, Pulse& pulse)
      : rules_(rules),
        has_goal_(!asks_nothing(rules.goal)),
        mover_(rules.handling),
        pulse_(pulse) {}

  const OrderGraph& orders(const Field& board, std::span<const Tile* const> tiles) override {
    return build(board, tiles, false);
  }
  const OrderGraph& one_order(const Field& board, std::span<const Tile* const> tiles) override {
    return build(board, tiles, true);
  }

 private:
  using Bits = BoardBits<Words>;
  using Node = OrderGraph::Node;

  /// Rows stay where they are when they are cleared, so that tiles never move.
  struct Position {
    Bits filled;
    /// The cells of the full rows.
    Bits cleared;
    Rows cleared_rows = 0;
    /// A bit for each tile still to be played.
    std::uint64_t left = 0;
    Stocks::Id stock = Stocks::empty;
    Tally tally;
  };

  /// What the mover said of one tile on one board.
  struct Verdict {
    Bits filled;
    Bits cells;
    bool arrives = false;
  };
  static constexpr int verdict_bits = 13;

  const OrderGraph& build(const Field& board, std::span<const Tile* const> tiles, bool wants_one) {
    tiles_ = tiles;
    wants_one_ = wants_one;
    graph_.clear();
    if (!can_all_rest(resized<Bits>(board))) return graph_;
    nodes_.clear();
    Position start{.left = (std::uint64_t{1} << tiles.size()) - 1};
    fill(start, resized<Bits>(board));
    const Node root = tiles.empty() ? OrderGraph::end : search(start);
    if (!pulse_.has_stopped()) graph_.root = root;
    return graph_;
  }

  /// Most of a set-up's tilings have a tile with nothing under it, or split by a row never cleared.
  bool can_all_rest(Bits built) const {
    Rows gaps = 0;
    for (const Tile* tile : tiles_) {
      built |= resized<Bits>(tile->cells);
      gaps |= tile->gaps;
    }
    const auto can_rest = [&](const Tile* tile) {
      const Bits cells = resized<Bits>(tile->cells);
      return tile->spot.y == 0 || (cells.moved({0, -1}) & (built - cells)).any();
    };
    return (gaps & ~full_rows(built)) == 0 && std::all_of(tiles_.begin(), tiles_.end(), can_rest);
  }

  static void fill(Position& position, const Bits& cells) {
    position.filled |= cells;
    Bits cleared;
    for (int word = 0; word < Words; ++word)
      cleared.words[word] = full_rows_of(position.filled.words[word]) * bottom_row;
    if (!(cleared - position.cleared).any()) return;
    position.cleared = cleared;
    position.cleared_rows = full_rows(cleared);
  }

  /// The cells that have the floor or a block under them, once the full rows are gone.
  static Bits ground_of(const Position& position) {
    Bits ground = position.filled.moved({0, 1});
    ground.words[0] |= bottom_row;
    if (position.cleared_rows == 0) return ground;
    // Over a full row, only what rises through it from below counts.
    ground -= position.cleared.moved({0, 1});
    for (Bits rising = ground & position.cleared; rising.any(); rising &= position.cleared) {
      rising = rising.moved({0, 1});
      ground |= rising;
    }
    return ground;
  }

  Node search(const Position& position) {
    if (!pulse_.goes_on(nodes_.bytes() + graph_.bytes())) return OrderGraph::nowhere;
    const Bits ground = ground_of(position);
    std::uint64_t resting = 0;
    for (std::uint64_t rest = position.left; rest != 0; rest &= rest - 1) {
      const Tile& tile = *tiles_[std::countr_zero(rest)];
      const bool rests = (resized<Bits>(tile.cells) & ground).any();
      const bool is_whole = (tile.gaps & ~position.cleared_rows) == 0;
      resting |= rest & -rest & -std::uint64_t{rests && is_whole};
    }
    std::array<OrderGraph::Edge, most_tiles> edges;
    std::size_t count = 0;
    for (; resting != 0 && (!wants_one_ || count == 0); resting &= resting - 1) {
      const int index = std::countr_zero(resting);
      const Node to = play(position, index);
      if (to != OrderGraph::nowhere)
        edges[count++] = {to, tiles_[index]->type, static_cast<std::uint8_t>(index)};
    }
    return graph_.add({edges.data(), count});
  }

  /// Where playing a tile that would rest leads.
  Node play(const Position& position, int index) {
    const Tile& tile = *tiles_[index];
    Position next = position;
    next.left ^= std::uint64_t{1} << index;
    if (rules_.stocks != nullptr) {
      next.stock = rules_.stocks->with(position.stock, tile.type);
      if (next.stock == Stocks::none || !rules_.stocks->is_start(next.stock))
        return OrderGraph::nowhere;
    }
    const bool is_covered = (resized<Bits>(tile.sky) & (position.filled - position.cleared)).any();
    if (!arrives(position, tile, is_covered)) return OrderGraph::nowhere;
    fill(next, resized<Bits>(tile.cells));
    if (has_goal_ && !keeps_to_goal(position, tile, is_covered, next)) return OrderGraph::nowhere;
    if (next.left == 0) return OrderGraph::end;
    const std::pair key{next.left, next.tally.bits()};
    if (const Node* known = nodes_.find(key)) return *known;
    return nodes_.add(key, search(next));
  }

  static Field board_of(const Position& position) {
    Bits board = position.filled;
    clear_full_rows(board);
    return resized<Field>(board);
  }

  bool arrives(const Position& position, const Tile& tile, bool is_covered) {
    const Drop drop = rules_.handling.drop;
    const bool is_let_off =
        rules_.last_soft_drops > 0 && std::popcount(position.left) <= rules_.last_soft_drops;
    if (!is_let_off && must_spin(drop, tile.type))
      return mover_.spins_enough(board_of(position), tile.piece(position.cleared_rows));
    if (!is_covered) return true;
    if (!is_let_off && !may_soft_drop(drop, tile.type)) return false;

    const Bits cells = resized<Bits>(tile.cells);
    Verdict& verdict =
        verdicts_[mixed(hash_of(position.filled), hash_of(cells)) >> (64 - verdict_bits)];
    if (differ(verdict.filled, position.filled) || differ(verdict.cells, cells)) {
      const Point spot = spot_of(tile.piece(position.cleared_rows));
      const Field landings =
          mover_.soft_landings(board_of(position), tile.type)[static_cast<int>(tile.orientation)];
      verdict = {position.filled, cells, (row_of(landings, spot.y) >> spot.x & 1) != 0};
    }
    return verdict.arrives;
  }

  bool keeps_to_goal(const Position& position, const Tile& tile, bool is_covered, Position& next) {
    Deed deed{.lines = std::popcount(next.cleared_rows ^ position.cleared_rows),
              .needs_soft_drop = is_covered,
              .is_perfect_clear = next.filled == next.cleared,
              .is_last = next.left == 0};
    if (deed.lines > 0 && asks_for_spins(rules_.goal))
      deed.spin = mover_.spin_of(board_of(position), tile.piece(position.cleared_rows));
    const std::optional<Tally> tally = after(rules_.goal, position.tally, deed);
    if (tally) next.tally = *tally;
    return tally.has_value();
  }

  BuildRules rules_;
  bool has_goal_;
  Mover mover_;
  Pulse& pulse_;
  std::vector<Verdict> verdicts_ = std::vector<Verdict>(1 << verdict_bits);

  std::span<const Tile* const> tiles_;
  bool wants_one_ = false;
  OrderGraph graph_;
  Memo<std::pair<std::uint64_t, std::uint64_t>, Node> nodes_;
};

}  // namespace

std::unique_ptr<Builder> Builder::make(int lines, const BuildRules& rules, Pulse& pulse) {
  if (lines <= rows_per_word) return std::make_unique<SizedBuilder<1>>(rules, pulse);
  return std::make_unique<SizedBuilder<Field::word_count>>(rules, pulse);
}

}  // namespace tsumeru::bot::finder
