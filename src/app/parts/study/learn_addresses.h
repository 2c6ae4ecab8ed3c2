#pragma once

#include <string>

#include "app/core/address.h"
#include "base/base64.h"
#include "play/habits.h"
#include "play/setup_bytes.h"
#include "teach/shape.h"
#include "teach/themes.h"

// The ways into lessons, puzzles and drills, for screens that can't include them.

namespace tsumeru::app::learn {

inline Address hub_address() { return {{"screen", "learn"}}; }
inline Address first_lesson_address() { return hub_address().with("play", "lesson"); }
inline Address daily_puzzle_address() { return hub_address().with("play", "daily"); }
inline Address mistakes_address() { return hub_address().with("play", "mistakes"); }
inline Address endless_address(std::string_view chapter) {
  return hub_address().with("endless", chapter);
}
inline Address drill_address(std::string_view drill) { return hub_address().with("drill", drill); }

/// A player's own puzzle, with its solution.
inline Address shared_address(const play::Puzzle& puzzle) {
  return hub_address().with("code", to_base64url(play::encode(puzzle)));
}

/// A drill of placing those pieces, or if there are none, of the coloured pieces on the board.
inline Address own_drill_address(const blocks::Board& board, std::vector<blocks::Piece> pieces) {
  pieces.resize(std::min(pieces.size(), teach::most_parts));
  return shared_address(
             {{.rules = teach::puzzle_rules(true), .board = board, .then_bags = false}, {}, pieces})
      .with("drill", "own");
}

/// A drill of one of the finder's solutions. `queues` can build it, and are joined by hyphens.
inline Address solution_drill_address(const blocks::Board& board,
                                      const std::vector<blocks::Piece>& pieces, bool uses_hold,
                                      std::string_view queues) {
  return shared_address(
             {{.rules = teach::puzzle_rules(uses_hold), .board = board, .then_bags = false},
              {},
              pieces})
      .with("drill", "solution")
      .with("queues", queues);
}

/// Where to work on it.
inline Address address_of(play::Skill skill) {
  switch (skill) {
    case play::Skill::finesse: return drill_address("finesse");
    case play::Skill::digging: return drill_address("downstack");
    case play::Skill::openers: return drill_address("tki");
    case play::Skill::t_spins:
      return endless_address(teach::chapter_of(teach::Theme::doubles).name);
    case play::Skill::gate: return endless_address(teach::chapter_of(teach::Theme::two_pi).name);
    case play::Skill::stacking: break;
  }
  return endless_address(teach::chapter_of(teach::Theme::stacking).name);
}

}  // namespace tsumeru::app::learn
