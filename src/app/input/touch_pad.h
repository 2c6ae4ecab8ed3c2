#pragma once

#include <functional>
#include <map>
#include <vector>

#include "app/input/intent.h"
#include "ui/view.h"

namespace tsumeru::app {

/// The buttons of a falling-block game on a touch screen: a cluster for each thumb.
class TouchPad {
 public:
  using OnIntent = std::function<void(const Intent&)>;

  explicit TouchPad(OnIntent on_intent) : on_intent_(std::move(on_intent)) {}

  /// Takes its room off `area`: the bottom of an upright screen, both sides of a wide one.
  void view(ui::View& view, gfx::Rect& area, bool has_hold, bool has_half_turn);

 private:
  struct Place {
    play::Key key;
    gfx::Rect rect;
  };

  void lay_out(gfx::Rect moves, gfx::Rect turns, bool has_hold, bool has_half_turn);
  void follow(const ui::PointerInput& finger, play::Key first_key);
  void send(int finger, play::Key key, bool down);

  OnIntent on_intent_;
  std::vector<Place> places_;
  std::map<int, play::Key> fingers_;
};

}  // namespace tsumeru::app
