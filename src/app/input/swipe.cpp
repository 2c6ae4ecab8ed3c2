#include "app/input/swipe.h"

namespace tsumeru::app {
namespace {

// In layout units.
constexpr float swipe_step = 22;
constexpr float swipe_slack = 12;
constexpr float shortest_flick = 44;
/// Units a millisecond.
constexpr float slowest_flick = 0.45F;

}  // namespace

std::vector<play::Key> Swipe::follow(const ui::PointerInput& finger, Micros now, float middle) {
  using Phase = ui::PointerInput::Phase;
  using play::Key;
  if (finger.phase == Phase::down)
    stroke_ = Stroke{finger.id, Way::undecided, finger.at, finger.at, now};
  if (!stroke_ || stroke_->finger != finger.id) return {};
  if (finger.phase == Phase::down || finger.phase == Phase::move)
    return move(*stroke_, finger.at, now);

  const Stroke stroke = *stroke_;
  stroke_.reset();
  if (finger.phase == Phase::cancel || stroke.way == Way::sideways) return {};
  if (stroke.way == Way::undecided) return {finger.at.x < middle ? Key::ccw : Key::cw};
  const float fallen = finger.at.y - stroke.start.y;
  if (fallen < -shortest_flick) return {Key::hold};
  if (fallen > std::max(shortest_flick, slowest_flick * to_millis(now - stroke.started_at)))
    return {Key::hard};
  return {};
}

/// A stroke that has turned downwards never goes sideways again, so its drift changes no column.
std::vector<play::Key> Swipe::move(Stroke& stroke, gfx::Point to, Micros now) {
  const gfx::Point moved = to - stroke.anchor;
  const bool is_steep = std::abs(moved.y) > std::abs(moved.x);
  if (stroke.way == Way::undecided && gfx::length(moved) > swipe_slack) {
    stroke.way = is_steep ? Way::vertical : Way::sideways;
  } else if (stroke.way == Way::sideways && is_steep && std::abs(moved.y) > swipe_step) {
    stroke = {stroke.finger, Way::vertical, stroke.anchor, stroke.anchor, now};
  }

  std::vector<play::Key> keys;
  while (stroke.way == Way::sideways && std::abs(to.x - stroke.anchor.x) >= swipe_step) {
    const bool is_left = to.x < stroke.anchor.x;
    stroke.anchor = {stroke.anchor.x + (is_left ? -swipe_step : swipe_step), to.y};
    keys.push_back(is_left ? play::Key::left : play::Key::right);
  }
  for (; stroke.way == Way::vertical && to.y - stroke.anchor.y >= swipe_step;
       stroke.anchor.y += swipe_step) {
    keys.push_back(play::Key::soft);
  }
  return keys;
}

}  // namespace tsumeru::app
