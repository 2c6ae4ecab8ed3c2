#pragma once

#include "blocks/game.h"
#include "bot/search.h"

namespace tsumeru::bot {

/// Searches to the end. The game must not be over.
Move best_move_in(const blocks::Game& game, const SearchOptions& options);

/// After a lock: takes an opponent's attack, and waits until it can rise and the next piece is in
/// play.
void end_turn(blocks::Game& game, int garbage_rows);

/// The bot playing alone, through the game's own commands.
class Solo {
 public:
  /// With a `garbage_interval`, an opponent sends one row after every that many pieces.
  explicit Solo(const blocks::Setup& setup, int garbage_interval = 0)
      : game_(setup), garbage_interval_(garbage_interval) {}

  /// What it plays unless it is told otherwise. Time passes only between its pieces.
  static constexpr blocks::Rules usual_rules{.gravity = false,
                                             .levelling = blocks::Levelling::fixed};

  const blocks::Game& game() const { return game_; }
  /// The rows that the opponent sent after the last piece.
  int rows_just_received() const;

  /// Searches and plays one piece, which it returns. The game must not be over.
  Move play(const SearchOptions& options);

 private:
  blocks::Game game_;
  int garbage_interval_;
};

}  // namespace tsumeru::bot
