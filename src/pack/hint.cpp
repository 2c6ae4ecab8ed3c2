#include "pack/hint.h"

#include <algorithm>
#include <bit>
#include <cassert>

namespace tsumeru::pack {
namespace {

/// Listing every way for a new search takes about as long as this many nodes.
constexpr int nodes_per_start = 20;

}  // namespace

HintSearch::HintSearch(const Packing& packing) : packing_(packing), placed_(packing.placed()) {
  if (!packing.is_won()) search_.emplace(riddle());
}

bool HintSearch::run(int nodes) {
  while (search_ && nodes > 0) {
    const Search::Ending ending = search_->next(nodes);
    if (ending == Search::Ending::exhausted) {
      // This ends, because with every cat lifted there is the stage's own solution.
      lift_other_cats();
      search_.emplace(riddle());
      nodes -= nodes_per_start;
    } else if (ending == Search::Ending::found) {
      if (lifted_ == 0) {
        hint_.move = move_for(search_->first_way());
        deducer_.emplace(Prospects(riddle()));
      } else {
        advise_taking_out();
      }
      search_.reset();
    }
  }
  if (deducer_ && deducer_->run(nodes)) {
    if (deducer_->easiest()) advise(*deducer_->easiest());
    deducer_.reset();
  }
  return !search_ && !deducer_;
}

/// The box without the lifted cats.
Riddle HintSearch::riddle() const {
  Riddle riddle = riddle_of(packing_.stage());
  for (std::size_t index = 0; index < placed_.size(); ++index) {
    if ((lifted_ >> index & 1) == 0)
      riddle.lay(placed_[index], packing_.placement(placed_[index])->cells());
  }
  return riddle;
}

/// Goes through every set of one cat, then every set of two, and so on.
void HintSearch::lift_other_cats() {
  const int size = std::popcount(lifted_);
  while (++lifted_ < 1U << placed_.size()) {
    if (std::popcount(lifted_) == size) return;
  }
  assert(size < static_cast<int>(placed_.size()));
  lifted_ = (2U << size) - 1;
}

void HintSearch::advise_taking_out() {
  for (; lifted_ != 0; lifted_ &= lifted_ - 1)
    hint_.take_out.push_back(placed_[std::countr_zero(lifted_)]);
  Reason& reason = hint_.reason;
  reason.trouble = Prospects(riddle()).trouble();
  reason.cells = reason.trouble.cells;
  for (const Wish& wish : packing_.stage().wishes()) {
    const WishState state = packing_.state_of(wish);
    const bool has_no_place = state == WishState::open &&
                              reason.trouble.kind == Trouble::Kind::homeless &&
                              wish.involves(reason.trouble.cat);
    if (state == WishState::broken || has_no_place) reason.wish = wish;
  }
  if (reason.wish) reason.cells = reason.wish->spot;
}

void HintSearch::advise(const Deduction& deduction) {
  hint_.move = move_for(deduction.way);
  Reason& reason = hint_.reason;
  reason.cells = deduction.focus.cell;
  reason.wish = wish_behind(deduction);
  reason.technique = deduction.technique;
  reason.rules_out_spare = packing_.stage().has(Idea::spare) && deduction.focus.cat != no_cat;
}

/// One without which the deduction would fail, or else be harder.
std::optional<Wish> HintSearch::wish_behind(const Deduction& deduction) const {
  const Riddle whole = riddle();
  std::optional<Wish> helping;
  for (std::size_t index = 0; index < whole.wishes.size(); ++index) {
    Riddle without = whole;
    without.wishes.erase(without.wishes.begin() + static_cast<int>(index));
    const Prospects prospects(without);
    int nodes = 0;
    const std::optional<Deduction> plain = deduce(
        prospects, deduction.focus, std::max(deduction.technique, Technique::stranding), nodes);
    if (!plain) return whole.wishes[index];
    if (static_cast<int>(prospects.ways_for(deduction.focus).size()) > deduction.focus.ways ||
        plain->technique > deduction.technique) {
      helping = whole.wishes[index];
    }
  }
  return helping;
}

/// Chooses the twin and the turn that need the fewest quarter turns from how the tray is now.
Hint::Move HintSearch::move_for(const Way& way) const {
  const Stage& stage = packing_.stage();
  const Prospects prospects(riddle());
  const Placement place = *placement_covering(way.cells, stage.shape(way.cat));
  for (const int quarters : {0, 1, -1, 2}) {
    for (const int cat : packing_.tray()) {
      const bool is_twin = stage.shape(cat) == place.shape && !prospects.has_wish(cat) &&
                           !prospects.has_wish(way.cat);
      const Placement turned_there{place.shape, turned(packing_.turn(cat), quarters), place.at};
      if ((cat == way.cat || is_twin) &&
          cells_of(place.shape, turned_there.turn) == cells_of(place.shape, place.turn)) {
        return {cat, turned_there};
      }
    }
  }
  return {way.cat, place};  // The noodle has to bend another way.
}

}  // namespace tsumeru::pack
