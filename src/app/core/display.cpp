#include "app/core/display.h"

namespace tsumeru::app {
namespace {

gfx::Rect times(const gfx::Rect& rect, float factor) {
  return {rect.x * factor, rect.y * factor, rect.w * factor, rect.h * factor};
}

}  // namespace

void Display::resize(const ui::Viewport& viewport) {
  viewport_ = viewport;
  // By the whole viewport, so that nothing changes size when an on-screen keyboard opens.
  unit_ = ui::unit_for(viewport.size);
}

ui::Surroundings Display::surroundings(const Context& app) const {
  // Below this no layout makes sense, so the picture is cut off instead.
  constexpr float smallest_side = 200;
  gfx::Rect safe_area = times(viewport_.safe_area, 1 / unit_);
  safe_area.w = std::max(safe_area.w, smallest_side);
  safe_area.h = std::max(safe_area.h, smallest_side);
  return {.canvas = times({0, 0, viewport_.size.w, viewport_.size.h}, 1 / unit_),
          .safe_area = safe_area,
          .language = app.language(),
          .now = app.now,
          .reduced_motion = app.reduces_motion(),
          .looks = looks_of(app.settings, pace_.detail()),
          .shows_focus = app.input.steers_by_focus(),
          .has_native_fields = app.launch.is_browser,
          .css_pixel = to_units(1)};
}

Display::Pass Display::paint(Context& app, gfx::Frame& frame) {
  const ui::Surroundings around = surroundings(app);
  gfx::Painter painter(frame, sprites_, around.canvas.size(), unit_ * viewport_.pixel_ratio);
  Pass pass;
  ui::Theme theme;
  for (const ScreenPtr& screen : app.screens.visible()) {
    const bool is_top = screen.get() == &app.screens.top();
    ui::View view(around, painter, screen->interaction());
    view.theme = theme;
    view.shows_focus = view.shows_focus && is_top;
    screen->view(view);
    theme = view.theme;
    if (!screen->is_overlay()) painter.background(theme.ground);
    if (is_top) {
      app.notices.view(view, screen->is_in_play());
      pass.is_stale = screen->interaction().set_controls(view.take_controls());
    }
    for (ui::Control& control : view.take_controls()) {
      if (control.widget.role == ui::Role::readout)
        pass.covered_readouts.push_back(std::move(control.widget));
    }
    pass.wake = std::min(pass.wake, view.wake());
  }
  return pass;
}

void Display::lay_out(Context& app) {
  if (paint(app, unseen_frame_).is_stale) paint(app, unseen_frame_);
}

Micros Display::draw(Context& app, Output& output) {
  output.frame.background = ui::neon.ground;
  Pass pass = paint(app, output.frame);
  if (pass.is_stale) pass = paint(app, output.frame);
  sprites_.hand_over(output.frame);
  pace_.note_frame(app.now, pass.wake <= app.now);

  output.widgets.clear();
  output.focus.clear();
  if (app.screens.empty()) return pass.wake;
  const ui::Interaction& interaction = app.screens.top().interaction();
  output.focus = interaction.focus();
  for (const ui::Control& control : interaction.controls())
    output.widgets.push_back(control.widget);
  // The score of a paused game can still be read.
  for (ui::Widget& readout : pass.covered_readouts) {
    const auto has_its_id = [&readout](const ui::Widget& widget) {
      return widget.id == readout.id;
    };
    if (std::none_of(output.widgets.begin(), output.widgets.end(), has_its_id)) {
      output.widgets.push_back(std::move(readout));
    }
  }
  for (ui::Widget& widget : output.widgets) widget.rect = times(widget.rect, unit_);
  return pass.wake;
}

}  // namespace tsumeru::app
