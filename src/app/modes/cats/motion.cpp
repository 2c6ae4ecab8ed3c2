#include "app/modes/cats/motion.h"

#include <array>

#include "app/modes/cats/scenery.h"
#include "gfx/easing.h"

namespace tsumeru::app::cats {
namespace {

struct Keyframe {
  float time;  ///< 0-1.
  Squish squish;
};

constexpr std::array<Keyframe, 4> squish_frames = {{
    {0, {0.68F, 1.25F, 0.35F}},
    {0.42F, {1.12F, 0.88F}},
    {0.68F, {0.96F, 1.06F}},
    {1, {}},
}};

/// Goes about 4% past 1 before it settles.
constexpr float ease_with_overshoot(float t) {
  constexpr float pull = 1.1F;
  const float left = t - 1;
  return 1 + left * left * ((pull + 1) * left + pull);
}

}  // namespace

gfx::Rect Squish::applied_to(const gfx::Rect& rect) const {
  return {rect.x + rect.w * 0.5F * (1 - across), rect.y + rect.h * 0.76F * (1 - down),
          rect.w * across, rect.h * down};
}

Squish squish_at(Micros age) {
  const float time = gfx::progress(age, squish_time);
  std::size_t next = 1;
  while (squish_frames[next].time < time) ++next;
  const Keyframe& from = squish_frames[next - 1];
  const Keyframe& to = squish_frames[next];
  const float share = ease_with_overshoot((time - from.time) / (to.time - from.time));
  return {gfx::lerp(from.squish.across, to.squish.across, share),
          gfx::lerp(from.squish.down, to.squish.down, share),
          std::min(1.0F, gfx::lerp(from.squish.opacity, to.squish.opacity, share))};
}

Squish hop_at(Micros age) {
  const float time = gfx::progress(age, hop_time);
  const float swell = 4 * time * (1 - time);
  return {1 - 0.04F * swell, 1 + 0.09F * swell};
}

Squish shiver_at(Micros age) {
  const float time = gfx::progress(age, shiver_time);
  const float puff = (1 - time) * (0.05F + 0.03F * std::sin(time * 10 * gfx::pi));
  return {1 + puff, 1 + puff};
}

Squish knead_at(Micros age) {
  const float swell = 0.025F * std::sin(gfx::progress(age, purr_time) * 4 * gfx::pi);
  return {1 + swell, 1 - swell};
}

void paint_purr(ui::View& view, gfx::Point head, float cell, Micros age) {
  constexpr float largest = 22;
  constexpr Micros rise_time = purr_time / 2;
  for (const int index : {0, 1, 2}) {
    const float time =
        view.reduced_motion ? 0.5F : gfx::progress(age - index * rise_time / 2, rise_time);
    const float side = largest * gfx::lerp(0.5F, 1.0F, time);
    const gfx::Point at = head + gfx::Point{(index - 1) * 16.0F, -0.4F * cell - 24 * time};
    paint_charm(view, Charm::heart, blush, gfx::Rect::around(at, side, side), largest,
                4 * time * (1 - time));
  }
}

void paint_hearts(ui::View& view, const gfx::Rect& box, Micros age) {
  constexpr int count = 22;
  constexpr float largest = 40;
  constexpr Micros flight_time = millis(1500);
  constexpr Micros first_start = millis(350);
  Random random(0, Stream::effects);
  const auto share = [&random] { return random.below(1000) / 1000.0F; };
  for (int index = 0; index < count; ++index) {
    const gfx::Point start{box.x + box.w * share(), box.y + box.h * (0.15F + 0.75F * share())};
    const float side = largest * (0.5F + 0.5F * share());
    const Micros delay =
        first_start + (celebration_time - flight_time - first_start) * index / count;
    const float time = gfx::progress(age - delay, flight_time);
    if (time <= 0 || time >= 1) continue;
    const gfx::Point at = start + gfx::Point{10 * std::sin(time * 6 + index), -110 * time};
    const float grown = side * gfx::ease_out(std::min(1.0F, time * 4));
    const bool is_heart = index % 3 != 0;
    paint_charm(view, is_heart ? Charm::heart : Charm::paw_print,
                is_heart ? blush : gfx::rgb(0xffd24d), gfx::Rect::around(at, grown, grown), largest,
                std::min(1.0F, 3 * (1 - time)));
  }
}

}  // namespace tsumeru::app::cats
