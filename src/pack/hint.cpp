#include "pack/hint.h"

namespace tsumeru::pack {

Message explain(const Hint& hint, const std::vector<Text>& names) {
  if (hint.move) return {{"{} can go here.", "{}はここに入れます。"}, names[hint.move->cat]};
  return Text{"Someone has to come out.", "だれかを出してみましょう。"};
}

HintSearch::HintSearch(const Packing& packing) : packing_(packing), placed_(packing.placed()) {
  if (!packing.is_won()) start_search();
}

bool HintSearch::run(int nodes) {
  while (search_ && nodes > 0) {
    const Deduction::Ending ending = search_->next(nodes);
    if (ending == Deduction::Ending::exhausted) {
      // This ends, because with every cat lifted there is the stage's own solution.
      lift_other_cats();
      start_search();
      --nodes;
    } else if (ending == Deduction::Ending::found) {
      for (unsigned rest = lifted_; rest != 0; rest &= rest - 1) {
        hint_.take_out.push_back(placed_[std::countr_zero(rest)]);
      }
      if (lifted_ == 0) hint_.move = move_for(search_->solution().front());
      search_.reset();
    }
  }
  return !search_;
}

void HintSearch::start_search() {
  Cells room = packing_.stage().box();
  Litter cats = litter_of(packing_.stage());
  for (std::size_t index = 0; index < placed_.size(); ++index) {
    if ((lifted_ >> index & 1) != 0) continue;
    const Placement staying = *packing_.placement(placed_[index]);
    room -= staying.cells();
    --cats[index_of(staying.shape)];
  }
  search_.emplace(room, cats);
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

/// Chooses the cat and the turn that need the fewest quarter turns from how the tray is now.
Hint::Move HintSearch::move_for(Placement placement) const {
  const Cells wanted = cells_of(placement.shape, placement.turn);
  for (const int quarters : {0, 1, -1, 2}) {
    for (const int cat : packing_.tray()) {
      placement.turn = turned(packing_.turn(cat), quarters);
      if (cells_of(packing_.stage().shape(cat), placement.turn) == wanted) return {cat, placement};
    }
  }
  assert(false && "the search uses only cats from the tray");
  return {};
}

}  // namespace tsumeru::pack
