#pragma once

#include "app/core/context.h"
#include "app/modes/practice/patterns.h"
#include "teach/survey.h"

namespace tsumeru::app::practice {

inline constexpr Text finder_title{"Finder", "パフェ解析"};

/// What the finder remembers from one board to the next.
struct FinderChoices {
  /// Empty unless the player has typed a pattern.
  std::string typed;
  bool uses_hold = true;
  bool half_turns = false;
};

/// The odds of a perfect clear on the room's board, the queues that fail, and what to learn.
class FinderScreen : public Screen {
 public:
  /// The choices must outlive it.
  FinderScreen(Context& context, const blocks::Game& game, FinderChoices& choices);
  ~FinderScreen() override { stop(); }

  void view(ui::View& view) override;

 private:
  using Report = teach::SurveyReport;
  enum class Tab : std::uint8_t { solutions, failing, saves };

  /// So many more of a list are shown at a time.
  static constexpr std::size_t batch = 60;

  // finder_screen.cpp: what happens.
  void renew_presets();
  void choose_preset(int index);
  void next_height();
  void start();
  void stop();
  void hear(const Reply& reply);
  void open_drill(const Report::Solution& solution);
  void copy_solutions();
  void copy_failing();
  bool has_odds() const { return report_.stage > Report::Stage::odds; }
  /// The odds in a sentence, or what is being done, or why it ended.
  Message status() const;

  // finder_view.cpp: how it looks.
  void view_odds(ui::View& view, gfx::Rect& column, bool is_roomy) const;
  void view_question(ui::View& view, gfx::Rect& column);
  void view_tabs(ui::View& view, gfx::Rect row);
  void view_answers(ui::View& view, gfx::Rect& column);
  void view_solutions(ui::View& view, gfx::Rect& column);
  void view_solution(ui::View& view, const gfx::Rect& rect, std::size_t index);
  void view_failing(ui::View& view, gfx::Rect& column);
  void view_saves(ui::View& view, gfx::Rect& column) const;
  void view_more(ui::View& view, gfx::Rect& column, std::size_t listed, std::int64_t all);

  const blocks::Game game_;
  FinderChoices& choices_;
  /// The lines that a perfect clear may have, from the fewest.
  std::vector<int> heights_;
  int lines_ = 0;
  Presets presets_;
  /// Nothing while the pattern is a typed one.
  std::optional<int> preset_;
  std::string pattern_;

  /// What the report is about.
  teach::SurveyQuestion asked_;
  Report report_;
  /// It rises with each start and stop, so that a late reply can be told.
  int survey_number_ = 0;
  bool is_running_ = false;
  Tab tab_ = Tab::solutions;
  std::size_t shown_ = batch;
};

/// "84.64%". Only none is "0%", and only all is "100%".
std::string share_text(std::int64_t count, std::int64_t total);

}  // namespace tsumeru::app::practice
