#include "pack/casting.h"

#include <algorithm>

#include "pack/outline.h"

namespace tsumeru::pack {
namespace {

/// Hands out cats who are in the box, each at most once. A twin gets no role: the two would no
/// longer be interchangeable, and swapping them could make a second solution.
class Casting {
 public:
  Casting(const std::vector<Shape>& cats, const Layout& layout, Random& random) : layout_(layout) {
    for (int cat = 0; cat < static_cast<int>(cats.size()); ++cat) {
      if (!layout[cat].empty() && std::count(cats.begin(), cats.end(), cats[cat]) == 1)
        free_.push_back(cat);
    }
    random.shuffle(free_);
  }

  /// One who touches `cells`, or one who doesn't. If there is none, the casting has failed.
  int take(Cells cells = {}, bool touches = false) {
    const auto found = std::find_if(free_.begin(), free_.end(), [&](int cat) {
      return layout_[cat].touches(cells) == touches;
    });
    if (found == free_.end()) {
      has_failed_ = true;
      return 0;
    }
    const int cat = *found;
    free_.erase(found);
    return cat;
  }

  Roles::Pair take_pair(bool touches) {
    const int first = take();
    return {first, take(layout_[first], touches)};
  }

  bool has_failed() const { return has_failed_; }

 private:
  Layout layout_;
  std::vector<int> free_;
  bool has_failed_ = false;
};

std::optional<Roles> random_roles(const PlainBox& box, const Layout& layout,
                                  const std::vector<Idea>& ideas, Random& random) {
  Casting casting(box.cats, layout, random);
  Roles roles{.toy = box.toy};
  for (const Idea idea : ideas) {
    if (idea == Idea::toy) roles.playful = casting.take(Cells::only(*box.toy), true);
    if (idea == Idea::rivals) roles.rivals = casting.take_pair(false);
    if (idea == Idea::friends) roles.friends = casting.take_pair(true);
    if (idea == Idea::sleeper) {
      roles.sleeper = casting.take();
      roles.noisy = casting.take(layout[roles.sleeper], false);
    }
    if (idea == Idea::sun) roles.sunbather = casting.take();
  }
  if (casting.has_failed()) return std::nullopt;
  if (roles.sunbather != no_cat) {
    if (box.cats[roles.sunbather] == Shape::kitten) return std::nullopt;
    roles.sun = any_cell(layout[roles.sunbather], random);
  }
  if (roles.sleeper != no_cat && box.cats[roles.sleeper] == Shape::noodle) return std::nullopt;
  return roles;
}

bool needs_every_wish(const PlainBox& box, const Layout& chosen, const Roles& roles) {
  const std::vector<Wish> wishes = roles.wishes();
  unsigned needed = 0;  // A bit for each wish that alone rules out some other solution.
  for (const Layout& other : box.solutions) {
    if (&other == &chosen) continue;
    if (roles.sleeper != no_cat && other[roles.sleeper] != chosen[roles.sleeper]) continue;
    unsigned broken = 0;
    for (std::size_t index = 0; index < wishes.size(); ++index) {
      if (!wishes[index].allows(other)) broken |= 1U << index;
    }
    if (broken == 0) return false;
    if (std::has_single_bit(broken)) needed |= broken;
  }
  return std::popcount(needed) == static_cast<int>(wishes.size());
}

}  // namespace

bool narrows(Idea idea) { return idea != Idea::spare && idea != Idea::noodle; }

std::optional<Stage> cast_roles(const PlainBox& box, const std::vector<Idea>& ideas,
                                Random& random) {
  const Layout& layout = random.pick(box.solutions);
  std::optional<Roles> roles = random_roles(box, layout, ideas, random);
  if (!roles || !needs_every_wish(box, layout, *roles)) return std::nullopt;

  std::vector<Placement> cats;
  for (int cat = 0; cat < static_cast<int>(box.cats.size()); ++cat) {
    const Shape shape = box.cats[cat];
    cats.push_back(placement_covering(layout[cat], shape).value_or(Placement{shape, 0, {}}));
    if (!layout[cat].empty()) {
      if (shape == Shape::noodle && bend_of(cats.back().turn) == 0) return std::nullopt;
    } else if (roles->spare != no_cat || shape == Shape::noodle) {
      return std::nullopt;  // Two small cats are left over, or the one who should bend.
    } else {
      roles->spare = cat;
    }
  }
  return *Stage::make(std::move(cats), *roles);
}

}  // namespace tsumeru::pack
