#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "bot/lanes.h"
#include "bot/placements.h"
#include "bot/reach.h"

namespace tsumeru::bot {

/// Finds where a piece from `high_spawn` can lock, on hundreds of boards at once. Where `Reach` has
/// a bit for each spot of one board, this has a bit for each board at one spot, so nothing is ever
/// shifted. It has no half turns.
template <int Count>
class BatchReach {
 public:
  /// Board n is bit n % 64 of lane n / 64.
  using BoardSet = Lanes<Count>;

  static constexpr std::size_t most_boards = 64 * Count;
  /// Over a stack no higher than this, a piece can go anywhere and turn every way.
  static constexpr int highest_open_stack = blocks::well_height - 2;

  /// No board is higher than `height`, and the lower that is, the quicker this is.
  template <int Words>
  void search(std::span<const BoardBits<Words>> boards, int height, PieceType type) {
    const bool is_open = height <= highest_open_stack;
    type_ = type;
    facings_ = type == PieceType::O ? 1 : 4;
    // Turns from higher up than this don't come down among the blocks.
    top_ = is_open ? height + (type == PieceType::I ? 1 : 0) : blocks::board_height - 1;
    read_cells(boards, height);
    find_fits();
    list_kicks();

    BoardSet all{};
    for (int lane = 0; lane < Count; ++lane) {
      const int used = std::clamp(static_cast<int>(boards.size()) - 64 * lane, 0, 64);
      all.each[lane] = used == 0 ? 0 : ~std::uint64_t{0} >> (64 - used);
    }
    if (is_open) {
      for (int y = height; y <= top_; ++y)
        for (Spot& spot : row(y)) spot.arrived = all;
    } else {
      spots_[4 * index_of(spot_of(high_spawn(type)))].arrived = all;
    }
    for (bool is_growing = true; is_growing;) {
      is_growing = false;
      for (int y = top_; y >= 0; --y) is_growing |= spread_from(row(y));
    }
  }

  /// Calls `visit(orientation, spot, boards)` for the `distinct_orientations`.
  template <class Visit>
  void for_each_landing(const Visit& visit) const {
    for (int facing = 0; facing < distinct_orientations(type_); ++facing) {
      for (int y = 0; y <= top_; ++y) {
        for (int x = 0; x < columns; ++x)
          visit(Orientation(facing), Point{x, y}, landing_at(facing, {x, y}));
      }
    }
  }

  /// On all of the boards together.
  int count_landings() const {
    int count = 0;
    for (int facing = 0; facing < distinct_orientations(type_); ++facing) {
      for (int x = 0; x < columns; ++x) {
        // Each board's count for the column, in binary: counting bits costs more than adding them.
        BoardSet ones{};
        BoardSet twos{};
        for (int y = 0; y <= top_; ++y) {
          const BoardSet landed = landing_at(facing, {x, y});
          const BoardSet carry = ones & landed;
          const BoardSet fours = twos & carry;
          ones ^= landed;
          twos ^= carry;
          if (fours.any()) count += 4 * fours.bit_count();
        }
        count += ones.bit_count() + 2 * twos.bit_count();
      }
    }
    return count;
  }

 private:
  /// One orientation in one place.
  struct Spot {
    BoardSet fits;
    /// Those where a move leads here, if the piece fits.
    BoardSet arrived;
    /// Those where it fits, until the moves from here have been made.
    BoardSet unspread;
  };
  using Row = std::span<Spot, 4 * columns>;

  /// No kick moves a spot, and no piece reaches, further than this.
  static constexpr int margin = 4;
  static constexpr int stride = columns + margin;
  static constexpr int places = (blocks::board_height + 3 * margin + 1) * stride;
  static constexpr int kicks_per_turn = 5;

  static constexpr int index_of(Point place) { return (place.y + margin + 1) * stride + place.x; }

  Row row(int y) { return Row(&spots_[4 * index_of({0, y})], Row::extent); }

  BoardSet landing_at(int facing, Point place) const {
    const Spot* spot = &spots_[4 * index_of(place) + facing];
    const Spot& alike = spot[distinct_orientations(type_) == 2 ? 2 : 0];
    return spot->fits - (spot->unspread & alike.unspread) - spot[-4 * stride].fits;
  }

  /// In each lane, swaps bit a of word b with bit b of word a.
  static void transpose(std::array<BoardSet, 64>& words) {
    std::uint64_t mask = 0xffffffff;
#pragma GCC unroll 6
    for (int half = 32; half > 0; half /= 2) {
      for (int low = 0; low < 64; low = (low + half + 1) & ~half) {
        const BoardSet differing = (words[low] >> half ^ words[low + half]) & mask;
        words[low] ^= differing << half;
        words[low + half] ^= differing;
      }
      mask ^= mask << half / 2;
    }
  }

  template <int Words>
  void read_cells(std::span<const BoardBits<Words>> boards, int height) {
    std::array<BoardSet, 64> words{};
    for (int y = 0; y < top_ + 2 * margin; ++y) {
      const int first_bit = y % rows_per_word * columns;
      if (y < height && first_bit == 0) {
        for (std::size_t first = 0; first < boards.size(); first += 64) {
          const std::size_t count = std::min<std::size_t>(boards.size() - first, 64);
          for (std::size_t index = 0; index < count; ++index)
            words[index].each[first / 64] = boards[first + index].words[y / rows_per_word];
        }
        transpose(words);
      }
      BoardSet* empty = &empty_[index_of({0, y})];
      if (y < height) {
        for (int x = 0; x < columns; ++x) empty[x] = ~words[first_bit + x];
      } else {
        std::fill_n(empty, columns, y < blocks::board_height ? ~BoardSet{} : BoardSet{});
      }
    }
  }

  void find_fits() {
    for (int facing = 0; facing < facings_; ++facing) {
      const blocks::Shape& shape = blocks::shape_of(type_, Orientation(facing));
      const auto cell = [&](int index) {
        return empty_.data() + index_of(shape.cells[index] - shape.low);
      };
      const BoardSet *a = cell(0), *b = cell(1), *c = cell(2), *d = cell(3);
      for (int y = 0; y < top_ + margin; ++y) {
        const Row spots = row(y);
        const bool is_searched = y <= top_;
#pragma GCC unroll 10
        for (int x = 0; x < columns; ++x) {
          const int place = y * stride + x;
          const BoardSet fits = a[place] & b[place] & c[place] & d[place];
          Spot& spot = spots[4 * x + facing];
          spot.fits = fits;
          if (!is_searched) continue;
          spot.unspread = fits;
          spot.arrived = BoardSet{};
        }
      }
    }
  }

  void list_kicks() {
    for (int from = 0; from < 4; ++from) {
      for (const int way : {0, 1}) {
        const Turn turn = way == 0 ? Turn::cw : Turn::ccw;
        const int to = static_cast<int>(turned(Orientation(from), turn));
        const SpotKicks& kicks =
            srs_spot_kicks[blocks::KickTable::index_of(type_, Orientation(from), turn)];
        for (int kick = 0; kick < kicks_per_turn; ++kick) {
          const int step = 4 * (index_of(kicks.moves[kick]) - index_of({})) + to - from;
          kicks_[from][way][kick] = step * static_cast<int>(sizeof(Spot));
        }
      }
    }
  }

  /// Makes the moves from what has newly arrived in a row. Returns whether anything had.
  bool spread_from(Row spots) {
    BoardSet any_new{};
    for (int facing = 0; facing < facings_; ++facing) {
#pragma GCC unroll 10
      for (int x = 0; x < columns; ++x)
        any_new |= spots[4 * x + facing].arrived & spots[4 * x + facing].unspread;
    }
    if (!any_new.any()) return false;

    for (int facing = 0; facing < facings_; ++facing) {
      BoardSet sliding{};
#pragma GCC unroll 10
      for (int x = 0; x < columns; ++x) {
        Spot& spot = spots[4 * x + facing];
        spot.arrived = sliding = (sliding | spot.arrived) & spot.fits;
      }
      // Those that are new, found first so that the loop over them is the only branch.
      unsigned new_columns = 0;
#pragma GCC unroll 10
      for (int x = columns - 1; x >= 0; --x) {
        Spot& spot = spots[4 * x + facing];
        spot.arrived = sliding = (sliding | spot.arrived) & spot.fits;
        new_columns |= unsigned{(sliding & spot.unspread).any()} << x;
      }
      for (; new_columns != 0; new_columns &= new_columns - 1)
        drop_and_turn(&spots[4 * std::countr_zero(new_columns) + facing], facing);
    }
    return true;
  }

  void drop_and_turn(Spot* spot, int facing) {
    const BoardSet boards = spot->arrived;
    spot->unspread -= boards;
    spot[-4 * stride].arrived |= boards;
    if (facings_ == 1) return;
#pragma GCC unroll 2
    for (const auto& kicks : kicks_[facing]) {
      BoardSet blocked = boards;
#pragma GCC unroll 5
      for (const int kick : kicks) {
        Spot& target = *reinterpret_cast<Spot*>(reinterpret_cast<std::byte*>(spot) + kick);
        target.arrived |= blocked;
        blocked -= target.fits;
      }
    }
  }

  PieceType type_ = PieceType::I;
  /// An O's turns change nothing, so it faces only north.
  int facings_ = 4;
  /// The highest row that moves are made from.
  int top_ = 0;
  /// By facing and way, as steps through `spots_` in bytes, which saves a multiplication each.
  std::array<std::array<std::array<int, kicks_per_turn>, 2>, 4> kicks_{};
  /// By `index_of`. The margins are the walls and the floor.
  std::vector<BoardSet> empty_ = std::vector<BoardSet>(places);
  /// The same, with four facings in each place.
  std::vector<Spot> spots_ = std::vector<Spot>(4 * places);
};

}  // namespace tsumeru::bot
