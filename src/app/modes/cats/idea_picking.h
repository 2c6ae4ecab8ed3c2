#pragma once

#include <functional>

#include "app/core/screen.h"
#include "app/modes/cats/draft.h"
#include "app/modes/cats/wishes.h"

// How the editor gives a draft its ideas: a dialog to choose one, and then a question or two that
// the player answers by picking cats and cells.

namespace tsumeru::app::cats {

/// Each row adds an idea, or removes it if the draft has it. It closes before it calls `on_idea`.
ScreenPtr idea_dialog(Context& app, const Draft& draft, std::function<void(pack::Idea)> on_idea);

bool has_idea(const Draft& draft, pack::Idea idea);
void remove_idea(Draft& draft, pack::Idea idea);

/// An idea that is being added.
class IdeaPicking {
 public:
  IdeaPicking(Draft& draft, pack::Idea idea) : draft_(draft), idea_(idea) {}

  Advice question() const;
  /// The idea works without an answer to this question.
  bool can_skip() const;
  /// The cat that has been picked so far.
  pack::Cells picked_cells() const;
  /// As `Table::on_choice` tells it. Fails, saying why, if that is no answer.
  Status answer(std::optional<int> cat, std::optional<pack::Cell> cell);
  bool is_done() const { return answers_ == (is_one_question() ? 1 : 2); }

 private:
  bool is_one_question() const { return idea_ == pack::Idea::spare || idea_ == pack::Idea::sun; }

  Draft& draft_;
  pack::Idea idea_;
  int answers_ = 0;
  int first_cat_ = pack::no_cat;
};

}  // namespace tsumeru::app::cats
