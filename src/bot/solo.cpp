#include "bot/solo.h"

namespace tsumeru::bot {

Solo::Solo(std::uint64_t seed, int garbage_interval)
    : game_(setup_for(seed)), garbage_interval_(garbage_interval) {}

blocks::Setup Solo::setup_for(std::uint64_t seed) {
  return {.rules = {.gravity = false, .levelling = blocks::Levelling::fixed}, .seed = seed};
}

int Solo::rows_just_received() const {
  return garbage_interval_ > 0 && game_.stats().pieces % garbage_interval_ == 0 ? 1 : 0;
}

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
  game_.receive_garbage(rows_just_received());
  game_.advance_to(game_.now() + blocks::IncomingGarbage::grace);
  return move;
}

}  // namespace tsumeru::bot
