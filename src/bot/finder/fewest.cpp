#include "bot/finder/fewest.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <iterator>
#include <optional>
#include <utility>

#include "bot/finder/price_bound.h"
#include "bot/finder/swap_search.h"

namespace tsumeru::bot::finder {
namespace {

/// Some choices made, and what they leave.
struct Branch {
  void take(std::span<const int> options, const Flags& ruled_out) {
    for (const int option : options) taken.push_back(needs.names[option]);
    needs = needs.after(options, ruled_out);
  }

  Needs needs;
  std::vector<int> taken;
};

/// Looks for a cover of at most so many options, by branch and bound.
class Prover {
 public:
  Prover(int most, Crew& crew, std::function<bool()> is_moot = {})
      : most_(most), crew_(crew), is_moot_(std::move(is_moot)) {}

  /// The branches that this one comes down to: none, itself if it meets every need, or two.
  std::vector<Branch> split(Branch branch) {
    constexpr int rounds = 60;
    while (crew_.goes_on(40 * branch.needs.needs_of.item_count()) && !(is_moot_ && is_moot_())) {
      if (!branch.needs.simplify(branch.taken) || !settle_small_parts(branch)) return {};
      const int room = room_in(branch);
      if (room < std::min(branch.needs.need_count(), 1)) return {};
      if (branch.needs.need_count() == 0) return {std::move(branch)};
      const PriceBound bound = raise_prices(branch.needs, room, rounds, crew_);
      if (bound.least > room) return {};
      if (!settle_by_slack(branch, bound)) return fork(std::move(branch), bound);
    }
    return {};
  }

  std::optional<std::vector<int>> cover(Branch root) {
    std::vector<Branch> stack;
    stack.push_back(std::move(root));
    while (!stack.empty()) {
      std::vector<Branch> next = split(std::move(stack.back()));
      stack.pop_back();
      if (next.size() == 1) return std::move(next[0].taken);
      std::move(next.rbegin(), next.rend(), std::back_inserter(stack));
    }
    return std::nullopt;
  }

 private:
  int room_in(const Branch& branch) const { return most_ - static_cast<int>(branch.taken.size()); }

  /// Covers all parts but the largest with the fewest options. False if there is no room for them.
  bool settle_small_parts(Branch& branch) {
    std::vector<Needs> parts = branch.needs.parts();
    if (parts.empty()) return true;
    branch.needs = std::move(parts.back());
    parts.pop_back();
    for (const Needs& part : parts) {
      std::optional<std::vector<int>> names;
      for (int most = 1; !names && most < room_in(branch); ++most)
        names = Prover(most, crew_).cover({part});
      if (!names) return false;
      branch.taken.insert(branch.taken.end(), names->begin(), names->end());
    }
    return true;
  }

  /// Takes or rules out the options with which the other choice would pass the bound, if any.
  bool settle_by_slack(Branch& branch, const PriceBound& bound) const {
    const double gap = room_in(branch) - bound.least;
    std::vector<int> taken;
    Flags ruled_out(branch.needs.option_count());
    bool is_changed = false;
    for (int option = 0; option < branch.needs.option_count(); ++option) {
      if (std::abs(bound.slack[option]) <= gap) continue;
      is_changed = true;
      ruled_out[option] = 1;
      if (bound.slack[option] < 0) taken.push_back(option);
    }
    if (is_changed) branch.take(taken, ruled_out);
    return is_changed;
  }

  /// With and without the option that is most in doubt, and meets needs that few others do.
  static std::vector<Branch> fork(Branch branch, const PriceBound& bound) {
    const Needs& needs = branch.needs;
    int chosen = 0;
    float highest = -1;
    for (int option = 0; option < needs.option_count(); ++option) {
      const float share = bound.shares[option];
      float weight = 0;
      for (const int need : needs.needs_of[option]) {
        const auto size = static_cast<float>(needs.options_of[need].size());
        weight += 1 / (size * size);
      }
      const float doubt = (share * (1 - share) + 0.01F) * weight;
      if (doubt > highest) {
        highest = doubt;
        chosen = option;
      }
    }
    Flags ruled_out(needs.option_count());
    ruled_out[chosen] = 1;
    std::vector<Branch> both(2);
    both[0] = {needs.after({&chosen, 1}, ruled_out), branch.taken};
    both[0].taken.push_back(needs.names[chosen]);
    both[1] = {needs.after({}, ruled_out), std::move(branch.taken)};
    return both;
  }

  int most_;
  Crew& crew_;
  std::function<bool()> is_moot_;
};

/// Branches that between them have every cover of at most so many options.
std::vector<Branch> jobs_for(const Needs& needs, int most, Crew& crew) {
  const std::size_t enough = std::min<std::size_t>(256, (1 << 22) / needs.needs_of.item_count());
  std::vector<Branch> jobs{{needs}};
  for (int depth = 0; depth < 16 && jobs.size() < enough; ++depth) {
    for (Branch& job : std::exchange(jobs, {})) {
      for (Branch& branch : Prover(most, crew).split(std::move(job)))
        jobs.push_back(std::move(branch));
    }
  }
  return jobs;
}

/// A good cover and a bound, of needs that are all one part.
Fewest first_guess(Needs& needs, Crew& crew) {
  const int size = needs.option_count();
  std::vector<int> names = swap_for_fewer(needs, 1, size, crew);
  const int goal = static_cast<int>(names.size());
  double least = 1;
  for (int pass = 0; pass < 2; ++pass)
    least = std::max(least, raise_prices(needs, goal, std::min(10 + size, 150), crew).least);
  const int at_least = static_cast<int>(std::ceil(least));
  // The wider the gap, the longer a proof would take, and the more a better guess would save.
  if (const int gap = std::min(goal - at_least, 10); gap > 1) {
    std::vector<int> fewer = swap_for_fewer(needs, at_least, 2 * size * gap * gap * gap, crew);
    if (fewer.size() < names.size()) names = std::move(fewer);
  }
  return {std::move(names), at_least};
}

}  // namespace

// Of the jobs that find fewer, the earliest wins, so the threads don't change the answer.
void prove_fewest(const Needs& needs, int at_least, std::vector<int>& names, Crew& crew) {
  const auto most = [&] { return static_cast<int>(names.size()) - 1; };
  std::vector<Branch> jobs = jobs_for(needs, most(), crew);
  while (!jobs.empty() && most() >= at_least) {
    std::vector<std::optional<std::vector<int>>> covers(jobs.size());
    std::atomic<std::size_t> winner = jobs.size();
    crew.run(jobs.size(), [&] {
      for (std::size_t job = 0; winner == jobs.size() && crew.take(job);) {
        covers[job] = Prover(most(), crew, [&] { return winner < job; }).cover(jobs[job]);
        for (std::size_t last = winner; covers[job] && job < last;)
          winner.compare_exchange_weak(last, job);
      }
    });
    if (winner < jobs.size()) names = *covers[winner];
    jobs.erase(jobs.begin(), jobs.begin() + winner);
  }
}

Fewest fewest_options(Needs needs, bool proves, Crew& crew) {
  Fewest all;
  needs.simplify(all.names);
  all.at_least = static_cast<int>(all.names.size());
  std::vector<Needs> parts = needs.parts();
  if (parts.empty() && needs.need_count() > 0) parts.push_back(std::move(needs));

  std::vector<Fewest> guesses;
  guesses.reserve(parts.size());
  for (Needs& part : parts) guesses.push_back(first_guess(part, crew));
  for (std::size_t index = 0; index < parts.size(); ++index) {
    Fewest& part = guesses[index];
    if (proves && part.at_least < static_cast<int>(part.names.size())) {
      prove_fewest(parts[index], part.at_least, part.names, crew);
      if (!crew.has_ended()) part.at_least = static_cast<int>(part.names.size());
    }
    all.names.insert(all.names.end(), part.names.begin(), part.names.end());
    all.at_least += part.at_least;
  }
  return all;
}

}  // namespace tsumeru::bot::finder
