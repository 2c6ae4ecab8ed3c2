#pragma once

#include <vector>

#include "base/random.h"
#include "bot/pc/finder.h"
#include "bot/pc/outlines.h"
#include "bot/pc/tall_tiler.h"

namespace tsumeru::bot::pc {

/// A depth-first search for a perfect clear of up to twelve lines that chooses its last few pieces
/// first, from the last one back, and then plays the rest from the start. Every position must pass
/// the `TallTiler`, which is the stricter the fewer kinds of piece are still to be chosen.
class TwoEndedSearch {
  struct Position;

 public:
  /// What searches of one deal learn, which they can share.
  class Memory {
   public:
    explicit Memory(std::size_t most_bytes);
    /// In the finder's nodes.
    std::int64_t work() const { return work_ + 4 * tiler_.steps(); }

   private:
    friend TwoEndedSearch;
    Position& dead_end_for(const Position& position);

    TallTiler tiler_;
    std::vector<Position> dead_ends_;
    std::int64_t work_ = 0;
  };

  /// It chooses the pieces of the last `backward_turns` first, which must be fewer than all. With
  /// `random`, it tries the moves in a looser order.
  TwoEndedSearch(Deal deal, int backward_turns, Memory& memory, Random* random = nullptr);

  /// Tries one move. Returns whether it has finished.
  bool step();
  /// The share of the moves that has been ruled out, from 0 to 1.
  double progress() const;
  /// Once it has finished, each piece on the board as it then stands; empty if there is no clear.
  std::vector<Piece> solution() const;

 private:
  using Bits = TallTiler::Bits;

  /// Stands for a piece after the last, and for one that is not chosen yet.
  static constexpr auto no_piece = PieceType(blocks::piece_type_count);

  /// The pieces played so far, and those chosen to be played last.
  struct Position {
    Bits board;
    /// The cells of the last pieces.
    Bits reserved;
    /// For the turns between.
    Stock stock;
    std::uint8_t lines = 0;
    /// The piece that is in hand at the start of those turns, and the one in hand after them.
    PieceType kept_before = no_piece;
    PieceType kept_after = no_piece;

    friend bool operator==(const Position&, const Position&) = default;

    Bits between() const { return lowest_rows<Bits>(lines) - board - reserved; }
  };

  struct Option {
    Position next;
    Piece piece;
    int cost;
  };

  struct Turn {
    Position position;
    std::vector<Option> options;
    std::size_t tried = 0;
  };

  void begin_turn(const Position& position);
  void list_first_moves(Turn& turn, int played);
  void list_last_moves(Turn& turn, int remaining);
  void list_removals(Turn& turn, PieceType type, const Position& position);
  void add_removal(Turn& turn, Position next, const Outline& outline, int x, const Bits& cells);
  const std::vector<Landing>& landings(const Bits& board, int lines, PieceType type);

  Deal deal_;
  int backward_turns_;
  Memory* memory_;
  Random* random_;
  std::vector<Turn> turns_;
  bool has_solution_ = false;
  std::vector<Landing> moves_;
};

}  // namespace tsumeru::bot::pc
