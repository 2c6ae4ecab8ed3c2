#include "bot/finder/mover.h"

#include <algorithm>

namespace tsumeru::bot::finder {
namespace {

using blocks::Spin;

/// A kick moves a spot by its offset, and by up to two more as the piece's rectangle changes.
constexpr int longest_kick = blocks::Kicks::farthest + 2;

/// A set of spots, a row at a time, with room to be looked at from a kick away.
class SpotRows {
 public:
  std::uint16_t& operator[](int y) { return rows_[y + longest_kick]; }
  std::uint16_t operator[](int y) const { return rows_[y + longest_kick]; }
  bool has(Point spot) const { return spot.x >= 0 && ((*this)[spot.y] >> spot.x & 1) != 0; }
  void fill_from(int y, std::uint16_t row) {
    std::fill(rows_.begin() + longest_kick + y, rows_.end(), row);
  }

 private:
  std::array<std::uint16_t, Field::rows + 4 * longest_kick + 4> rows_{};
};

/// Every spot that a piece can get to. Above the blocks, that is all of them. It is slower than
/// `Reach`, which knows only SRS.
class Flood {
 public:
  /// Starts with straight drops.
  Flood(const Field& board, PieceType type, const Handling& handling)
      : handling_(handling), type_(type), height_(height_of(board)) {
    SpotRows blocks;
    for (int y = 0; y < height_; ++y) blocks[y] = row_of(board, y);
    for (int facing = 0; facing < 4; ++facing) {
      const blocks::Shape& shape = shape_of(type, Orientation(facing));
      const unsigned within_walls = bottom_row >> (shape.high.x - shape.low.x);
      fits_[facing].fill_from(height_, within_walls);
      reached_[facing].fill_from(height_, within_walls);
      for (int y = height_ - 1; y >= 0; --y) {
        unsigned blocked = 0;
        for (const Point cell : shape.cells)
          blocked |= blocks[y + cell.y - shape.low.y] >> (cell.x - shape.low.x);
        fits_[facing][y] = within_walls & ~blocked;
        reached_[facing][y] = fits_[facing][y] & reached_[facing][y + 1];
      }
    }
  }

  void spread() {
    unsigned pending = 0;  // A bit for each facing whose new spots haven't been moved on from.
    for (int facing = 0; facing < 4; ++facing) {
      if (lacks_a_spot(facing)) pending = 0b1111;
    }
    while (pending != 0) {
      const int from = std::countr_zero(pending);
      pending &= pending - 1;
      slide(from);
      for (const Turn turn : blocks::all_turns) {
        if (may_turn(turn) && kick(from, turn)) pending |= 1U << facing_after(from, turn);
      }
    }
  }

  Spots<Field> landings() const {
    Spots<Field> spots{};
    for (int facing = 0; facing < 4; ++facing) {
      for (int y = 0; y <= std::min(height_, Field::rows - 1); ++y) {
        const std::uint64_t resting = reached_[facing][y] & ~fits_[facing][y - 1];
        spots[facing % distinct_orientations(type_)].words[y / rows_per_word] |=
            resting << y % rows_per_word * columns;
      }
    }
    return spots;
  }

  /// None if no turn leads to `piece`, full if a kick that upgrades a spin does, and else mini.
  Spin turn_into(const Piece& piece) const {
    Spin best = Spin::none;
    const auto to = static_cast<int>(piece.orientation);
    for (const Turn turn : blocks::all_turns) {
      const int from = (to + 4 - static_cast<int>(turn)) % 4;
      const blocks::Kicks& kicks = kicks_of(from, turn);
      for (int index = 0; may_turn(turn) && index < kicks.count(); ++index) {
        const Point source = spot_of(piece) - move_of(from, turn, index);
        if (!reached_[from].has(source)) continue;
        int first = 0;
        while (!fits_[to].has(source + move_of(from, turn, first))) ++first;
        if (first == index) best = std::max(best, kicks.upgrades(index) ? Spin::full : Spin::mini);
      }
    }
    return best;
  }

 private:
  static int facing_after(int from, Turn turn) { return (from + static_cast<int>(turn)) % 4; }

  bool may_turn(Turn turn) const {
    return turn != Turn::half || handling_.drop == Drop::half_turns;
  }

  const blocks::Kicks& kicks_of(int from, Turn turn) const {
    return handling_.kicks.of(type_, Orientation(from), turn);
  }

  Point move_of(int from, Turn turn, int index) const {
    return kicks_of(from, turn)[index] +
           shape_of(type_, Orientation(facing_after(from, turn))).low -
           shape_of(type_, Orientation(from)).low;
  }

  bool lacks_a_spot(int facing) const {
    for (int y = 0; y < height_; ++y) {
      if (reached_[facing][y] != fits_[facing][y]) return true;
    }
    return false;
  }

  /// Adds all that shifts and drops lead to.
  void slide(int facing) {
    for (int y = height_ - 1; y >= 0; --y) {
      const unsigned fits = fits_[facing][y];
      unsigned row = (reached_[facing][y] | reached_[facing][y + 1]) & fits;
      for (unsigned last = 0; row != last;) {
        last = row;
        row |= (row << 1 | row >> 1) & fits;
      }
      reached_[facing][y] = row;
    }
  }

  /// Adds all that one turn leads to. Returns whether any was new.
  bool kick(int from, Turn turn) {
    const int to = facing_after(from, turn);
    if (!lacks_a_spot(to)) return false;
    SpotRows blocked = reached_[from];
    unsigned added = 0;
    for (int index = 0; index < kicks_of(from, turn).count(); ++index) {
      const Point by = move_of(from, turn, index);
      const int left = std::max(-by.x, 0);
      const int right = std::max(by.x, 0);
      for (int y = 0; y < height_ + longest_kick; ++y) {
        const unsigned arrived = (blocked[y] >> left << right) & fits_[to][y + by.y];
        added |= arrived & ~reached_[to][y + by.y];
        reached_[to][y + by.y] |= arrived;
        blocked[y] &= ~(arrived >> right << left);
      }
    }
    return added != 0;
  }

  const Handling& handling_;
  PieceType type_;
  int height_;
  Spots<SpotRows> fits_;
  Spots<SpotRows> reached_;
};

bool is_solid(const Field& board, Point cell) {
  if (cell.x < 0 || cell.x >= columns || cell.y < 0) return true;
  return cell.y < Field::rows && (row_of(board, cell.y) >> cell.x & 1) != 0;
}

}  // namespace

Mover::Mover(const Handling& handling) : handling_(handling) {
  blocks::for_each_turn([this](PieceType type, Orientation from, Turn turn) {
    if (turn != Turn::half &&
        handling_.kicks.of(type, from, turn) != blocks::systems::srs.of(type, from, turn)) {
      has_srs_kicks_ = false;
    }
  });
}

Spots<Field> Mover::landings(const Field& board, PieceType type) const {
  if (!may_soft_drop(handling_.drop, type)) return Flood(board, type, handling_).landings();
  Spots<Field> spots = soft_landings(board, type);
  for (int facing = 0; facing < 4 && must_spin(handling_.drop, type); ++facing) {
    for_each_cell(std::exchange(spots[facing], {}), [&](Point spot) {
      if (spins_enough(board, piece_at(type, Orientation(facing), spot)))
        add_cells(spots[facing], 1, spot);
    });
  }
  return spots;
}

Spots<Field> Mover::soft_landings(const Field& board, PieceType type) const {
  if (has_srs_kicks_ && handling_.drop != Drop::half_turns && height_of(board) <= rows_per_word) {
    const auto low_board = resized<BoardBits<1>>(board);
    const Spots<BoardBits<1>> low =
        with_fixed(type, [&](auto fixed) { return landings_from_above(low_board, fixed); });
    Spots<Field> spots{};
    const std::uint64_t top_row = row_of(board, rows_per_word - 1);
    for (int facing = 0; facing < distinct_orientations(type); ++facing) {
      spots[facing].words[0] = low[facing].words[0];
      // Those that rest on the word's top row lie above it.
      const blocks::Shape& shape = shape_of(type, Orientation(facing));
      for (const Point cell : shape.cells) {
        if (cell.y == shape.low.y) spots[facing].words[1] |= top_row >> (cell.x - shape.low.x);
      }
      spots[facing].words[1] &= bottom_row >> (shape.high.x - shape.low.x);
    }
    return spots;
  }
  Flood flood(board, type, handling_);
  flood.spread();
  return flood.landings();
}

Spin Mover::spin_of(const Field& board, const Piece& piece) const {
  const auto corners = [&](int ahead) {
    const Point centre{piece.x, piece.y};
    return int{is_solid(board, centre + oriented({-1, ahead}, piece.orientation))} +
           int{is_solid(board, centre + oriented({1, ahead}, piece.orientation))};
  };
  if (piece.type != PieceType::T || corners(1) + corners(-1) < 3) return Spin::none;
  Flood flood(board, piece.type, handling_);
  flood.spread();
  const Spin spin = flood.turn_into(piece);
  return spin == Spin::mini && corners(1) == 2 ? Spin::full : spin;
}

bool Mover::spins_enough(const Field& board, const Piece& piece) const {
  const Drop drop = handling_.drop;
  const int full_lines = static_cast<int>(drop) - static_cast<int>(Drop::t_spin_mini);
  Field after = board;
  if (lock(after, piece) < (drop == Drop::t_spin_mini ? 1 : full_lines)) return false;
  return spin_of(board, piece) >= (full_lines > 0 ? Spin::full : Spin::mini);
}

}  // namespace tsumeru::bot::finder
