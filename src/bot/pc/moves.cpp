#include "bot/pc/moves.h"

#include "bot/placements.h"
#include "bot/reach.h"

namespace tsumeru::bot::pc {
namespace {

using RegionBits = decltype(Region::board);

/// Without a call: the portable build can't count on an instruction for this.
constexpr int count_cells(std::uint64_t word) {
  word -= word >> 1 & 0x5555555555555555;
  word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
  return static_cast<int>(((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

template <int Words>
int count_cells(const BoardBits<Words>& cells) {
  int count = 0;
  for (const std::uint64_t word : cells.words) count += count_cells(word);
  return count;
}

/// Bit x is set if column x has any of the cells.
template <class Bits>
std::uint64_t columns_of(const Bits& cells) {
  return cells.shadow().words[0] & bottom_row;
}

/// No piece will ever lie across two columns that have no empty cells side by side, whatever rows
/// are cleared. So the cells on the left of such a wall must make whole pieces.
template <class Bits>
bool is_walled_unevenly(const Bits& empty) {
  const std::uint64_t open = columns_of(empty & empty.moved({-1, 0}));
  for (std::uint64_t walls = columns_of(empty) & ~open; (walls & (walls - 1)) != 0;
       walls &= walls - 1) {
    const std::uint64_t up_to_wall = walls ^ (walls - 1);
    if (count_cells(empty & Bits::repeating(up_to_wall * left_column)) % 4 != 0) return true;
  }
  return false;
}

/// Space is easy to fill when it is compact and open to the sky.
template <class Bits>
int cost_of(const Bits& board, const Bits& empty) {
  const int row_runs = count_cells(empty - empty.moved({1, 0}));
  const int column_runs = count_cells(empty - empty.moved({0, 1}));
  const int covered = count_cells(empty & board.shadow());
  return std::min(2 * row_runs + 2 * column_runs + covered, 255);
}

template <class Bits>
void append_moves(const Region& region, PieceType type, const Spots<Bits>& landings,
                  std::vector<Landing>& moves) {
  for (int facing = 0; facing < distinct_orientations(type); ++facing) {
    const auto orientation = Orientation(facing);
    const blocks::Shape& shape = shape_of(type, orientation);
    const Bits inside = lowest_rows<Bits>(region.lines - (shape.high.y - shape.low.y));
    for_each_cell(landings[facing] & inside, [&](Point spot) {
      auto board = resized<Bits>(region.board);
      add_cells(board, shape_cells(type, orientation), spot);
      const int lines = region.lines - clear_full_rows(board);
      const Bits empty = lowest_rows<Bits>(lines) - board;
      if (is_walled_unevenly(empty)) return;
      const Landing move{orientation, static_cast<std::uint8_t>(spot.y * columns + spot.x),
                         static_cast<std::uint8_t>(cost_of(board, empty))};
      moves.push_back(move);
      auto place = moves.end() - 1;
      for (; place != moves.begin() && place[-1].cost > move.cost; --place) *place = place[-1];
      *place = move;
    });
  }
}

/// For any region and movement. `low_landings` is faster, for the usual moves in one word.
Spots<RegionBits> any_landings(const Region& region, PieceType type, const Movement& movement) {
  const auto board = resized<TallBits>(region.board);
  Spots<RegionBits> landings{};
  if (movement.landings) {
    const Spots<TallBits> spots = movement.landings(board, type);
    for (int facing = 0; facing < 4; ++facing)
      landings[facing] = resized<RegionBits>(spots[facing]);
    return landings;
  }
  if (!movement.soft_drop) return hard_drop_landings(region.board, type);
  const Piece start = movement.spawns_as_in_game ? game_spawn(board, type) : high_spawn(type);
  std::vector<Placement> placements;
  list_placements(board, start, movement.half_turns, placements);
  for (const Placement& placement : placements)
    add_cells(landings[static_cast<int>(placement.piece.orientation)], 1, spot_of(placement.piece));
  return landings;
}

Spots<BoardBits<1>> low_landings(const BoardBits<1>& board, PieceType type,
                                 const Movement& movement) {
  if (!movement.soft_drop) return hard_drop_landings(board, type);
  return with_fixed(type, [&](auto fixed) { return landings_from_above(board, fixed); });
}

/// An L or J always covers two more cells of one kind of column; so does an upright T, and an
/// upright I four more.
bool can_balance(int surplus, Stock stock) {
  const int always = stock.count(PieceType::L) + stock.count(PieceType::J);
  const int upright = stock.count(PieceType::T) + 2 * stock.count(PieceType::I);
  return surplus <= 2 * (always + upright) &&
         (stock.count(PieceType::T) > 0 || (surplus / 2 + always) % 2 == 0);
}

}  // namespace

bool can_balance_columns(const Region& region, Stock stock) {
  constexpr std::uint64_t even_columns = whole_word / 3;
  int filled = 0;
  int even = 0;
  for (int word = 0; word * rows_per_word < region.lines; ++word) {
    filled += count_cells(region.board.words[word]);
    even += count_cells(region.board.words[word] & even_columns);
  }
  const int surplus = std::abs(2 * even - filled);
  if (4 * stock.size() + filled == region.lines * columns) return can_balance(surplus, stock);
  return std::any_of(blocks::all_piece_types.begin(), blocks::all_piece_types.end(),
                     [&](PieceType spare) {
                       return stock.count(spare) > 0 && can_balance(surplus, stock.without(spare));
                     });
}

Region after(const Region& region, PieceType type, const Landing& move) {
  Region next = region;
  if (region.is_one_word()) {
    BoardBits<1> board{{region.board.words[0] | shape_cells(type, move.orientation) << move.spot}};
    next.lines -= clear_full_rows(board);
    next.board.words[0] = board.words[0];
  } else {
    next.lines -= lock(next.board, move.piece(type));
  }
  return next;
}

void list_moves(const Region& region, PieceType type, const Movement& movement,
                std::vector<Landing>& moves) {
  moves.clear();
  if (region.is_one_word() && !movement.half_turns && !movement.landings) {
    append_moves(region, type, low_landings(resized<BoardBits<1>>(region.board), type, movement),
                 moves);
  } else {
    append_moves(region, type, any_landings(region, type, movement), moves);
  }
}

}  // namespace tsumeru::bot::pc
