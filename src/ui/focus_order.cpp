#include "ui/focus_order.h"

#include <limits>

namespace tsumeru::ui {
namespace {

/// Turned so that going in the direction of `nav` is going down.
gfx::Rect facing_down(const gfx::Rect& rect, Nav nav) {
  switch (nav) {
    case Nav::up: return {rect.x, -rect.bottom(), rect.w, rect.h};
    case Nav::left: return {rect.y, -rect.right(), rect.h, rect.w};
    case Nav::right: return {rect.y, rect.x, rect.h, rect.w};
    default: return rect;
  }
}

/// Lower is better. Steps ahead come before wrapping round, and staying in a list before leaving
/// it.
float cost_of_step(const Control& from, const Control& to, Nav nav) {
  constexpr float wrap_cost = 1e6F;
  constexpr float leave_list_cost = 1e5F;
  constexpr float impossible = std::numeric_limits<float>::infinity();

  const auto place = [&](const Control& control) {
    const bool is_hidden_elsewhere =
        control.scroller != from.scroller && control.widget.rect.empty();
    return is_hidden_elsewhere ? gfx::Rect{} : facing_down(control.whole_rect, nav);
  };
  const gfx::Rect here = place(from);
  const gfx::Rect there = place(to);
  if (there.empty()) return impossible;

  const float aside = std::max({0.0F, there.x - here.right(), here.x - there.right()});
  const float skew = std::abs(there.centre().x - here.centre().x);
  const bool is_sideways = nav == Nav::left || nav == Nav::right;
  const bool leaves_list = !from.scroller.empty() && to.scroller != from.scroller;
  const bool is_ahead = leaves_list && !is_sideways
                            ? there.y > facing_down(from.widget.rect, nav).y
                            : there.y >= here.bottom() - std::min(here.h, there.h) / 2;
  if (is_sideways && (!is_ahead || aside > here.w)) return impossible;
  const float cost = there.y - here.y + aside / 4 + skew / 50;
  return cost + (is_ahead ? 0 : wrap_cost) + (leaves_list && is_ahead ? leave_list_cost : 0);
}

const Control* next_in_order(std::span<const Control> controls, const Control& from,
                             bool forwards) {
  const std::size_t count = controls.size();
  const auto start = static_cast<std::size_t>(&from - controls.data());
  for (std::size_t step = 1; step < count; ++step) {
    const Control& control = controls[(start + (forwards ? step : count - step)) % count];
    if (can_focus(control)) return &control;
  }
  return nullptr;
}

}  // namespace

const Control* neighbour(std::span<const Control> controls, const Control& from, Nav nav) {
  if (nav == Nav::next || nav == Nav::previous)
    return next_in_order(controls, from, nav == Nav::next);
  const Control* best = nullptr;
  float lowest_cost = std::numeric_limits<float>::infinity();
  for (const Control& control : controls) {
    if (&control == &from || !can_focus(control)) continue;
    const float cost = cost_of_step(from, control, nav);
    if (cost < lowest_cost) {
      lowest_cost = cost;
      best = &control;
    }
  }
  return best;
}

}  // namespace tsumeru::ui
