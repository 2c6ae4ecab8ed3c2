#include "app/input/device_pictures.h"

namespace tsumeru::app {
namespace {

/// Width to height.
constexpr float pad_picture_aspect = 2;

struct PictureButton {
  PadButton button;
  gfx::Rect rect;
  float radius;
};

/// On a canvas of 200 by 100.
constexpr std::array<PictureButton, 12> picture_buttons{{
    {PadButton::left_shoulder, {26, 2, 44, 10}, 5},
    {PadButton::right_shoulder, {130, 2, 44, 10}, 5},
    {PadButton::up, {39, 31, 16, 16}, 3},
    {PadButton::down, {39, 63, 16, 16}, 3},
    {PadButton::left, {23, 47, 16, 16}, 3},
    {PadButton::right, {55, 47, 16, 16}, 3},
    {PadButton::north, {144, 28, 18, 18}, 9},
    {PadButton::south, {144, 64, 18, 18}, 9},
    {PadButton::west, {126, 46, 18, 18}, 9},
    {PadButton::east, {162, 46, 18, 18}, 9},
    {PadButton::select, {81, 56, 16, 7}, 4},
    {PadButton::start, {103, 56, 16, 7}, 4},
}};

}  // namespace

void draw_pad_picture(ui::View& view, const gfx::Rect& rect, std::optional<PadButton> lit) {
  const float height = std::min(rect.h, rect.w / pad_picture_aspect);
  const auto sketch_pad = [&](gfx::Sketch& sketch) {
    sketch.scale(height / 100, height / 100);
    const gfx::Path body = gfx::rectangle({2, 14, 196, 84}, 42);
    sketch.fill(body, view.theme.raised);
    sketch.stroke(body, view.theme.accent, 1.5F);
    sketch.fill(gfx::rectangle({38, 46, 18, 18}), view.theme.border);
    for (const PictureButton& part : picture_buttons) {
      sketch.fill(gfx::rectangle(part.rect, part.radius),
                  part.button == lit ? view.theme.gold : view.theme.muted.faded(0.55F));
    }
  };
  view.painter.picture(hash_of("pad picture", lit ? static_cast<int>(*lit) : -1),
                       rect.centred(height * pad_picture_aspect, height), sketch_pad);
}

void draw_keys_picture(ui::View& view, const gfx::Rect& rect, const InputRouter& input) {
  struct Place {
    Action action;
    gfx::Rect rect;  ///< In keys.
  };
  constexpr gfx::Size whole{6.5F, 2};
  constexpr std::array<Place, 7> places{{{Action::ccw, {0, 0, 1, 1}},
                                         {Action::cw, {1, 0, 1, 1}},
                                         {Action::hold, {2, 0, 1, 1}},
                                         {Action::hard, {0, 1, 3, 1}},
                                         {Action::left, {3.5F, 1, 1, 1}},
                                         {Action::soft, {4.5F, 1, 1, 1}},
                                         {Action::right, {5.5F, 1, 1, 1}}}};
  const float side = std::min(rect.w / whole.w, rect.h / whole.h);
  const gfx::Point origin = rect.centred(side * whole.w, side * whole.h).origin();
  for (const Place& place : places) {
    const auto& keys = input.bindings().keys[static_cast<int>(place.action)];
    gfx::Rect key = gfx::Rect{place.rect.x * side, place.rect.y * side, place.rect.w * side, side}
                        .moved(origin)
                        .inset(2);
    view.painter.panel(key, 7, view.theme.raised, view.theme.accent);
    key = key.inset(3);
    if (!keys.empty() && !keys.front().starts_with("Arrow")) {
      view.painter.text(key.cut_top(key.h * 0.45F), input.keyboard().label_of(keys.front()),
                        {14, view.theme.text, gfx::Weight::bold, gfx::Align::centre});
    }
    ui::draw_icon(view.painter, icon_of(*key_of(place.action)), key.centred(22, 22),
                  view.theme.highlight);
  }
}

}  // namespace tsumeru::app
