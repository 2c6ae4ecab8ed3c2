#include "app/modes/learn/exercise_screen.h"
#include "app/parts/study/presses.h"
#include "app/parts/well/block_art.h"

namespace tsumeru::app::learn {

std::vector<ui::Readout> ExerciseScreen::readouts(ui::View& view) const {
  std::vector<ui::Readout> all;
  if (!exercise_ || exercise_->task.style || course_->can_be_skipped) return all;
  const blocks::Game& game = session.game();
  const auto add = [&](const char* id, const Text& name, int value, int goal) {
    const std::string text = std::to_string(value);
    if (goal > 0 && all.empty())
      all.push_back({id, view.say(name), text, text + '/' + std::to_string(goal)});
  };
  const play::Goal& goal = exercise_->task.puzzle.goal;
  add("gates", {"Gate", "ゲート"}, game.drum().gate_clears, goal.gates);
  add("lines", {"Lines", "ライン"}, game.stats().lines, goal.lines);
  add("combo", {"In a row", "連続"}, game.chain().clears_in_a_row, goal.combo);
  add("dug", {"Dug", "掘った段"}, game.stats().dug, goal.dig);
  if (exercise_->task.shapes.empty()) {
    const std::string left = std::to_string(game.queue().size() + (game.active() ? 1 : 0));
    all.push_back({"left", view.say({"Pieces", "残り"}), left, left});
  }
  return all;
}

std::vector<ui::Button> ExerciseScreen::more_pause_buttons(const ui::View& view) {
  const auto skip = [this] {
    course_->is_over = course_->can_be_skipped;
    move_on();
  };
  return {{"skip", view.say({"Skip", "飛ばす"}), skip, ui::Icon::chevron_right}};
}

Message ExerciseScreen::words() const {
  if (phase_ == Phase::preparing || phase_ == Phase::left) return Text{"Thinking…", "考え中…"};
  const teach::Task& task = exercise_->task;
  if (phase_ == Phase::solved) return exercise_->praise;
  if (phase_ == Phase::failed) {
    if (guide_->finding().fault != play::Fault::none) return reason_for(guide_->finding());
    if (task.style) return Text{"That is the move that you played then.", "そのときと同じ手です。"};
    if (course_->can_be_skipped) return Text{"Not quite. Once more!", "おしい! もう一度。"};
    if (!task.shapes.empty() && session.game().active())
      return Text{"That isn't part of the shape.", "その置き方では形になりません。"};
    return Text{"The goal is out of reach now.", "もう目標には届きません。"};
  }
  if (phase_ != Phase::playing) return exercise_->words;
  if (wasted_presses_ > 0)
    return {{"Wasted presses: {}. The shortest way:", "ムダな操作 {}回。最短の操作:"},
            wasted_presses_};
  if (help() != Help::none && !guide_->is_working() && guide_->plan().empty()) {
    return guide_->is_sure()
               ? Text{"It can't be done from here. Undo or restart.",
                      "ここからはできません。戻すか、やり直しましょう。"}
               : Text{"The coach sees no way from here.", "ここからの手順は見つかりませんでした。"};
  }
  if (help() == Help::keys && keys().empty() && !guide_->plan().empty())
    return Text{"The piece is too low to get there. Restart.",
                "今の位置からは届きません。やり直しましょう。"};
  if (asked_help_ == Help::place && !guide_->plan().empty()) {
    const blocks::PieceType type = guide_->plan().front().type;
    return {type == session.game().active()->type
                ? Text{"The {} goes in the outline.", "{} を枠の位置へ置きます。"}
                : Text{"Hold first. The {} goes in the outline.",
                       "ホールドしてから、{} を枠の位置へ置きます。"},
            blocks::letter_of(type)};
  }
  const bool has_tip = shows_tip_ && asked_help_ == Help::none;
  return has_tip ? Message({"{} {}", "{}{}"}, exercise_->words, exercise_->tip) : exercise_->words;
}

std::vector<blocks::Command> ExerciseScreen::keys() const {
  if (phase_ == Phase::watching) return to_show_;
  if (phase_ != Phase::playing || help() != Help::keys || guide_->is_working() ||
      guide_->plan().empty())
    return {};
  return play::commands_for(session.game(), guide_->plan().front());
}

std::vector<Tool> ExerciseScreen::tools(const ui::View& view) {
  std::vector<Tool> all;
  const auto add = [&](const char* id, const Text& name, ui::Icon icon, Action action,
                       void (ExerciseScreen::*act)()) {
    const auto on_activate = [this, act] {
      interaction().set_focus("board");
      (this->*act)();
    };
    all.push_back({{id, view.say(name), on_activate, icon, action == Action::hard},
                   shortcut_of(app.input, action)});
  };
  if (phase_ == Phase::preparing || phase_ == Phase::left) return all;
  const Text retry = title_of(Action::restart);
  const Text solution{"Solution", "答え"};
  if (course_->can_be_skipped && (phase_ != Phase::solved || exercise_->moves_on)) {
    all.push_back({more_pause_buttons(view).front()});
  } else if (phase_ == Phase::playing || phase_ == Phase::failed) {
    const bool is_last_hint = phase_ == Phase::failed || help() == Help::keys;
    add("undo", {"Undo", "戻す"}, ui::Icon::undo, Action::undo, &ExerciseScreen::undo);
    add("retry", retry, ui::Icon::restart, phase_ == Phase::failed ? Action::hard : Action::restart,
        &ExerciseScreen::restart);
    add("hint", is_last_hint ? solution : title_of(Action::hint),
        is_last_hint ? ui::Icon::play : ui::Icon::bulb, Action::hint, &ExerciseScreen::give_hint);
    all.back().button.enabled = !is_last_hint || !solution_.empty();
  } else if (phase_ == Phase::solved || exercise_->is_demonstration || exercise_->is_impossible) {
    if (phase_ == Phase::solved && !course_->can_be_skipped)
      add("retry", retry, ui::Icon::restart, Action::restart, &ExerciseScreen::restart);
    if (exercise_->is_demonstration)
      add("again", {"Again", "もう一度"}, ui::Icon::restart, Action::hint, &ExerciseScreen::watch);
    add("go-on", exercise_->way_on, ui::Icon::chevron_right, Action::hard,
        &ExerciseScreen::move_on);
  } else {
    add("retry", {"Your turn", "やってみる"}, ui::Icon::restart, Action::hard,
        &ExerciseScreen::restart);
  }
  return all;
}

CoachCard ExerciseScreen::card(const ui::View& view) const {
  const bool has_exercise = exercise_ && phase_ != Phase::preparing;
  return {view.say_message(has_exercise ? exercise_->title : course_->title),
          view.say_message(words()), keys(),
          phase_ == Phase::solved   ? view.theme.gold
          : phase_ == Phase::failed ? view.theme.warning
                                    : view.theme.highlight};
}

void ExerciseScreen::paint_guide(ui::View& view, const Well& well) const {
  const blocks::Board& board = session.game().board();
  const std::size_t done = effort_.played.size();
  if (phase_ == Phase::watching && done < solution_.size())
    paint_outline(view, well, board.cells_of(solution_[done]), view.theme.text);
  if (phase_ != Phase::playing || guide_->is_working() || guide_->plan().empty()) return;
  BlockArt art(view, well.cell);
  for (const teach::Shape::Part& part : plan_.parts) {
    for (const blocks::Point cell : part.cells)
      art.draw(blocks::block_of(part.type), well.at(cell), {help() == Help::plan ? 0.2F : 0.33F});
  }
  if (help() >= Help::place)
    paint_outline(view, well, board.cells_of(guide_->plan().front()), view.theme.text);
}

void ExerciseScreen::view(ui::View& view) {
  constexpr std::array phase_names{"preparing", "playing", "watching", "watched",
                                   "solved",    "failed",  "left"};
  const float headroom = lesson_headroom(view, !course_->can_be_skipped);
  WellLayout layout = view_game(view, view.say(course_->title), headroom);
  paint_guide(view, layout.well);
  std::vector<Tool> all = tools(view);
  // The first lesson has one button, which stays out of the way of its words.
  if (course_->can_be_skipped && !all.empty()) {
    view_tool(view, layout.right.cut_top(ui::touch_size), all.front());
    all.clear();
  }
  const CoachCard shown = card(view);
  const gfx::Rect place =
      view_lesson(view, layout, session.game().rules(), app.input, shown, headroom, all);
  view.add(
      {{"task", ui::Role::readout, shown.title, phase_names[static_cast<int>(phase_)],
        view.say({"{} {}", "{}{}"}, shown.words, spoken_presses(shown.presses)), 0, 0, place}});
}

}  // namespace tsumeru::app::learn
