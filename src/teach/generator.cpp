#include "teach/generator.h"

#include <algorithm>

#include "base/hash.h"

namespace tsumeru::teach {
namespace {

constexpr int most_trial_nodes = 150'000;
constexpr int generator_slice = 1000;
constexpr std::size_t most_presses_a_piece = 9;

/// No piece takes many presses, or a soft drop of an exact number of rows.
bool is_comfortable(const play::Puzzle& puzzle) {
  blocks::Game game(puzzle.position);
  for (const blocks::Piece& piece : puzzle.solution) {
    const std::vector<blocks::Command> commands = play::play_piece(game, piece);
    if (commands.size() > most_presses_a_piece ||
        std::count(commands.begin(), commands.end(), blocks::Command::down))
      return false;
  }
  return true;
}

}  // namespace

Generator::Generator(Theme theme, int level, std::uint64_t seed)
    : theme_(theme), level_(level), random_(hash_of(theme, level, seed)) {}

bool Generator::passes() const {
  const std::vector<blocks::Piece>& solution = solver_->solution();
  if (!trials_.back().measures) return solution.empty();
  const blocks::Setup& position = puzzle_.position;
  return solution.size() + (position.rules.hold ? 1 : 0) == position.script.size() &&
         (puzzle_.goal.spin == blocks::Spin::none ||
          solver_->weakest_finish() == puzzle_.goal.lines);
}

bool Generator::run() {
  if (!solver_) {
    if (!puzzle_.solution.empty()) return true;
    if (trials_.empty()) {
      std::optional<play::Puzzle> draft = draft_puzzle(theme_, level_, random_);
      if (!draft) return false;
      puzzle_ = *std::move(draft);
      // Each but the measuring takes away a skill, and must then find no solution.
      trials_ = {{.measures = true}};
      if (theme_ == Theme::tucks) trials_.push_back({.tucks = false});
      if (theme_ == Theme::spins) trials_.push_back({.spins = false});
      if (puzzle_.position.rules.hold) trials_.push_back({.holds = false});
    }
    solver_.emplace(puzzle_.goal, blocks::Game(puzzle_.position), trials_.back());
    return false;
  }
  const bool is_done = solver_->run(generator_slice);
  if (!is_done && solver_->nodes() < most_trial_nodes) return false;
  if (!is_done || !passes()) {
    trials_.clear();
  } else if (trials_.size() > 1) {
    trials_.pop_back();
  } else {
    trials_.clear();
    puzzle_.solution = solver_->solution();
    difficulty_ = solver_->difficulty();
    if (!is_comfortable(puzzle_) || !is_solved_by_its_solution(puzzle_)) puzzle_.solution.clear();
  }
  solver_.reset();
  return !puzzle_.solution.empty();
}

Daily daily_puzzle(std::int64_t day) {
  constexpr std::array level_from_monday{2, 2, 3, 3, 4, 4, 5};
  const auto count = static_cast<std::uint64_t>(day);
  // 1970 began on a Thursday.
  return {static_cast<Theme>(count % theme_count), level_from_monday[(count + 3) % 7],
          hash_of("daily", generator_version, day)};
}

}  // namespace tsumeru::teach
