#include "play/finesse.h"

#include "bot/finesse.h"

namespace tsumeru::play {
namespace {

int steering_presses(std::span<const Input> inputs) {
  int presses = 0;
  for (const Input& input : inputs) {
    const auto* key = std::get_if<Key>(&input.what);
    const auto* command = std::get_if<blocks::Command>(&input.what);
    if (key != nullptr && *key != Key::soft && *key != Key::hard && *key != Key::hold) ++presses;
    if (command != nullptr && *command == blocks::Command::hold) presses = 0;
  }
  return presses;
}

}  // namespace

std::optional<Slip> slip_in(const Placed& placed) {
  auto shortest = bot::finesse_presses(placed.before.board(), placed.placement,
                                       placed.before.rules().half_turns);
  if (!shortest) return std::nullopt;
  const int wasted = steering_presses(placed.inputs) - static_cast<int>(shortest->size());
  if (wasted <= 0) return std::nullopt;
  return Slip{placed.placement.piece, wasted, std::move(*shortest)};
}

int wasted_presses(const Track& track) {
  int wasted = 0;
  PlacementReader reader(track);
  while (const auto placed = reader.next()) {
    if (const auto slip = slip_in(*placed)) wasted += slip->wasted;
  }
  return wasted;
}

}  // namespace tsumeru::play
