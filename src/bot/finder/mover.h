#pragma once

#include "bot/finder/handling.h"
#include "bot/reach.h"

namespace tsumeru::bot::finder {

/// The largest board that the finder takes: 24 rows.
using Field = BoardBits<4>;

/// Whether pieces of this type may do more than fall straight down.
constexpr bool may_soft_drop(Drop drop, PieceType type) {
  return drop == Drop::soft || drop == Drop::half_turns ||
         (drop != Drop::hard && type == PieceType::T);
}

constexpr bool must_spin(Drop drop, PieceType type) {
  return type == PieceType::T && drop >= Drop::t_spin_zero;
}

/// Moves pieces that come from far above the board, by any kick table.
class Mover {
 public:
  explicit Mover(const Handling& handling);

  /// Whether the table's quarter turns are those that the bot's move generator knows.
  bool has_srs_kicks() const { return has_srs_kicks_; }

  /// Where a piece can lock under the handling's kind of drop, as `Reach::landings` gives them.
  Spots<Field> landings(const Field& board, PieceType type) const;
  /// The same with soft drops, whatever the kind.
  Spots<Field> soft_landings(const Field& board, PieceType type) const;

  /// The best spin with which a T can come to this place.
  blocks::Spin spin_of(const Field& board, const Piece& piece) const;
  /// Whether that spin, and the lines that it clears, are all that the kind of drop asks.
  bool spins_enough(const Field& board, const Piece& piece) const;

 private:
  const Handling& handling_;
  bool has_srs_kicks_ = true;
};

}  // namespace tsumeru::bot::finder
