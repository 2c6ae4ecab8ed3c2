#pragma once

#include <type_traits>
#include <utility>

#include "blocks/kicks.h"
#include "bot/field.h"

// The heart of the move generator: it moves every position of a piece at once, as a set of spots
// (see `spot_of`) for each orientation.

namespace tsumeru::bot {

using blocks::Turn;

/// A piece type known when compiling. Given in place of a `PieceType`, inside a function marked
/// `[[gnu::flatten]]`, it turns the loops below into straight code with constant shifts.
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

/// A set of spots for each orientation.
template <class Bits>
using Spots = std::array<Bits, 4>;

/// The spots that a piece has been found to reach. All above the field's rows is empty.
/// `Bits` is a `Bitboard`; `Type` is `PieceType` or a `Fixed` one.
template <class Bits, class Type = PieceType>
class Reach {
 public:
  /// Starts with all that a straight drop from well above the field passes through.
  Reach(const Bits& field, Type type) : type_(type), fits_(fitting(field)) {
    reached_ = fitting(field.shadow());
  }

  /// Starts with one piece, if it fits.
  Reach(const Bits& field, const Piece& start) : type_(start.type), fits_(fitting(field)) {
    const int facing = type_ == PieceType::O ? 0 : static_cast<int>(start.orientation);
    add_cells(reached_[facing], 1, spot_of(start));
    reached_[facing] &= fits_[facing];
  }

  const Bits& reached(int facing) const { return reached_[facing]; }

  /// Where the piece would fit and be supported, whether or not it can get there.
  Bits resting(int facing) const { return fits_[facing] - fits_[facing].moved({0, 1}); }

  /// The resting spots reached so far. Look-alike orientations are merged into the first.
  Spots<Bits> landings() const {
    Spots<Bits> spots{};
    repeat<4>(distinct_orientations(type_),
              [&](int facing) { spots[facing] = resting(facing) & reached_alike(facing); });
    return spots;
  }

  /// The resting spots, of any orientation, that are not reached so far.
  Bits missing() const {
    Bits spots;
    repeat<4>(distinct_orientations(type_),
              [&](int facing) { spots |= resting(facing) - reached_alike(facing); });
    return spots;
  }

  /// Goes on until `landings` is complete, which on most fields it is from the start.
  void find_landings(bool half_turns = false) {
    while (missing().any()) {
      slide();
      if (!missing().any() || !turn(half_turns)) return;
    }
  }

  /// Goes on until `reached` is complete.
  void find_all(bool half_turns) {
    do {
      slide();
    } while (turn(half_turns));
  }

  /// The spots that one step left, right or down leads to from those reached.
  Bits stepped(int facing) const {
    const Bits& from = reached_[facing];
    return (from.moved({-1, 0}) | from.moved({1, 0}) | from.moved({0, -1})) & fits_[facing];
  }

  /// Adds all that shifts and drops lead to.
  void slide() {
    for (bool is_growing = true; is_growing;) {
      Bits added;
      repeat<4>(orientations(), [&](int facing) {
        const Bits spots = stepped(facing);
        added |= spots - reached_[facing];
        reached_[facing] |= spots;
      });
      is_growing = added.any();
    }
  }

  /// Adds all that one turn leads to. Returns whether any of it was new.
  bool turn(bool half_turns) {
    const Spots<Bits> before = reached_;
    for_each_kick(half_turns, [&](int to, Turn, int, const Bits& spots) { reached_[to] |= spots; });
    Bits added;
    repeat<4>(orientations(), [&](int facing) { added |= reached_[facing] - before[facing]; });
    return added.any();
  }

  /// Turns every reached piece each way. Calls `arrive(facing, turn, kick, spots)` with the spots
  /// that each kick leads to.
  template <class Arrive>
  void for_each_kick(bool half_turns, const Arrive& arrive) const {
    if (type_ == PieceType::O) return;
    repeat<4>(4, [&](int from) {
      repeat<3>(half_turns ? 3 : 2, [&](int index) {
        constexpr std::array turns{Turn::cw, Turn::ccw, Turn::half};
        kick(from, turns[index], arrive);
      });
    });
  }

 private:
  /// Calls `body` with 0 to `count` - 1, where `count` is at most `Most`.
  template <int Most, class Body>
  static void repeat(int count, const Body& body) {
    if constexpr (std::is_same_v<Type, PieceType>) {
      for (int index = 0; index < count; ++index) body(index);
    } else if constexpr (Most > 0) {
      repeat<Most - 1>(count, body);
      if (Most <= count) body(Most - 1);
    }
  }

  /// An O's turns change nothing.
  int orientations() const { return type_ == PieceType::O ? 1 : 4; }

  const blocks::Shape& shape(int facing) const {
    return blocks::shape_of(type_, Orientation(facing));
  }

  std::uint64_t within_walls(int facing) const {
    return columns_after_shift(shape(facing).low.x - shape(facing).high.x);
  }

  Spots<Bits> fitting(const Bits& field) const {
    Spots<Bits> spots{};
    repeat<4>(orientations(), [&](int facing) {
      spots[facing] = Bits::repeating(within_walls(facing));
      repeat<4>(4, [&](int cell) {
        spots[facing] -= field.moved(shape(facing).low - shape(facing).cells[cell]);
      });
    });
    return spots;
  }

  Bits reached_alike(int facing) const {
    if (distinct_orientations(type_) != 2) return reached_[facing];
    return reached_[facing] | reached_[facing + 2];
  }

  template <class Arrive>
  void kick(int from, Turn way, const Arrive& arrive) const {
    const int to = static_cast<int>(blocks::turned(Orientation(from), way));
    const blocks::Kicks& kicks = blocks::kicks_of(type_, Orientation(from), way);
    Bits unturned = reached_[from];
    repeat<6>(kicks.count, [&](int index) {
      const Point by = kicks.offsets[index] + shape(to).low - shape(from).low;
      const Bits has_room = fits_[to].moved(Point{} - by, within_walls(to));
      arrive(to, way, index, (unturned & has_room).moved(by));
      unturned -= has_room;
    });
  }

  Type type_;
  Spots<Bits> fits_;
  Spots<Bits> reached_{};
};

/// Every spot within the field's rows where a piece that comes from well above them can lock. The
/// stack may fill all of the rows. Orientations past `distinct_orientations` are empty.
template <class Bits, class Type>
[[gnu::flatten]] Spots<Bits> landings_from_above(const Bits& field, Type type) {
  Reach<Bits, Type> reach(field, type);
  reach.find_landings();
  return reach.landings();
}

/// Those of them that a hard drop reaches.
template <class Bits, class Type>
[[gnu::flatten]] Spots<Bits> hard_drop_landings(const Bits& field, Type type) {
  return Reach<Bits, Type>(field, type).landings();
}

}  // namespace tsumeru::bot
