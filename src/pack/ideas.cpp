#include "pack/ideas.h"

namespace tsumeru::pack {
namespace {

struct IdeaData {
  std::string_view id;
  Text name;
};

constexpr std::array<IdeaData, all_ideas.size()> idea_data = {{
    {"toy", {"Toy", "おもちゃ"}},
    {"sleeper", {"Sleeper", "ねぼすけ"}},
    {"spare", {"One too many", "1匹多い"}},
    {"rivals", {"Rivals", "ライバル"}},
    {"sun", {"Sunny spot", "ひなた"}},
    {"noodle", {"Long cat", "長いねこ"}},
    {"friends", {"Friends", "なかよし"}},
}};

}  // namespace

std::string_view id_of(Idea idea) { return idea_data[static_cast<int>(idea)].id; }

std::optional<Idea> idea_with_id(std::string_view id) {
  for (const Idea idea : all_ideas) {
    if (id_of(idea) == id) return idea;
  }
  return std::nullopt;
}

Text name_of(Idea idea) { return idea_data[static_cast<int>(idea)].name; }

WishState Wish::state_in(const Layout& layout) const {
  const Cells own = layout[cat];
  const Cells target = other == no_cat ? spot : layout[other];
  if (own.empty() || target.empty()) return WishState::open;
  const bool is_there = idea == Idea::sun ? own.overlaps(target) : own.touches(target);
  return is_there != keeps_apart() ? WishState::granted : WishState::broken;
}

bool Wish::allows(const Layout& layout) const {
  const WishState state = state_in(layout);
  return state == WishState::granted || (state == WishState::open && keeps_apart());
}

Message describe(const Wish& wish, const std::vector<Text>& names) {
  const Text cat = names[wish.cat];
  switch (wish.idea) {
    case Idea::toy:
      return {{"{} wants to lie beside the toy.", "{}はおもちゃのとなりで寝たいようです。"}, cat};
    case Idea::sun: return {{"{} wants the sunny spot.", "{}はひなたで寝たいようです。"}, cat};
    case Idea::sleeper:
      return {
          {"Keep noisy {} away from sleeping {}.", "さわがしい{}は、寝ている{}から離しましょう。"},
          cat,
          names[wish.other]};
    case Idea::rivals:
      return {{"{} and {} won't lie side by side.", "{}と{}は、となりどうしでは寝ません。"},
              cat,
              names[wish.other]};
    default:
      return {{"{} and {} want to lie side by side.", "{}と{}は、となりどうしで寝たいようです。"},
              cat,
              names[wish.other]};
  }
}

std::vector<Wish> Roles::wishes() const {
  std::vector<Wish> all;
  const auto add_spot = [&all](Idea idea, int cat, std::optional<Cell> spot) {
    if (cat != no_cat && spot) all.push_back({idea, cat, no_cat, Cells::only(*spot)});
  };
  const auto add_pair = [&all](Idea idea, Pair pair) {
    if (pair[0] != no_cat && pair[1] != no_cat) all.push_back({idea, pair[0], pair[1], {}});
  };
  add_spot(Idea::toy, playful, toy);
  add_pair(Idea::sleeper, {noisy, sleeper});
  add_pair(Idea::rivals, rivals);
  add_spot(Idea::sun, sunbather, sun);
  add_pair(Idea::friends, friends);
  return all;
}

std::array<int*, 9> Roles::cats() {
  return {&playful,       &sleeper,   &noisy,           &spare,         &rivals.front(),
          &rivals.back(), &sunbather, &friends.front(), &friends.back()};
}

void Roles::erase_cat(int cat) {
  for (int* part : cats()) *part = *part == cat ? no_cat : *part - (*part > cat ? 1 : 0);
}

}  // namespace tsumeru::pack
