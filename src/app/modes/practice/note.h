#pragma once

#include <string>
#include <vector>

#include "app/parts/study/coach_card.h"
#include "play/coach.h"
#include "play/review.h"

namespace tsumeru::app::practice {

/// What the coach has to say.
struct Note {
  /// For programs: what it is about, such as "hint" or "working".
  std::string kind;
  Message title;
  Message words;
  /// Shown as the player's own keys, below the words.
  std::vector<blocks::Command> commands;
};

/// The keys are those from where the piece of `game` now is.
Note note_of(const play::Coach& coach, const blocks::Game& game);
Note note_of(const play::Slip& slip);

CoachCard card_of(const ui::View& view, const Note& note);

/// All of it in words, for a screen reader.
Message spoken(const Note& note);

}  // namespace tsumeru::app::practice
