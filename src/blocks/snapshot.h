#pragma once

#include <optional>
#include <span>
#include <string>

#include "blocks/drum.h"
#include "blocks/events.h"
#include "blocks/rules.h"

namespace tsumeru::blocks {

/// The running totals of a game.
struct Stats {
  std::int64_t score = 0;
  int level = 0;
  int lines = 0;
  int pieces = 0;
  int quads = 0;
  int spins = 0;  ///< That cleared lines.
  int perfect_clears = 0;
  int best_combo = 0;
  int attack = 0;  ///< Rows of garbage earned.
  int sent = 0;    ///< Those of them that were not spent on cancelling.
  int dug = 0;     ///< Rows of garbage cleared.
};

/// All that a player can see of a game at one moment. Painters and the bot get nothing else.
struct Snapshot {
  Rules rules;
  Board board;
  std::optional<Piece> active;
  std::optional<Piece> ghost;
  int lock_percent = 0;
  std::optional<PieceType> held;
  bool can_hold = false;
  std::array<PieceType, most_previews> previews{};
  int preview_count = 0;
  Stats stats;
  Chain chain;
  Drum drum;
  int incoming_rows = 0;
  /// Those of them that rise at the next lock that clears nothing.
  int ready_rows = 0;
  /// Negative during the lead-in.
  Micros time = 0;
  Outcome outcome = Outcome::playing;

  std::span<const PieceType> next() const { return std::span(previews).first(preview_count); }
};

/// A picture in text, for debugging: `@` is the active piece and `:` its ghost.
std::string to_string(const Snapshot& snapshot);

}  // namespace tsumeru::blocks
