#pragma once

#include <array>
#include <optional>

#include "play/round.h"

namespace tsumeru::play {

/// Two rounds on one clock that send each other garbage. Each logs what it receives, so either can
/// be replayed alone, and a replay never runs the bot.
class Match {
 public:
  using Controllers = std::array<Controller*, 2>;

  /// Both players get the same pieces.
  explicit Match(const blocks::Setup& setup) : Match(Round(setup), Round(setup)) {}
  Match(Round first, Round second);

  Round& side(int index) { return rounds_[index]; }
  const Round& side(int index) const { return rounds_[index]; }

  /// Call it after a player's input too, which may have sent an attack.
  void run_to(Micros time, const Controllers& controllers);
  Micros next_deadline(const Controller& first, const Controller& second) const;

  bool is_over() const { return side(0).game().is_over() || side(1).game().is_over(); }
  /// Nobody while it runs, or if both top out at once.
  std::optional<int> winner() const;

 private:
  void exchange_attacks();

  std::array<Round, 2> rounds_;
  /// Rows of each side's `Stats::sent` that the other has received.
  std::array<int, 2> delivered_;
};

}  // namespace tsumeru::play
