#include "bot/finder/swap_search.h"

#include <algorithm>
#include <tuple>

#include "base/random.h"

namespace tsumeru::bot::finder {
namespace {

/// Swaps one option for another, again and again. A need weighs more the longer it goes unmet,
/// which drives the search out of any rut.
class Swapper {
 public:
  explicit Swapper(const Needs& needs)
      : needs_(needs), states_(needs.need_count()), options_(needs.option_count()) {
    for (int need = 0; need < needs.need_count(); ++need) note_unmet(need);
  }

  bool meets_all() const { return unmet_.empty(); }
  const std::vector<int>& taken() const { return taken_; }

  /// Takes the best option of an unmet need.
  void take_one() {
    const int option = best_of(needs_.options_of[random_.pick(unmet_)]);
    taken_.push_back(option);
    for (const int need : needs_.needs_of[option]) {
      Need& state = states_[need];
      if (state.takers == 0) note_met(need);
      if (state.takers == 1) options_[state.taker_sum].gain += state.weight;
      ++state.takers;
      state.taker_sum += option;
      if (state.takers == 1) options_[option].gain -= state.weight;
    }
    options_[option].last_change = ++changes_;
  }

  /// Drops the option that is missed least.
  void drop_one() {
    const int option = best_of(taken_);
    std::erase(taken_, option);
    options_[option] = {0, ++changes_};
    for (const int need : needs_.needs_of[option]) {
      Need& state = states_[need];
      --state.takers;
      state.taker_sum -= option;
      if (state.takers == 0) note_unmet(need);
      if (state.takers == 1) options_[state.taker_sum].gain -= state.weight;
    }
  }

  void weigh_unmet() {
    for (const int need : unmet_) {
      ++states_[need].weight;
      for (const int option : needs_.options_of[need]) ++options_[option].gain;
    }
  }

 private:
  struct Need {
    int weight = 1;
    int takers = 0;
    /// With one taker, that one.
    unsigned taker_sum = 0;
    int place_in_unmet = 0;
  };

  struct Option {
    /// The weight that taking or dropping it would add to what is met.
    std::int64_t gain = 0;
    std::int64_t last_change = -1;
  };

  /// Not the one that has just changed, and of equals the one that has waited longest.
  int best_of(std::span<const int> options) const {
    const auto rank = [this](int index) {
      const Option& option = options_[index];
      return std::tuple(option.last_change != changes_, option.gain, -option.last_change);
    };
    return *std::max_element(options.begin(), options.end(),
                             [&](int a, int b) { return rank(a) < rank(b); });
  }

  void note_unmet(int need) {
    states_[need].place_in_unmet = static_cast<int>(unmet_.size());
    unmet_.push_back(need);
    for (const int option : needs_.options_of[need]) options_[option].gain += states_[need].weight;
  }

  void note_met(int need) {
    states_[unmet_.back()].place_in_unmet = states_[need].place_in_unmet;
    unmet_[states_[need].place_in_unmet] = unmet_.back();
    unmet_.pop_back();
    for (const int option : needs_.options_of[need]) options_[option].gain -= states_[need].weight;
  }

  const Needs& needs_;
  std::vector<Need> states_;
  std::vector<Option> options_;
  std::vector<int> unmet_;
  std::vector<int> taken_;
  std::int64_t changes_ = 0;
  Random random_;
};

}  // namespace

std::vector<int> swap_for_fewer(const Needs& needs, int enough, int patience, Crew& crew) {
  Swapper swapper(needs);
  while (!swapper.meets_all()) swapper.take_one();
  std::vector<int> best;
  // A swap visits some of two options' needs, and some of those needs' options.
  const std::int64_t steps = 100 + 24 * needs.needs_of.item_count() / needs.option_count();
  for (int swaps = 0; swaps <= patience; ++swaps) {
    for (; swapper.meets_all(); swapper.drop_one()) {
      best = swapper.taken();
      swaps = 0;
    }
    if (static_cast<int>(best.size()) <= std::max(enough, 1)) break;
    if (swaps % 64 == 63 && !crew.goes_on(64 * steps)) break;
    swapper.drop_one();
    swapper.take_one();
    swapper.weigh_unmet();
  }
  for (int& option : best) option = needs.names[option];
  return best;
}

}  // namespace tsumeru::bot::finder
