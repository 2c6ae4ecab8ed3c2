#include "pack/prospects.h"

#include <algorithm>
#include <bit>

namespace tsumeru::pack {
namespace {

/// Cells. A person sees the size of a gap up to this one without counting.
constexpr int largest_gap = 8;
/// Looking through so many ways counts as a node.
constexpr int ways_per_node = 32;

constexpr std::uint16_t bit_for(int cat) { return 1U << cat; }

}  // namespace

Riddle riddle_of(const Stage& stage) {
  Riddle riddle{
      .room = stage.room(), .wishes = stage.wishes(), .has_spare = stage.has(Idea::spare)};
  for (int cat = 0; cat < stage.cat_count(); ++cat) {
    riddle.cats.push_back(stage.shape(cat));
    if (stage.is_asleep(cat)) riddle.layout[cat] = stage.solution()[cat].cells();
  }
  return riddle;
}

Prospects::Prospects(const Riddle& riddle) {
  facts_.room = riddle.room;
  facts_.surplus = -riddle.room.size();
  note_wishes(riddle);
  const int count = static_cast<int>(riddle.cats.size());
  for (int cat = 0; cat < count; ++cat) {
    if (!riddle.layout[cat].empty()) continue;
    facts_.waiting |= bit_for(cat);
    facts_.sizes[cat] = cells_of(riddle.cats[cat]).size();
    facts_.surplus += facts_.sizes[cat];
    for (int other = 0; other < count; ++other) {
      const bool is_alike =
          riddle.cats[other] == riddle.cats[cat] && !has_wish(cat) && !has_wish(other);
      if (other == cat || is_alike) facts_.twins[cat] |= bit_for(other);
    }
    if ((facts_.twins[cat] & facts_.waiting) == bit_for(cat)) add_ways(riddle, cat);
  }
  if (trouble_) return;
  const bool adds_up = facts_.surplus == 0 || (facts_.surplus > 0 && riddle.has_spare);
  trouble_ = adds_up ? find_trouble() : Trouble{Trouble::Kind::area};
}

void Prospects::note_wishes(const Riddle& riddle) {
  for (const Wish& wish : riddle.wishes) {
    if (wish.state_in(riddle.layout) == WishState::broken) trouble_ = {Trouble::Kind::wish};
    Cats cats = bit_for(wish.cat);
    if (wish.other != no_cat) {
      cats |= bit_for(wish.other);
      auto& partners = wish.keeps_apart() ? facts_.avoids : facts_.seeks;
      partners[wish.cat] |= bit_for(wish.other);
      partners[wish.other] |= bit_for(wish.cat);
    }
    facts_.wishful |= cats;
    if (!wish.keeps_apart()) facts_.wanted |= cats;
  }
}

void Prospects::add_ways(const Riddle& riddle, int cat) {
  Cells room = riddle.room;
  for (const Wish& wish : riddle.wishes) {
    if (wish.idea == Idea::sun && wish.cat != cat) room -= wish.spot;
  }
  Layout layout = riddle.layout;
  const auto is_broken = [&layout](const Wish& wish) {
    return wish.state_in(layout) == WishState::broken;
  };
  for (const int turn : distinct_poses(riddle.cats[cat])) {
    const Cells pose = cells_of(riddle.cats[cat], turn);
    Cells corners = Cells::rectangle(grid_side + 1 - pose.width(), grid_side + 1 - pose.height());
    for (const Cell cell : pose) corners = corners & Cells(room.bits() >> Cells::index_of(cell));
    for (const Cell corner : corners) {
      layout[cat] = Cells(pose.bits() << Cells::index_of(corner));
      if (has_wish(cat) && std::any_of(riddle.wishes.begin(), riddle.wishes.end(), is_broken))
        continue;
      ways_.push_back({layout[cat], cat});
    }
  }
}

int Prospects::cat_for(const Way& way) const {
  return std::countr_zero(static_cast<Cats>(facts_.twins[way.cat] & facts_.waiting));
}

Prospects Prospects::after(const Way& way, int& nodes) const {
  Prospects next(facts_);
  next.facts_.room -= way.cells;
  next.facts_.waiting &= ~bit_for(cat_for(way));
  --nodes;
  // Most ways fail here, which saves going through the others.
  next.trouble_ = next.find_gap();
  if (next.trouble_) return next;

  nodes -= static_cast<int>(ways_.size()) / ways_per_node;
  const int gone = (facts_.twins[way.cat] & next.facts_.waiting) == 0 ? way.cat : no_cat;
  const std::uint64_t taken = way.cells.bits();
  const std::uint64_t beside = way.cells.neighbours().bits();
  const Cats avoids = facts_.avoids[way.cat];
  const Cats seeks = facts_.seeks[way.cat];
  next.ways_.reserve(ways_.size());
  for (const Way& other : ways_) {
    const std::uint64_t cells = other.cells.bits();
    if ((cells & taken) != 0 || other.cat == gone) continue;
    if ((((cells & beside) != 0 ? avoids : seeks) >> other.cat & 1) == 0)
      next.ways_.push_back(other);
  }
  next.trouble_ = next.find_trouble();
  return next;
}

/// Bit n is set if some of the cats have n cells in all.
std::uint64_t Prospects::areas_of(Cats cats) const {
  std::uint64_t areas = 1;
  for (; cats != 0; cats &= cats - 1) areas |= areas << facts_.sizes[std::countr_zero(cats)];
  return areas;
}

Trouble Prospects::find_gap() const {
  const std::uint64_t areas = areas_of(facts_.waiting);
  for (Cells rest = facts_.room; !rest.empty();) {
    const Cells part = rest.reached_from(Cells::only(rest.first()));
    if (part.size() <= largest_gap && (areas >> part.size() & 1) == 0)
      return {Trouble::Kind::gap, part};
    rest -= part;
  }
  return {};
}

Trouble Prospects::find_trouble() {
  if (const Trouble gap = find_gap()) return gap;
  std::uint64_t covered = 0;
  Cats housed = 0;
  for (const Way& way : ways_) {
    covered |= way.cells.bits();
    housed |= facts_.twins[way.cat];
  }
  if (const Cells bare = facts_.room - Cells(covered); !bare.empty()) {
    return {Trouble::Kind::bare_cell, Cells::only(bare.first())};
  }

  needed_ = facts_.waiting;
  if (facts_.surplus > 0) {
    const Cats free = facts_.waiting & ~facts_.wanted;
    for (Cats rest = free; rest != 0; rest &= rest - 1) {
      const int cat = std::countr_zero(rest);
      const int others = facts_.surplus - facts_.sizes[cat];  // Cells left over with it.
      if (others < 0) continue;
      if (others >= 64 || (areas_of(free & ~bit_for(cat)) >> others & 1) != 0)
        needed_ &= ~bit_for(cat);
    }
    if (needed_ == facts_.waiting) return {Trouble::Kind::area};
  }
  if (const Cats homeless = needed_ & ~housed; homeless != 0) {
    return {Trouble::Kind::homeless, {}, std::countr_zero(homeless)};
  }
  return {};
}

std::vector<Focus> Prospects::focuses() const {
  std::array<int, grid_side * grid_side> by_cell{};
  std::array<int, most_cats> by_cat{};
  for (const Way& way : ways_) {
    ++by_cat[way.cat];
    for (std::uint64_t rest = way.cells.bits(); rest != 0; rest &= rest - 1)
      ++by_cell[std::countr_zero(rest)];
  }
  std::vector<Focus> all;
  all.reserve(facts_.room.size() + most_cats);
  for (const Cell cell : facts_.room)
    all.push_back({Cells::only(cell), no_cat, by_cell[Cells::index_of(cell)]});
  for (int cat = 0; cat < most_cats; ++cat) {
    // With twins, choosing a place for "one of them" would find each solution twice.
    const Cats twins = facts_.twins[cat] & facts_.waiting;
    if (by_cat[cat] > 0 && std::has_single_bit(twins) && (twins & needed_) != 0)
      all.push_back({{}, cat, by_cat[cat]});
  }
  return all;
}

Focus Prospects::narrowest() const {
  const std::vector<Focus> all = focuses();
  return *std::min_element(all.begin(), all.end(),
                           [](const Focus& a, const Focus& b) { return a.ways < b.ways; });
}

std::vector<Way> Prospects::ways_for(const Focus& focus) const {
  std::vector<Way> ways;
  ways.reserve(focus.ways);
  for (const Way& way : ways_) {
    if (way.cat == focus.cat || (way.cells.bits() & focus.cell.bits()) != 0) ways.push_back(way);
  }
  return ways;
}

}  // namespace tsumeru::pack
