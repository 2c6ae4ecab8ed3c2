#include "bot/solo.h"

namespace tsumeru::bot {

Move best_move_in(const blocks::Game& game, const SearchOptions& options) {
  Search search(game.snapshot(), options);
  search.run();
  return *search.best_move();
}

void end_turn(blocks::Game& game, int garbage_rows) {
  game.receive_garbage(garbage_rows);
  game.advance_to(game.now() + millis(game.rules().garbage_delay_ms));
  if (game.spawn_at() != never) game.advance_to(ceil_to_milli(game.spawn_at()));
}

int Solo::rows_just_received() const {
  return garbage_interval_ > 0 && game_.stats().pieces % garbage_interval_ == 0 ? 1 : 0;
}

Move Solo::play(const SearchOptions& options) {
  Move move = best_move_in(game_, options);
  for (const blocks::Command command : move.commands) game_.apply(command);
  end_turn(game_, rows_just_received());
  return move;
}

}  // namespace tsumeru::bot
