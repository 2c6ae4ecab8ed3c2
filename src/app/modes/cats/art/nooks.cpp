#include "app/modes/cats/art/nooks.h"

#include "app/modes/cats/art/containers.h"
#include "app/modes/cats/art/props.h"

namespace tsumeru::app::cats {
namespace {

using gfx::rgb;

// clang-format off
/// In the order of `Nook`.
constexpr Decor decors[nook_count] = {
    {{}, {props::parcel, props::tape},
     rgb(0xfbeedb), props::paw, rgb(0xf6e2c6), false, false, Weave::checked, rgb(0x8fbfa6)},
    {containers::basket, {props::knitting, props::spool},
     rgb(0xfdeae4), props::loop, rgb(0xf9dad2), false, false, Weave::checked, rgb(0xe6b566)},
    {containers::drawer, {props::sock, props::buttons},
     rgb(0xf7ead2), props::sprig, rgb(0xefdcba), true, false, Weave::striped, rgb(0xe39aa6)},
    {containers::laundry, {props::shirt, props::detergent},
     rgb(0xe6f5f1), props::bubbles, rgb(0xd3ece7), false, false, Weave::striped, rgb(0xe8b95a)},
    {containers::suitcase, {props::luggage, props::sun_hat},
     rgb(0xfdf2d3), props::dart, rgb(0xf7e4b4), false, false, Weave::checked, rgb(0x86b1d9)},
    {containers::sink, {props::teacup, props::sponge},
     rgb(0xedf4e4), props::drip, rgb(0xdce9cf), true, true, Weave::checked, rgb(0xe8948a)},
    {containers::window, {props::bird, props::cactus},
     rgb(0xfff5dc), props::cloud, rgb(0xfbe8bd), false, true, Weave::quilted, rgb(0xe9a877)},
    {containers::tub, {props::duck, props::soap},
     rgb(0xe5f2fb), props::ripple, rgb(0xd1e6f5), true, true, Weave::printed, rgb(0x7fc4b8)},
    {containers::bed, {props::moon, props::alarm_clock},
     rgb(0xeceafa), props::twinkle, rgb(0xdcd8f4), false, false, Weave::quilted, rgb(0xdba0c0)},
    {containers::planter, {props::watering_can, props::tulip},
     rgb(0xe9f5d8), props::tuft, rgb(0xd5eabc), false, false, Weave::checked, rgb(0xd9b36c)},
    {containers::gift, {props::present, props::cake},
     rgb(0xfeebf0), props::confetti, rgb(0xfad7e0), false, false, Weave::printed, rgb(0xb49be0)},
};

struct MarkArt {
  Drawing sign;
  gfx::Colour disc;
};
constexpr MarkArt marks[mark_count] = {
    {props::snores, rgb(0x6470c4)}, {props::bolt, rgb(0xd2362f)},    {props::love, rgb(0xf0679a)},
    {props::sun, rgb(0xf09a12)},    {props::playing, rgb(0x2f9e78)}, {props::tune, rgb(0x9558c9)},
    {props::one_more, rgb(0x8a6a50)},
};
// clang-format on

/// All in one colour.
void draw_in(gfx::Sketch& sketch, Drawing drawing, gfx::Colour colour) {
  for (Step step : drawing) {
    step.colour = colour;
    draw_shape(sketch, step);
  }
}

/// The width of a blanket's bands, and half the distance between its other patterns.
constexpr float band_width = 18;

void draw_weave(gfx::Sketch& sketch, Nook nook, const gfx::Rect& cloth) {
  const Decor& decor = decor_of(nook);
  const gfx::Colour faint = decor.thread.faded(0.16F);
  const auto start = [](int band) { return (band * 2 + 0.6F) * band_width; };
  for (int band = 0; start(band) < cloth.right() + cloth.bottom(); ++band) {
    const float at = start(band);
    switch (decor.weave) {
      case Weave::checked:
        if (at < cloth.bottom())
          sketch.fill(gfx::rectangle({0, at, cloth.right(), band_width}), faint);
        [[fallthrough]];
      case Weave::striped:
        if (at < cloth.right())
          sketch.fill(gfx::rectangle({at, 0, band_width, cloth.bottom()}), faint);
        break;
      case Weave::quilted:
        if (band % 2 == 1) break;
        for (const float top : {at, at - cloth.bottom()}) {
          const float bottom = 2 * at - cloth.bottom() - top;
          sketch.stroke(gfx::polyline({{top, 0}, {bottom, cloth.bottom()}}),
                        decor.thread.faded(0.25F), 2);
        }
        break;
      case Weave::printed:
        for (int row = band % 2; at < cloth.right() && start(row) < cloth.bottom(); row += 2)
          sketch.fill(gfx::circle({at, start(row)}, band_width / 2), faint);
    }
  }
}

}  // namespace

const Decor& decor_of(Nook nook) { return decors[static_cast<int>(nook)]; }

void draw_mark(gfx::Sketch& sketch, Mark mark) {
  const MarkArt& art = marks[static_cast<int>(mark)];
  sketch.fill(gfx::circle({50, 50}, 49), gfx::white);
  sketch.fill(gfx::circle({50, 50}, 43), art.disc);
  draw_shapes(sketch, art.sign);
}

void draw_toy(gfx::Sketch& sketch) {
  sketch.fill(gfx::ellipse({50, 80}, 36, 12), outline_ink.faded(0.2F));
  draw_shapes(sketch, props::felt_fish);
}

void draw_sunny_spot(gfx::Sketch& sketch) {
  const gfx::Path patch = gfx::rectangle({5, 5, 90, 90}, 14);
  sketch.fill(patch, sunlight);
  sketch.stroke(patch, rgb(0xfff6c9), 5);
  draw_in(sketch, props::sun, rgb(0xffae2b));
}

void draw_motif(gfx::Sketch& sketch, Nook nook) {
  draw_in(sketch, decor_of(nook).motif, decor_of(nook).print);
}

void draw_blanket(gfx::Sketch& sketch, Nook nook, const gfx::Rect& cloth) {
  const gfx::Colour thread = decor_of(nook).thread;
  const gfx::Path hem = gfx::rectangle(cloth, 20);
  sketch.fill(hem, gfx::blend(milk, thread, 0.12F));
  sketch.scoped([&] {
    sketch.clip(hem);
    draw_weave(sketch, nook, cloth);
  });
  sketch.stroke(hem, thread, 3);
}

}  // namespace tsumeru::app::cats
