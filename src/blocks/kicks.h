#pragma once

#include "blocks/piece.h"

namespace tsumeru::blocks {

/// The offsets that a turn tries on a piece's centre, in order.
struct Kicks {
  std::array<Point, 6> offsets{};
  int count = 0;

  constexpr const Point* begin() const { return offsets.data(); }
  constexpr const Point* end() const { return offsets.data() + count; }
};

/// A quarter turn by the kick at this index (SRS's test 5) makes any T-spin a full one.
inline constexpr int upgrading_kick = 4;

namespace srs {

using QuarterTests = std::array<std::array<Point, 4>, 4>;

// Tests 2-5 of the clockwise turn from north, east, south and west.
inline constexpr QuarterTests common_tests{{
    {{{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
    {{{1, 0}, {1, -1}, {0, 2}, {1, 2}}},
    {{{1, 0}, {1, 1}, {0, -2}, {1, -2}}},
    {{{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
}};
inline constexpr QuarterTests i_tests{{
    {{{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
    {{{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
    {{{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
    {{{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
}};

// Tests 2-6 of the half turn from each orientation. I uses only the first.
inline constexpr std::array<std::array<Point, 5>, 4> half_tests{{
    {{{0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}}},
    {{{1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}}},
    {{{0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}}},
    {{{-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}}},
}};

/// I and O turn about a corner of a cell, so the cell that counts as their centre moves round it.
constexpr Point centre_cell(PieceType type, Orientation orientation) {
  constexpr std::array<Point, 4> of_i{{{0, 0}, {1, 0}, {1, -1}, {0, -1}}};
  constexpr std::array<Point, 4> of_o{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
  if (type == PieceType::I) return of_i[static_cast<int>(orientation)];
  if (type == PieceType::O) return of_o[static_cast<int>(orientation)];
  return {};
}

constexpr Kicks make_kicks(PieceType type, Orientation from, Turn turn) {
  const Orientation to = turned(from, turn);
  const Point in_place = centre_cell(type, to) - centre_cell(type, from);
  Kicks kicks{{in_place}, 1};
  if (type == PieceType::O) return kicks;

  const QuarterTests& tests = type == PieceType::I ? i_tests : common_tests;
  if (turn == Turn::cw) {
    for (const Point test : tests[static_cast<int>(from)])
      kicks.offsets[kicks.count++] = in_place + test;
  } else if (turn == Turn::ccw) {
    for (const Point test : tests[static_cast<int>(to)])
      kicks.offsets[kicks.count++] = in_place - test;
  } else {
    for (const Point test : half_tests[static_cast<int>(from)]) {
      kicks.offsets[kicks.count++] = in_place + test;
      if (type == PieceType::I) break;
    }
  }
  return kicks;
}

inline constexpr auto all_kicks = [] {
  std::array<std::array<std::array<Kicks, 3>, 4>, piece_type_count> table{};
  for (int type = 0; type < piece_type_count; ++type) {
    for (int from = 0; from < 4; ++from) {
      for (int turn = 1; turn <= 3; ++turn) {
        table[type][from][turn - 1] = make_kicks(PieceType(type), Orientation(from), Turn(turn));
      }
    }
  }
  return table;
}();

}  // namespace srs

constexpr const Kicks& kicks_of(PieceType type, Orientation from, Turn turn) {
  return srs::all_kicks[static_cast<int>(type)][static_cast<int>(from)][static_cast<int>(turn) - 1];
}

}  // namespace tsumeru::blocks
