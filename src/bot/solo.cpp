#include "bot/solo.h"

namespace tsumeru::bot {

Solo::Solo(std::uint64_t seed, int garbage_interval)
    : game_({.rules = {.gravity = false, .levelling = blocks::Levelling::fixed}, .seed = seed}),
      garbage_interval_(garbage_interval) {}

Move Solo::play(const SearchOptions& options) {
  Search search(game_.snapshot(), options);
  search.run();
  Move move = *search.best_move();
  blocks::Events events;
  for (const blocks::Command command : move.commands) game_.apply(command, &events);

  for (const blocks::Event& event : events) {
    if (const auto* locked = std::get_if<blocks::Locked>(&event.what)) {
      blocks::Clear ordinary = locked->clear;
      ordinary.perfect = false;
      perfect_bonus_ += attack_for(locked->clear) - attack_for(ordinary);
    }
  }
  if (garbage_interval_ > 0 && game_.stats().pieces % garbage_interval_ == 0) {
    game_.receive_garbage(1);
  }
  game_.advance_to(game_.now() + blocks::IncomingGarbage::grace);
  return move;
}

}  // namespace tsumeru::bot
