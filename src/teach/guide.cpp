#include "teach/guide.h"

#include <algorithm>

#include "bot/pc/advice.h"

namespace tsumeru::teach {
namespace {

using play::Standing;

constexpr int guide_slice = 500;
/// The ladder's digs are no longer than this. In one that is, such as the drill's, the bot digs
/// until few enough pieces are left for the solver.
constexpr std::size_t longest_dig_to_solve = 6;
constexpr int most_pieces_to_solve_a_dig = 4;

std::unique_ptr<bot::Search> digger_for(const blocks::Game& game) {
  return std::make_unique<bot::Search>(play::view_in(play::Style::digging, game),
                                       bot::SearchOptions{.nodes = 2000});
}

}  // namespace

Guide::Guide(const Task& task, const blocks::Game& game, std::span<const bot::Placement> played)
    : task_(&task), game_(game) {
  if (task.style && played.empty()) {
    plan_ = task.puzzle.solution;
  } else if (task.style) {
    const blocks::Game before(task.puzzle.position);
    const auto is_at = [&](const blocks::Piece& piece) {
      return play::is_same_place(before.board(), played.front().piece, piece);
    };
    if (is_at(task.puzzle.solution.front())) standing_ = Standing::solved;
    if (task.mistake && is_at(*task.mistake) && standing_ == Standing::open)
      standing_ = Standing::failed;
    if (standing_ == Standing::open)
      judge_ = std::make_unique<play::Judge>(before, *task.style, played.front());
  } else if (task.shapes.empty() || follow_shapes(played)) {
    const bool has_goal = task.puzzle.goal != play::Goal{};
    standing_ = has_goal ? standing_of(task.puzzle, game) : Standing::solved;
    if (standing_ == Standing::open) start_search(played);
  }
}

/// True if one is complete.
bool Guide::follow_shapes(std::span<const bot::Placement> played) {
  standing_ = Standing::failed;
  for (const Shape& shape : task_->shapes) {
    Building building(shape);
    const auto is_part = [&](const bot::Placement& one) {
      return building.is_done() || building.add(one);
    };
    if (!std::all_of(played.begin(), played.end(), is_part)) continue;
    if (building.is_done()) return true;
    if (game_.active()) standing_ = Standing::open;
    if (!plan_.empty()) continue;
    const auto plan = building.plan(game_);
    is_sure_ = is_sure_ && plan.has_value();
    if (plan) plan_ = *plan;
  }
  return false;
}

void Guide::start_search(std::span<const bot::Placement> played) {
  const auto& [position, goal, solution] = task_->puzzle;
  plan_.clear();
  const auto is_same = [this](const bot::Placement& one, const blocks::Piece& other) {
    return play::is_same_place(game_.board(), one.piece, other);
  };
  if (played.size() < solution.size() &&
      std::equal(played.begin(), played.end(), solution.begin(), is_same)) {
    // A hold, or a T that wasn't spun, may have spoilt it even so.
    blocks::Game trial = game_;
    const auto rest = std::span(solution).subspan(played.size());
    for (const blocks::Piece& piece : rest) play::play_piece(trial, piece);
    if (standing_of(task_->puzzle, trial) == Standing::solved)
      plan_.assign(rest.begin(), rest.end());
  }
  if (!plan_.empty() || !game_.active()) return;

  const int pieces_left = 1 + game_.queue().size();
  if (goal == play::Goal{.perfect_clear = true} && bot::pc::can_advise(position.rules)) {
    std::vector<blocks::PieceType> queue{game_.active()->type};
    for (int index = 1; index < pieces_left; ++index) queue.push_back(game_.queue()[index - 1]);
    finder_ = std::make_unique<bot::pc::Finder>(
        bot::pc::Target{game_.board(),
                        bot::pc::heights_within(game_.board(), pieces_left),
                        {.half_turns = position.rules.half_turns, .spawns_as_in_game = true}},
        bot::pc::Hold{position.rules.hold, game_.held(),
                      position.rules.hold && !game_.snapshot().can_hold, false},
        bot::pc::default_memory / 4);
    finder_->start(queue);
  } else if (goal.dig > 0 && position.script.size() > longest_dig_to_solve &&
             pieces_left > most_pieces_to_solve_a_dig) {
    digger_ = digger_for(game_);
  } else {
    solver_ = std::make_unique<Solver>(goal, game_);
  }
}

void Guide::dig() {
  if (!digger_->run(guide_slice)) return;
  const std::optional<bot::Move> move = digger_->best_move();
  const bool has_moved = move && !play::play_piece(game_, move->placement.piece).empty();
  const Standing standing = has_moved ? standing_of(task_->puzzle, game_) : Standing::failed;
  if (has_moved) plan_.push_back(move->placement.piece);
  digger_ = standing == Standing::open ? digger_for(game_) : nullptr;
  if (standing != Standing::failed) return;
  plan_.clear();
  is_sure_ = false;
}

bool Guide::work() {
  if (!is_working()) return false;
  if (judge_ && judge_->run(guide_slice)) {
    finding_ = judge_->finding();
    standing_ = finding_.fault == play::Fault::none ? Standing::solved : Standing::failed;
    judge_.reset();
  } else if (solver_ && solver_->run(guide_slice)) {
    plan_ = solver_->solution();
    solver_.reset();
  } else if (finder_ && finder_->run(4 * guide_slice)) {
    for (const bot::pc::Step& step : finder_->solution()) plan_.push_back(step.piece);
    finder_.reset();
  } else if (digger_) {
    dig();
  } else if (!judge_ && --slices_left_ < 0) {
    solver_.reset();
    finder_.reset();
    is_sure_ = false;
  }
  return true;
}

}  // namespace tsumeru::teach
