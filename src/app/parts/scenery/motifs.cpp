#include "app/parts/scenery/motifs.h"

#include "app/parts/scenery/particles.h"
#include "app/parts/well/scene.h"
#include "base/utf8.h"
#include "gfx/easing.h"

namespace tsumeru::app::motif {
namespace {

using gfx::Blend;
using gfx::Point;
using gfx::Rect;

float fraction(float value) { return value - std::floor(value); }

/// Calls `draw(scatter)` for each of `count` things on a laptop's screen, or fewer on a smaller.
template <class Draw>
void scatter_things(const Sky& sky, std::string_view name, int count, const Draw& draw) {
  const float share = std::clamp(sky.view.canvas.w / 1200, 0.4F, 1.5F) * (sky.is_sparse ? 0.5F : 1);
  for (int index = 0; index < count * share; ++index) draw(Scatter(name, index));
}

/// Calls `draw(number, left)` for each column of an endless row that slides left.
template <class Draw>
void slide_columns(const Sky& sky, float width, float travelled, const Draw& draw) {
  const int first = static_cast<int>(std::floor(travelled / width));
  for (int number = first; number * width - travelled < sky.view.canvas.w; ++number)
    draw(number, number * width - travelled);
}

/// A smooth random line from 0 to 1, with a new height at each whole `x`.
float hills(int seed, float x) {
  const int left = static_cast<int>(std::floor(x));
  return gfx::lerp(Scatter(seed, left).next(), Scatter(seed, left + 1).next(),
                   gfx::ease_in_out(x - left));
}

/// Whether this beat is the thing's own, as one in `every` is.
bool takes_beat(const Sky& sky, Scatter& thing, int every) {
  return static_cast<int>(sky.beat + thing.between(0, every)) % every == 0;
}

void stars(const Sky& sky, float lowest) {
  scatter_things(sky, "star", 90, [&](Scatter star) {
    const Point at{star.next() * sky.view.canvas.w, star.next() * sky.view.canvas.h * lowest};
    const bool has_beat = takes_beat(sky, star, 4);
    const float size = star.between(1, 2.4F) + (has_beat ? 1.4F * pulse_of(sky.beat) : 0);
    sky.view.painter.fill(Rect::around(at, size, size),
                          gfx::white.faded(star.between(0.15F, 0.6F)));
  });
}

void moon(const Sky& sky, Point centre, float radius, float turn) {
  const gfx::Colour colour = sky.sprite_colour(turn, 0.55F);
  if (!sky.is_sparse)
    paint_orb(sky.view, centre, radius * 2.8F, sky.lasting_colour(turn, 0.2F),
              0.24F + 0.04F * pulse_of(sky.beat));
  sky.view.painter.picture(
      hash_of("moon", colour.rgba()), Rect::around(centre, 2 * radius, 2 * radius),
      [&](gfx::Sketch& sketch) {
        sketch.fill(gfx::circle(sketch.bounds().centre(), radius),
                    gfx::linear_gradient(
                        {}, {0, 2 * radius},
                        {{0, gfx::blend(colour, gfx::white, 0.4F)}, {1, colour.faded(0.35F)}}));
      },
      {0.6F});
}

/// Where something that rises for ever is now. It is out of sight by `margin` as it starts again.
Point rising(const Sky& sky, Scatter& thing, float speed, float margin) {
  const Rect& canvas = sky.view.canvas;
  const float sway = std::sin(sky.time * 0.4F + thing.between(0, 7)) * 16;
  const float lap = canvas.h + 2 * margin;
  const float x = thing.next() * canvas.w + sway;
  return {x, fraction(thing.next() - sky.time * speed / lap) * lap - margin};
}

void letters(const Sky& sky, std::string_view alphabet) {
  const std::u32string glyphs = utf8::decode(alphabet);
  scatter_things(sky, "letter", 46, [&](Scatter letter) {
    const int depth = static_cast<int>(letter.between(0, 3));
    const float size = 22.0F + 20 * depth;
    const std::string text =
        utf8::encode({&glyphs[static_cast<int>(letter.next() * glyphs.size())], 1});
    const bool has_beat = takes_beat(sky, letter, 4);
    const Point at = rising(sky, letter, 7.0F + 6 * depth, size) -
                     Point{0, has_beat ? 5 * std::sin(gfx::pi * fraction(sky.beat)) : 0};
    sky.view.painter.text(Rect::around(at, size * 1.5F, size * 1.5F), text,
                          {size, sky.lasting_colour(20, 0.3F).faded(0.07F + 0.025F * depth),
                           gfx::Weight::heavy, gfx::Align::centre});
  });
}

/// The head and shoulders of someone in a crowd of cats, from behind.
void sketch_spectator(gfx::Sketch& sketch, gfx::Colour colour) {
  sketch.scale(sketch.size().w / 10, sketch.size().w / 10);
  sketch.fill(gfx::ellipse({5, 5.2F}, 3.9F, 3.3F), colour);
  sketch.fill(gfx::polygon({{1.2F, 5}, {1.5F, 0.3F}, {5, 2.8F}}), colour);
  sketch.fill(gfx::polygon({{5, 2.8F}, {8.5F, 0.3F}, {8.8F, 5}}), colour);
  sketch.fill(gfx::rectangle({0.4F, 7, 9.2F, 14}, 3.6F), colour);
}

}  // namespace

/// Mountains of blocks pass under a low sun.
void ridges(const Sky& sky) {
  const Rect& canvas = sky.view.canvas;
  stars(sky, 0.6F);
  moon(sky, {canvas.w * 0.86F, canvas.h * 0.42F}, canvas.h * 0.11F, 70);
  const auto least_height = [&](int range) { return canvas.h * (0.3F - 0.115F * range); };
  for (int range = 0; range < 3; ++range) {
    const float block = 12.0F + 9 * range;
    // Below this, the next range hides it.
    const float foot = range == 2 ? canvas.h : canvas.h - least_height(range + 1) + block;
    slide_columns(sky, block, sky.time * (4.0F + 7 * range), [&](int number, float left) {
      const float height =
          least_height(range) + canvas.h * (0.27F - 0.05F * range) * hills(range, number / 8.0F);
      const float top = canvas.h - block * std::round(height / block);
      sky.view.painter.fill({left, top, block, foot - top},
                            sky.colour(8, 0.7F, 0.25F - 0.075F * range));
      // A light runs along each ridge, a block to a beat.
      const bool is_lit = (number + static_cast<int>(sky.beat)) % 8 == 0;
      sky.view.painter.fill(
          {left, top, block, 2},
          sky.colour(45, 0.6F, 1).faded(0.16F + (is_lit ? 0.6F * pulse_of(sky.beat) : 0)));
    });
  }
}

/// Lights rush past, and surge on the beat.
void streaks(const Sky& sky) {
  const Rect& canvas = sky.view.canvas;
  const float travelled = sky.time + 0.12F * (std::floor(sky.beat) + 1 - pulse_of(sky.beat));
  scatter_things(sky, "streak", 56, [&](Scatter streak) {
    constexpr int parts = 5;
    const float nearness = streak.next();
    const float length = 60 + 260 * nearness;
    const float lap = canvas.w + 2 * length;
    const float x =
        fraction(streak.next() - travelled * (40 + 190 * nearness) / lap) * lap - length;
    const Rect line{x, streak.next() * canvas.h, length, 1 + 3 * nearness * nearness};
    const gfx::Colour colour = sky.colour(streak.between(-30, 70), 0.7F, 1);
    for (int part = 0; part < parts; ++part)
      sky.view.painter.fill(line.column(part, parts),
                            colour.faded((0.1F + 0.26F * nearness) * (parts - part) / parts),
                            Blend::add);
  });
}

void equaliser(const Sky& sky) {
  constexpr float width = 44;
  const float step = sky.is_sparse ? 32 : 18;
  const float floor = sky.view.canvas.h;
  slide_columns(sky, width, 0, [&](int number, float left) {
    const float level =
        0.12F + 0.5F * hills(1, number / 3.0F + sky.time * 0.35F) +
        0.16F * pulse_of(sky.beat) * Scatter(number, static_cast<int>(sky.beat)).next();
    for (int lamp = 0; lamp * step < level * floor; ++lamp) {
      const float strength = std::min(1.0F, level * floor / step - lamp);
      sky.view.painter.fill({left + 4, floor - (lamp + 1) * step, width - 8, step - 5},
                            sky.colour(-lamp * step * 0.2F, 0.75F, 1).faded(0.1F * strength),
                            Blend::add);
    }
  });
}

/// Beds of rock rise past the digger, with gems in them.
void strata(const Sky& sky) {
  constexpr float bed = 84;
  const float block = sky.is_sparse ? 56 : 28;
  const float depth = sky.time * 7;
  for (int layer = static_cast<int>(depth / bed) - 1; layer * bed - depth < sky.view.canvas.h;
       ++layer) {
    Scatter rock("rock", layer);
    const gfx::Colour colour = sky.colour(rock.between(-14, 16), rock.between(0.5F, 0.7F),
                                          (layer % 2 == 0 ? 0.12F : 0.18F) + 0.04F * rock.next());
    const auto top_of = [&](int bed_number, int column) {
      return bed_number * bed - depth +
             14 * std::round(3 * hills(bed_number, column * block / 130));
    };
    slide_columns(sky, block, 0, [&](int number, float left) {
      const float top = top_of(layer, number);
      sky.view.painter.fill({left, top, block, top_of(layer + 1, number) - top}, colour);
      Scatter gem("gem", layer, number);
      if (gem.next() > 0.1F) return;
      const bool has_beat = takes_beat(sky, gem, 3);
      const Point at{left + block / 2, top + gem.between(12, 34)};
      const gfx::Colour glint = sky.view.looks.palette[static_cast<int>(gem.between(0, 7))];
      paint_orb(sky.view, at, 14, glint, 0.2F + (has_beat ? 0.45F * pulse_of(sky.beat) : 0));
      sky.view.painter.fill(Rect::around(at, 6, 6), glint.faded(0.55F));
    });
  }
}

void bubbles(const Sky& sky) {
  scatter_things(sky, "bubble", 34, [&](Scatter bubble) {
    const int depth = static_cast<int>(bubble.between(0, 4));
    const float radius = 10.0F + 5 * depth * depth;
    const gfx::Colour colour = sky.sprite_colour(bubble.next() < 0.5F ? -25 : 25, 0.55F);
    const float breath =
        0.75F + 0.25F * std::sin(gfx::pi * (sky.beat / 2 + std::floor(bubble.between(0, 4)) / 2));
    sky.view.painter.picture(
        hash_of("bubble", colour.rgba()),
        Rect::around(rising(sky, bubble, 6.0F + 4 * depth, radius), 2 * radius, 2 * radius),
        [&](gfx::Sketch& sketch) {
          sketch.fill(gfx::circle({radius, radius}, radius),
                      gfx::radial_gradient({radius, radius}, radius,
                                           {{0, colour.faded(0.25F)},
                                            {0.8F, colour.faded(0.5F)},
                                            {0.93F, colour},
                                            {1, colour.faded(0)}}));
        },
        gfx::additive((0.26F - 0.045F * depth) * breath));
  });
}

/// A skyline in large pixels, whose windows change on the beat.
void city(const Sky& sky) {
  const Rect& canvas = sky.view.canvas;
  stars(sky, 0.55F);
  moon(sky, {canvas.w * 0.13F, canvas.h * 0.2F}, canvas.h * 0.06F, 170);
  for (const bool is_near : {false, true}) {
    const float width = is_near ? 72 : 46;
    slide_columns(
        sky, width, 4 * std::floor(sky.time * (is_near ? 2 : 0.8F)), [&](int number, float left) {
          const float height =
              16 *
              std::round(canvas.h / 16 *
                         (Scatter(is_near, number).between(0.1F, 0.36F) + (is_near ? 0 : 0.16F)));
          const Rect tower{left, canvas.h - height, width - (is_near ? 8 : 0), height};
          sky.view.painter.fill(tower, sky.colour(0, 0.68F, is_near ? 0.09F : 0.19F));
          for (int window = 0; is_near && window < static_cast<int>(height / 20) * 3; ++window) {
            const int era =
                static_cast<int>(sky.beat + Scatter(number, window).between(0, 16)) / 16;
            const int storey = window / 3;
            if (Scatter(number, window, era).next() < 0.3F)
              sky.view.painter.fill({left + 10 + window % 3 * 18, tower.y + 12 + storey * 20, 8, 8},
                                    sky.view.theme.gold.faded(0.22F));
          }
        });
  }
}

/// Lamps sweep over a crowd of cats, who bob to the music.
void arena(const Sky& sky) {
  const Rect& canvas = sky.view.canvas;
  for (int lamp = 0; lamp < (sky.is_sparse ? 0 : 3); ++lamp) {
    const Point at{canvas.w * (0.5F + 0.46F * std::sin(sky.time * 0.25F + lamp * 2.1F)),
                   canvas.h * (0.72F + 0.1F * std::cos(sky.time * 0.4F + lamp))};
    paint_orb(sky.view, at, canvas.h * 0.3F, sky.lasting_colour(lamp * 60.0F - 60, 0.7F), 0.3F);
  }
  stars(sky, 0.6F);
  for (int row = 0; row < 3; ++row) {
    const float width = 34.0F + 14 * row;
    const gfx::Colour colour = gfx::rgb({sky.steady_hue, 0.65F, 0.19F - 0.065F * row});
    const gfx::Sprite cat =
        sky.view.painter.sprite(hash_of("spectator", colour.rgba()), {width, 2 * width},
                                [&](gfx::Sketch& sketch) { sketch_spectator(sketch, colour); });
    slide_columns(sky, width * 1.04F, row * 21.0F, [&](int number, float left) {
      Scatter seat("seat", row, number);
      const float hop = (number + static_cast<int>(sky.beat)) % 2 == 0
                            ? std::sin(gfx::pi * fraction(sky.beat))
                            : 0;
      sky.view.painter.draw(
          cat, {left, canvas.h - 122 + 32 * row + seat.between(0, 14) - hop * seat.between(2, 9)});
    });
  }
}

/// Rings of dust go round the drum.
void orbits(const Sky& sky) {
  const Rect& canvas = sky.view.canvas;
  stars(sky, 1);
  for (int ring = 0; ring < 6; ++ring) {
    const float radius = std::max(canvas.w, 520.0F) * (0.25F + 0.055F * ring);
    const int count = sky.is_sparse ? 36 : 84;
    for (int dot = 0; dot < count; ++dot) {
      const float angle = 2 * gfx::pi * dot / count + sky.time * 0.12F / (1 + ring * 0.5F);
      const float nearness = 0.5F + 0.5F * std::sin(angle);
      const float across = radius * std::cos(angle);
      const Point at =
          canvas.centre() + Point{across, radius * 0.36F * std::sin(angle) - across * 0.16F};
      const bool has_beat = (static_cast<int>(sky.beat) - ring) % 6 == 0;
      const float size = (dot % 7 == 0 ? 4.5F : 1.8F) * (0.7F + nearness) +
                         (has_beat ? 2 * pulse_of(sky.beat) : 0);
      sky.view.painter.fill(Rect::around(at, size, size),
                            sky.colour(ring * 22.0F - 40, 0.55F, 1).faded(0.16F + 0.34F * nearness),
                            Blend::add);
    }
  }
}

void latin_letters(const Sky& sky) { letters(sky, "abcdefghijkmnopqrstuvwxyz"); }
void kana(const Sky& sky) {
  letters(sky,
          "あいうえおかきくこさすせそたちつてとなにぬねのはひふほまみむめもやゆよらりるれろわをん");
}

void graph_paper(const Sky& sky) {
  constexpr float pitch = 56;
  const Rect& canvas = sky.view.canvas;
  const gfx::Colour ink = sky.colour(-15, 0.5F, 1);
  for (int row = 0; row * pitch < canvas.h; ++row)
    sky.view.painter.fill({0, row * pitch, canvas.w, 1}, ink.faded(0.06F));
  slide_columns(sky, pitch, sky.time * 2, [&](int number, float left) {
    sky.view.painter.fill({left, 0, 1, canvas.h}, ink.faded(0.06F));
    // A square is inked in on each beat, and fades over eight.
    for (int row = 0; row * pitch < canvas.h; ++row) {
      const float age =
          std::fmod(sky.beat + std::floor(Scatter(number, row).between(0, 96)), 96.0F);
      sky.view.painter.fill({left, row * pitch, pitch, pitch}, ink.faded(0.06F * (1 - age / 8)));
    }
  });
}

void rain(const Sky& sky) {
  const Rect& canvas = sky.view.canvas;
  const float fallen = sky.time + 0.1F * (std::floor(sky.beat) + 1 - pulse_of(sky.beat));
  scatter_things(sky, "rain", 60, [&](Scatter drop) {
    constexpr int tail = 7;
    const float nearness = drop.next();
    const float size = 3 + 6 * nearness;
    const float lap = canvas.h + 150;
    const Point head{drop.next() * canvas.w,
                     fraction(drop.next() + fallen * (50 + 150 * nearness) / lap) * lap};
    for (int block = 0; block < tail; ++block) {
      sky.view.painter.fill({head.x, head.y - block * size * 1.4F - size, size, size},
                            sky.colour(-30, block == 0 ? 0.2F : 0.7F, 1)
                                .faded((0.12F + 0.2F * nearness) * (tail - block) / tail),
                            Blend::add);
    }
  });
}

/// The sea, which swells with the beat and climbs with danger.
void tide(const Sky& sky) {
  const Rect& canvas = sky.view.canvas;
  stars(sky, 0.5F);
  moon(sky, {canvas.w * 0.85F, canvas.h * 0.24F}, canvas.h * 0.07F, -20);
  const float width = sky.is_sparse ? 32 : 16;
  for (int wave = 0; wave < 4; ++wave) {
    slide_columns(sky, width, 0, [&](int /*number*/, float left) {
      const float swell = std::sin(left / (60.0F + 25 * wave) + wave * 2 +
                                   sky.beat * gfx::pi / (wave % 2 == 0 ? 4 : -4));
      const float top =
          canvas.h * (0.6F - 0.15F * sky.alarm + 0.1F * wave) + swell * (7.0F + 4 * wave);
      sky.view.painter.fill({left, top, width, wave == 3 ? canvas.h - top : canvas.h * 0.1F + 40},
                            sky.colour(wave * 5.0F, 0.8F, 0.3F - 0.06F * wave));
      sky.view.painter.fill({left, top, width, 2},
                            sky.colour(-20, 0.35F, 1).faded(0.14F - 0.12F * swell));
    });
  }
}

void drifting_pieces(const Sky& sky) {
  scatter_things(sky, "piece", 26, [&](Scatter piece) {
    const float cell = piece.between(10, 30);
    const auto type = static_cast<blocks::PieceType>(piece.between(0, 7));
    const bool stands = piece.next() < 0.5F;
    const bool has_beat = takes_beat(sky, piece, 4);
    const Point at = rising(sky, piece, -cell * 0.6F, 4 * cell);
    const gfx::Colour colour = sky.colour(piece.between(-40, 40), 0.6F, 1)
                                   .faded(0.08F + (has_beat ? 0.06F * pulse_of(sky.beat) : 0));
    for (const blocks::Point block : blocks::shape_of(type).cells) {
      const Point place =
          stands ? Point{1.0F * block.y, 1.0F * block.x} : Point{1.0F * block.x, 1.0F * block.y};
      sky.view.painter.fill(Rect::around(at + place * cell, cell - 2, cell - 2), colour,
                            Blend::add);
    }
  });
}

}  // namespace tsumeru::app::motif
