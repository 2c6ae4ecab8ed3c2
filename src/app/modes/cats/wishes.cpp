#include "app/modes/cats/wishes.h"

#include "ui/icons.h"

namespace tsumeru::app::cats {
namespace {

using pack::Idea;
using pack::no_cat;
using pack::Wish;
using pack::WishState;

Mark mark_of(const Wish& wish) {
  switch (wish.idea) {
    case Idea::toy: return Mark::playful;
    case Idea::sleeper: return Mark::noisy;
    case Idea::rivals: return Mark::rival;
    case Idea::sun: return Mark::sun_lover;
    default: return Mark::friendly;
  }
}

Advice advice_on_sleeper(const Cat& cat) {
  return {{{"{} is asleep and won't move.", "{}は寝ていて動きません。"}, cat.name}, Mark::sleeper};
}

}  // namespace

WishState state_of(const Arrangement& cats, const Wish& wish) {
  // A draft has more cats than a layout holds, so these two get one of their own.
  const bool is_pair = wish.other != no_cat;
  return Wish{wish.idea, 0, is_pair ? 1 : no_cat, wish.spot}.state_in(
      {cats.cells_of(wish.cat), is_pair ? cats.cells_of(wish.other) : pack::Cells{}});
}

std::optional<Wish> unmet_wish(const Arrangement& cats) {
  for (const Wish& wish : cats.roles().wishes()) {
    const WishState state = state_of(cats, wish);
    const bool is_left_out =
        state == WishState::open && !wish.keeps_apart() && cats.empty_cells().empty();
    if (state == WishState::broken || is_left_out) return wish;
  }
  return std::nullopt;
}

Mood mood_in_box(const Arrangement& cats, int cat) {
  Mood mood = Mood::asleep;
  for (const Wish& wish : cats.roles().wishes()) {
    if (!wish.involves(cat)) continue;
    const WishState state = state_of(cats, wish);
    if (state == WishState::broken) {
      if (wish.idea == Idea::sleeper && cat == wish.cat) return Mood::worried;
      return wish.keeps_apart() ? Mood::cross : Mood::sad;
    }
    if (wish.idea == Idea::friends) mood = state == WishState::granted ? Mood::fond : Mood::awake;
  }
  return mood;
}

std::vector<Badge> badges_of(const Arrangement& cats, int cat) {
  const pack::Roles roles = cats.roles();
  std::vector<Badge> badges;
  if (cat == roles.sleeper) badges.push_back({Mark::sleeper});
  if (cat == roles.spare) badges.push_back({Mark::spare});
  for (const Wish& wish : roles.wishes()) {
    const bool is_the_sleeper = wish.idea == Idea::sleeper && cat == wish.other;
    if (wish.involves(cat) && !is_the_sleeper)
      badges.push_back({mark_of(wish), state_of(cats, wish)});
  }
  return badges;
}

void paint_badge(ui::View& view, const Badge& badge, const gfx::Rect& rect) {
  paint_mark(view, badge.mark, rect);
  if (badge.state == WishState::open) return;
  const bool is_granted = badge.state == WishState::granted;
  const float side = 0.62F * rect.w;
  const gfx::Rect seal =
      gfx::Rect::around(rect.centre() + gfx::Point{0.6F, 0.6F} * side, side, side);
  view.painter.panel(seal, side / 2, gfx::rgb(is_granted ? 0x238b4f : 0xd01f2a), gfx::white);
  ui::draw_icon(view.painter, is_granted ? ui::Icon::tick : ui::Icon::cross,
                seal.inset(0.16F * side), gfx::white);
}

Advice advice_on(const Arrangement& cats, const Wish& wish) {
  return {pack::describe(wish, cats.names()), mark_of(wish), wish == unmet_wish(cats)};
}

std::vector<Advice> advice_on(const Arrangement& cats, int cat) {
  const pack::Roles roles = cats.roles();
  std::vector<Advice> lines;
  if (cat == roles.sleeper) lines.push_back(advice_on_sleeper(cats.cat(cat)));
  if (cat == roles.spare) {
    lines.push_back(
        {{{"{} is the one too many.", "あまるのは{}です。"}, cats.cat(cat).name}, Mark::spare});
  }
  for (const Wish& wish : roles.wishes()) {
    if (wish.involves(cat)) lines.push_back(advice_on(cats, wish));
  }
  return lines;
}

std::vector<Advice> lessons_of(const Attempt& attempt) {
  const pack::Stage& stage = attempt.packing.stage();
  const pack::Roles& roles = stage.roles();
  std::vector<Advice> lines;
  if (stage.has(Idea::spare)) {
    lines.push_back({Text{"One cat too many! Who stays out?", "ねこが1匹多い! 入らないのはだれ?"},
                     Mark::spare});
  }
  for (const Wish& wish : stage.wishes()) {
    if (state_of(attempt, wish) == WishState::open) lines.push_back(advice_on(attempt, wish));
  }
  if (roles.sleeper != no_cat && roles.noisy == no_cat)
    lines.push_back(advice_on_sleeper(attempt.cat(roles.sleeper)));
  if (roles.toy && roles.playful == no_cat) {
    lines.push_back(
        {Text{"Pack round the toy.", "おもちゃのまわりに詰めましょう。"}, Mark::playful});
  }
  for (const int cat : attempt.packing.tray()) {
    if (!attempt.bends(cat)) continue;
    lines.push_back({.words = {{"{} bends any way you like.", "{}は好きな形に曲がります。"},
                               attempt.cat(cat).name},
                     .about = &attempt.cat(cat)});
    break;
  }
  return lines;
}

}  // namespace tsumeru::app::cats
