#pragma once

#include <type_traits>
#include <utility>

#include "blocks/rotation_systems.h"
#include "bot/board_bits.h"
#include "bot/cpu.h"

// The heart of the move generator: it moves every position of a piece at once, as a set of spots
// (see `spot_of`) for each orientation.

namespace tsumeru::bot {

using blocks::Turn;

/// A piece type known when compiling. Given in place of a `PieceType`, inside a function marked
/// `TSUMERU_FLATTEN`, it turns the loops below into straight code with constant shifts.
template <PieceType Type>
using Fixed = std::integral_constant<PieceType, Type>;

/// Calls `action` with `type` as a `Fixed` one.
template <class Action>
constexpr auto with_fixed(PieceType type, const Action& action) {
  switch (type) {
    case PieceType::I: return action(Fixed<PieceType::I>());
    case PieceType::O: return action(Fixed<PieceType::O>());
    case PieceType::T: return action(Fixed<PieceType::T>());
    case PieceType::L: return action(Fixed<PieceType::L>());
    case PieceType::J: return action(Fixed<PieceType::J>());
    case PieceType::S: return action(Fixed<PieceType::S>());
    case PieceType::Z: break;
  }
  return action(Fixed<PieceType::Z>());
}

/// How many orientations look different. They are the first ones, and the rest repeat them.
constexpr int distinct_orientations(PieceType type) {
  if (type == PieceType::O) return 1;
  return type == PieceType::I || type == PieceType::S || type == PieceType::Z ? 2 : 4;
}

/// One turn's kicks, as moves of the piece's spot.
struct SpotKicks {
  std::array<Point, 6> moves{};
  int count = 0;
};

inline constexpr auto srs_spot_kicks = [] {
  std::array<SpotKicks, blocks::systems::srs.turns.size()> table{};
  blocks::for_each_turn([&table](PieceType type, Orientation from, Turn turn) {
    const blocks::Kicks& kicks = blocks::systems::srs.of(type, from, turn);
    SpotKicks moved{.count = kicks.count()};
    for (int index = 0; index < kicks.count(); ++index) {
      moved.moves[index] =
          kicks[index] + shape_of(type, turned(from, turn)).low - shape_of(type, from).low;
    }
    table[blocks::KickTable::index_of(type, from, turn)] = moved;
  });
  return table;
}();

/// A set of spots for each orientation.
template <class Bits>
using Spots = std::array<Bits, 4>;

/// The spots that a piece has been found to reach. All above the board's rows is empty.
/// `Bits` is a `BoardBits`; `Type` is `PieceType` or a `Fixed` one.
template <class Bits, class Type = PieceType>
class Reach {
  static constexpr bool is_fixed = !std::is_same_v<Type, PieceType>;
  /// Fixed types have no half turns, which keeps their code small.
  using HalfTurns = std::conditional_t<is_fixed, std::false_type, bool>;

 public:
  /// Starts with all that a straight drop from well above the board passes through.
  Reach(const Bits& board, Type type) : type_(type) {
    const Bits shadow = board.shadow();
    for_each_facing([&](int facing) {
      fits_[facing] = fitting(board, type, facing);
      reached_[facing] = fitting(shadow, type, facing);
    });
  }

  /// Starts with one piece, if it fits.
  Reach(const Bits& board, const Piece& start) : type_(start.type) {
    for_each_facing([&](int facing) { fits_[facing] = fitting(board, type_, facing); });
    const int facing = type_ == PieceType::O ? 0 : static_cast<int>(start.orientation);
    add_cells(reached_[facing], 1, spot_of(start));
    reached_[facing] &= fits_[facing];
  }

  const Bits& reached(int facing) const { return reached_[facing]; }

  /// The spots that one step left, right or down leads to from those reached.
  Bits stepped(int facing) const {
    const Bits& from = reached_[facing];
    return (move(from, {-1, 0}) | move(from, {1, 0}) | from.spilled({0, -1})) & fits_[facing];
  }

  /// The spots reached so far where the piece is supported. Look-alike orientations are merged into
  /// the first of them.
  Bits landings(int facing) const {
    if (facing >= distinct_orientations(type_)) return {};
    return resting(facing) & reached_alike(facing);
  }
  Spots<Bits> landings() const { return {landings(0), landings(1), landings(2), landings(3)}; }

  /// Goes on until `landings` is complete, which on a tidy board it is from the start.
  void find_landings(HalfTurns half_turns = {}) {
    if (!lacks_a_landing()) return;
    const auto is_enough = [&] { return !lacks_a_landing(); };
    if constexpr (is_fixed && all_words > 1) {
      // Roofs are seldom near the top, and then the top word has nothing to find.
      if (is_top_word_reached()) return spread(all_words - 1, half_turns, is_enough);
    }
    spread(all_words, half_turns, is_enough);
  }

  /// Goes on until `reached` is complete.
  void find_all(HalfTurns half_turns) {
    spread(all_words, half_turns, [] { return false; });
  }

  /// Turns every reached piece each way. Calls `arrive(facing, turn, kick, spots)` with the spots
  /// that each kick leads to.
  template <class Arrive>
  void for_each_kick(HalfTurns half_turns, const Arrive& arrive) const {
    for_each_facing([&](int from) {
      for_each_turn(half_turns, [&](int way) {
        const int to = turned(from, way);
        kick(from, way, [&](int index, const Bits& spots) {
          arrive(to, turns[way], index, spots & fits_[to]);
        });
      });
    });
  }

 private:
  static constexpr int all_words = Bits::word_count;
  static constexpr std::array turns{Turn::cw, Turn::ccw, Turn::half};

  /// Calls `body` with 0 to `Count` - 1.
  template <int Count, class Body>
  static void repeat(const Body& body) {
    if constexpr (is_fixed && specialises) {
#pragma GCC unroll 5
      for (int index = 0; index < Count; ++index) body(index);
    } else {
      for (int index = 0; index < Count; ++index) body(index);
    }
  }

  /// An O's turns change nothing, so it faces only north.
  template <class Body>
  void for_each_facing(const Body& body) const {
    repeat<4>([&](int facing) {
      if (facing == 0 || type_ != PieceType::O) body(facing);
    });
  }

  /// Calls `body` with indices into `turns`.
  template <class Body>
  void for_each_turn(HalfTurns half_turns, const Body& body) const {
    repeat<is_fixed ? 2 : 3>([&](int way) {
      if (type_ != PieceType::O && (half_turns || turns[way] != Turn::half)) body(way);
    });
  }

  static int turned(int from, int way) {
    return static_cast<int>(blocks::turned(Orientation(from), turns[way]));
  }

  static int turned_back(int to, int way) { return (to + 4 - turned(0, way)) % 4; }

  static std::uint64_t within_walls(const blocks::Shape& shape) {
    return columns_after_shift(shape.low.x - shape.high.x);
  }

  const blocks::Shape& shape(int facing) const {
    return blocks::shape_of(type_, Orientation(facing));
  }

  /// A spot that crosses a wall comes back in the last column, where only an I can fit.
  [[gnu::always_inline]] Bits move(const Bits& spots, Point by, std::uint64_t above = 0) const {
    return type_ == PieceType::I ? spots.moved(by, above) : spots.spilled(by, above);
  }

  static Bits fitting(const Bits& board, PieceType type, int facing) {
    const blocks::Shape& shape = blocks::shape_of(type, Orientation(facing));
    Bits blocked;
    repeat<4>([&](int cell) { blocked |= board.spilled(shape.low - shape.cells[cell]); });
    return Bits::repeating(within_walls(shape)) - blocked;
  }

  Bits resting(int facing) const { return fits_[facing] - fits_[facing].spilled({0, 1}); }

  Bits reached_alike(int facing) const {
    if (distinct_orientations(type_) != 2) return reached_[facing];
    return reached_[facing] | reached_[facing ^ 2];
  }

  /// Whether the piece could rest somewhere that it hasn't reached.
  bool lacks_a_landing() const {
    Bits spots;
    for_each_facing([&](int facing) {
      if (facing < distinct_orientations(type_)) spots |= resting(facing) - reached_alike(facing);
    });
    return spots.any();
  }

  bool is_top_word_reached() const {
    Bits unreached;
    for_each_facing([&](int facing) { unreached |= fits_[facing] - reached_[facing]; });
    return !(unreached - unreached.lowest(all_words - 1)).any();
  }

  /// Makes moves until `is_enough()` or none leads anywhere new. Here and below, spots are added to
  /// the lowest `words` words only.
  template <class IsEnough>
  void spread(int words, HalfTurns half_turns, const IsEnough& is_enough) {
    for (bool is_growing = true; is_growing;) {
      Bits added;
      for_each_facing([&](int facing) { added |= step_twice(words, facing); });
      is_growing = added.any();
    }
    // A bit for each facing that a turn may lead to new spots in.
    for (unsigned promising = 0b1111; promising != 0 && !is_enough();) {
      repeat<4>([&](int to) {
        if ((promising >> to & 1) == 0) return;
        promising &= ~(1U << to);
        if (!turn_to(words, to, half_turns)) return;
        for_each_turn(half_turns, [&](int way) { promising |= 1U << turned(to, way); });
      });
    }
  }

  /// Returns what the second step added. Testing after each one would cost more than it saves.
  Bits step_twice(int words, int facing) {
    reached_[facing] |= stepped(facing).lowest(words);
    const Bits added = stepped(facing).lowest(words) - reached_[facing];
    reached_[facing] |= added;
    return added;
  }

  /// Adds all that one turn, and then shifts and drops, lead to. Returns whether any was new.
  bool turn_to(int words, int to, HalfTurns half_turns) {
    Bits added;
    for_each_turn(half_turns, [&](int way) {
      kick(turned_back(to, way), way, [&](int, const Bits& spots) { added |= spots; });
    });
    added &= (fits_[to] - reached_[to]).lowest(words);
    if (!added.any()) return false;
    reached_[to] |= added;
    while (added.any()) added = step_twice(words, to);
    return true;
  }

  /// Calls `arrive(index, spots)` for each kick of one turn. The spots are `spilled`.
  template <class Arrive>
  void kick(int from, int way, const Arrive& arrive) const {
    Bits blocked = reached_[from];
    repeat<is_fixed ? 5 : 6>([&](int index) {
      const SpotKicks& kicks =
          srs_spot_kicks[blocks::KickTable::index_of(type_, Orientation(from), turns[way])];
      if (index >= kicks.count) return;
      const int to = turned(from, way);
      const Point by = kicks.moves[index];
      const Bits has_room = move(fits_[to], Point{} - by, within_walls(shape(to)));
      arrive(index, (blocked & has_room).spilled(by));
      blocked -= has_room;
    });
  }

  Type type_;
  Spots<Bits> fits_;
  Spots<Bits> reached_;
};

/// Every spot within the board's rows where a piece that comes from well above them can lock. The
/// blocks may fill all of the rows. Orientations past `distinct_orientations` are empty.
template <class Bits, class Type>
TSUMERU_FLATTEN Spots<Bits> landings_from_above(const Bits& board, Type type) {
  Reach<Bits, Type> reach(board, type);
  reach.find_landings();
  return reach.landings();
}

/// Those of them that a hard drop reaches.
template <class Bits, class Type>
TSUMERU_FLATTEN Spots<Bits> hard_drop_landings(const Bits& board, Type type) {
  return Reach<Bits, Type>(board, type).landings();
}

}  // namespace tsumeru::bot
