#pragma once

#include <memory>

#include "bot/pc/finder.h"
#include "play/judge.h"
#include "teach/shape.h"
#include "teach/solver.h"

namespace tsumeru::teach {

/// What the player is set: a puzzle, a round of a drill, or one of their own mistakes.
struct Task {
  play::Puzzle puzzle;
  /// One of these must be built before the puzzle's goal, if it has one.
  std::vector<Shape> shapes;
  /// For a mistake: one piece must be placed so that the coach finds no fault in this style.
  std::optional<play::Style> style;
  /// Where that piece went in the game.
  std::optional<blocks::Piece> mistake;
};

/// How a task stands at one moment, and a way on from there.
class Guide {
 public:
  /// The task must outlive it. `game` has come from its position by the placements in `played`.
  Guide(const Task& task, const blocks::Game& game, std::span<const bot::Placement> played);

  /// A fraction of a millisecond of searching. False if there was none to do.
  bool work();
  bool is_working() const { return judge_ || solver_ || finder_ || digger_; }

  play::Standing standing() const { return standing_; }
  /// Once it has finished. If there are shapes, it goes as far as the end of one.
  const std::vector<blocks::Piece>& plan() const { return plan_; }
  /// An empty plan proves that there is no way on.
  bool is_sure() const { return is_sure_; }
  /// What was wrong with a new try at a mistake.
  const play::Finding& finding() const { return finding_; }

 private:
  bool follow_shapes(std::span<const bot::Placement> played);
  void start_search(std::span<const bot::Placement> played);
  void dig();

  const Task* task_;
  blocks::Game game_;
  play::Standing standing_ = play::Standing::open;
  std::vector<blocks::Piece> plan_;
  bool is_sure_ = true;
  play::Finding finding_;
  /// A search gives up after these, since a player won't wait longer. It is then not sure.
  int slices_left_ = 1500;
  std::unique_ptr<play::Judge> judge_;
  std::unique_ptr<Solver> solver_;
  std::unique_ptr<bot::pc::Finder> finder_;
  std::unique_ptr<bot::Search> digger_;
};

}  // namespace tsumeru::teach
