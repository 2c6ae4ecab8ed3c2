#include "bot/finder/goal.h"

namespace tsumeru::bot::finder {
namespace {

/// Counts one more if there is a limit. False if that passes it.
bool count_within(std::uint8_t& count, std::optional<int> most) {
  return !most || ++count <= *most;
}

}  // namespace

bool asks_nothing(const Goal& goal) {
  return goal.kind == Goal::Kind::lines && goal.lines <= 1 && !goal.most_soft_drops &&
         !goal.most_clears;
}

bool asks_for_spins(const Goal& goal) {
  return goal.kind == Goal::Kind::t_spin || goal.kind == Goal::Kind::back_to_back;
}

std::optional<Tally> after(const Goal& goal, Tally tally, const Deed& deed) {
  const bool clears = deed.lines > 0;
  const bool is_quad = deed.lines == 4;
  const bool is_spin = clears && deed.spin != blocks::Spin::none;
  const bool breaks_run = clears && !is_quad && !is_spin;
  bool fails = false;
  switch (goal.kind) {
    case Goal::Kind::lines:
    case Goal::Kind::lines_or_perfect_clear: {
      const bool is_excused = goal.kind != Goal::Kind::lines && deed.is_perfect_clear;
      fails = (clears && deed.lines < goal.lines && !is_excused) ||
              (clears && !count_within(tally.clears, goal.most_clears)) ||
              (deed.needs_soft_drop && !count_within(tally.soft_drops, goal.most_soft_drops));
      break;
    }
    case Goal::Kind::quad:
      tally.is_met |= is_quad;
      fails = deed.is_last && !tally.is_met;
      break;
    case Goal::Kind::quad_last: fails = deed.is_last && !is_quad; break;
    case Goal::Kind::t_spin:
      tally.is_met |= is_spin && deed.lines >= goal.lines &&
                      (goal.lines == 0 || deed.spin == blocks::Spin::full);
      if (clears && tally.clears < goal.starting_back_to_back) {
        fails = breaks_run;
        ++tally.clears;
      }
      fails |= deed.is_last && (!tally.is_met || tally.clears < goal.starting_back_to_back);
      break;
    case Goal::Kind::back_to_back: fails = breaks_run; break;
  }
  return fails ? std::nullopt : std::optional(tally);
}

}  // namespace tsumeru::bot::finder
