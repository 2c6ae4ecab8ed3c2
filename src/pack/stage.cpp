#include "pack/stage.h"

#include <bit>
#include <utility>

namespace tsumeru::pack {
namespace {

Layout layout_of(const std::vector<Placement>& cats, int spare) {
  Layout layout{};
  for (int cat = 0; cat < static_cast<int>(cats.size()); ++cat) {
    if (cat != spare) layout[cat] = cats[cat].cells();
  }
  return layout;
}

/// The cats and the toy.
Result<Cells> floor_under(const std::vector<Placement>& cats, const Roles& roles) {
  Cells box;
  for (int index = 0; index < static_cast<int>(cats.size()); ++index) {
    const Placement& cat = cats[index];
    if (index == roles.spare) continue;
    if (!cat.lies_within(whole_grid)) {
      return fail({"a cat lies outside the {}x{} grid", "ねこが{}×{}のマスからはみ出しています"},
                  grid_side, grid_side);
    }
    if (box.overlaps(cat.cells())) {
      const Cell shared = (box & cat.cells()).first();
      return fail({"two cats overlap in row {}, column {}", "{}行{}列でねこが重なっています"},
                  shared.y + 1, shared.x + 1);
    }
    box |= cat.cells();
  }
  if (!roles.toy) return box;
  if (!(whole_grid - box).contains(*roles.toy)) {
    return fail({"the toy needs a cell of its own", "おもちゃを置くマスが空いていません"});
  }
  return box | Cells::only(*roles.toy);
}

Status check_roles(Roles roles, int cat_count) {
  for (const int* cat : roles.cats()) {
    if (*cat < no_cat || *cat >= cat_count) {
      return fail({"a part is given to a cat who isn't there", "いないねこに役がついています"});
    }
  }
  const auto is_half = [](Roles::Pair pair) {
    return pair != Roles::no_pair && (pair[0] == pair[1] || pair[0] == no_cat || pair[1] == no_cat);
  };
  if (is_half(roles.rivals)) return fail({"it takes two to be rivals", "ライバルは2匹必要です"});
  if (is_half(roles.friends)) return fail({"it takes two to be friends", "なかよしは2匹必要です"});
  if (roles.playful != no_cat && !roles.toy) {
    return fail({"the playful cat has no toy", "遊びたいねこのおもちゃがありません"});
  }
  if (roles.noisy != no_cat && is_half({roles.noisy, roles.sleeper})) {
    return fail(
        {"the noisy cat has no sleeper to wake", "さわがしいねこのほかに、寝ているねこが必要です"});
  }
  if (roles.sun.has_value() != (roles.sunbather != no_cat)) {
    return fail({"the sunny spot needs a cat on it", "ひなたには、そこで寝るねこが必要です"});
  }
  if (roles.spare != no_cat && roles.spare == roles.sleeper) {
    return fail({"the sleeper must be in the box", "寝ているねこは箱の中に置いてください"});
  }
  if (cat_count == (roles.spare != no_cat ? 1 : 0) + (roles.sleeper != no_cat ? 1 : 0)) {
    return fail({"the stage has no cats to pack", "箱に入れるねこがいません"});
  }
  return Done{};
}

Error broken_wish(Idea idea) {
  switch (idea) {
    case Idea::toy:
      return fail({"the playful cat must touch the toy",
                   "遊びたいねこは、おもちゃのとなりに置いてください"});
    case Idea::sleeper:
      return fail({"the noisy cat must not touch the sleeper",
                   "さわがしいねこは、寝ているねこから離してください"});
    case Idea::rivals: return fail({"the rivals must not touch", "ライバルの2匹は離してください"});
    case Idea::sun:
      return fail(
          {"the sunny spot must be under its cat", "ひなたは、そこで寝るねこの下に置いてください"});
    default:
      return fail({"the friends must touch", "なかよしの2匹は、となりどうしに置いてください"});
  }
}

/// Puts the cats in the tray's order, and renumbers their roles.
void sort_cats(std::vector<Placement>& cats, Roles& roles) {
  // The spare cat has no cells, and comes last of its shape. No two others start at one cell.
  const Layout layout = layout_of(cats, roles.spare);
  const auto rank = [&](int cat) {
    return std::pair(cats[cat].shape, std::countr_zero(layout[cat].bits()));
  };
  std::vector<int> places(cats.size());
  std::vector<Placement> sorted(cats.size());
  for (int cat = 0; cat < static_cast<int>(cats.size()); ++cat) {
    for (int other = 0; other < static_cast<int>(cats.size()); ++other) {
      places[cat] += rank(other) < rank(cat) ? 1 : 0;
    }
    sorted[places[cat]] = cats[cat];
  }
  cats = std::move(sorted);
  for (int* cat : roles.cats()) {
    if (*cat != no_cat) *cat = places[*cat];
  }
  for (Roles::Pair* pair : {&roles.rivals, &roles.friends}) {
    if (pair->front() > pair->back()) std::swap(pair->front(), pair->back());
  }
}

}  // namespace

Result<Stage> Stage::make(std::vector<Placement> cats, Roles roles) {
  if (cats.empty()) return fail({"the stage has no cats", "ステージにねこがいません"});
  if (cats.size() > most_cats) {
    return fail({"a stage holds at most {} cats", "ステージに入るねこは{}匹までです"}, most_cats);
  }
  if (const Status checked = check_roles(roles, static_cast<int>(cats.size())); !checked) {
    return checked.error();
  }
  const Result<Cells> box = floor_under(cats, roles);
  if (!box) return box.error();
  for (const Wish& wish : roles.wishes()) {
    if (!wish.allows(layout_of(cats, roles.spare))) return broken_wish(wish.idea);
  }

  const Cell to_origin = Cell{} - box->top_left();
  for (Placement& cat : cats) cat.at = cat.at + to_origin;
  if (roles.spare != no_cat) cats[roles.spare] = {cats[roles.spare].shape, 0, {}};
  if (roles.toy) roles.toy = *roles.toy + to_origin;
  if (roles.sun) roles.sun = *roles.sun + to_origin;
  sort_cats(cats, roles);
  Stage stage;
  stage.cats_ = std::move(cats);
  stage.roles_ = roles;
  stage.box_ = box->moved(to_origin);
  return stage;
}

Layout Stage::layout() const { return layout_of(cats_, roles_.spare); }

int Stage::copy_number(int cat) const {
  int copies = 0;
  for (int earlier = 0; earlier < cat; ++earlier) copies += shape(earlier) == shape(cat) ? 1 : 0;
  return copies;
}

bool Stage::has(Idea idea) const {
  switch (idea) {
    case Idea::toy: return roles_.toy.has_value();
    case Idea::sleeper: return roles_.sleeper != no_cat;
    case Idea::spare: return roles_.spare != no_cat;
    case Idea::rivals: return roles_.rivals != Roles::no_pair;
    case Idea::sun: return roles_.sun.has_value();
    case Idea::noodle: return cats_.back().shape == Shape::noodle;
    case Idea::friends: return roles_.friends != Roles::no_pair;
  }
  return false;
}

std::vector<Idea> Stage::ideas() const {
  std::vector<Idea> ideas;
  for (const Idea idea : all_ideas) {
    if (has(idea)) ideas.push_back(idea);
  }
  return ideas;
}

Cells Stage::room() const {
  Cells room = box_;
  if (roles_.toy) room -= Cells::only(*roles_.toy);
  if (roles_.sleeper != no_cat) room -= cats_[roles_.sleeper].cells();
  return room;
}

}  // namespace tsumeru::pack
