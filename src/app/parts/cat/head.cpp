#include "app/parts/cat/head.h"

#include "app/parts/cat/curves.h"

namespace tsumeru::app::cats {
namespace {

using gfx::Colour;
using gfx::Path;
using gfx::Point;
using gfx::Sketch;

constexpr Point eye_centre{20, 9};
constexpr Colour mouth_red = gfx::rgb(0xb8474f);

/// Calls `draw` for the right of the face and again, mirrored, for the left.
template <class Draw>
void on_both_sides(Sketch& sketch, const Draw& draw) {
  for (const float side : {1.0F, -1.0F}) {
    sketch.scoped([&] {
      sketch.scale(side, 1);
      draw();
    });
  }
}

/// From the crown round an ear and a tufted cheek to the chin, and back up the other side.
Path head_outline(bool has_folded_ears) {
  Path path;
  if (has_folded_ears) {
    path.move_to({0, -36}).quad_to({9, -36}, {16, -34}).curve_to({28, -46}, {48, -34}, {42, -12});
  } else {
    path.move_to({0, -28}).quad_to({7, -28}, {12, -27}).quad_to({22, -41}, {34, -46});
    path.quad_to({39, -48}, {40, -42}).quad_to({44, -26}, {41, -10});
  }
  path.quad_to({45, -2}, {45, 7}).quad_to({47, 12}, {50, 15}).quad_to({48, 18}, {45, 19});
  path.quad_to({46, 23}, {47, 26}).quad_to({44, 28}, {40, 28});
  path.curve_to({32, 40}, {16, 43}, {0, 43});
  const Points half = path.points;
  const auto mirrored = [&](std::size_t index) { return Point{-half[index].x, half[index].y}; };
  for (std::size_t end = half.size() - 1; end > 0; end -= 3) {
    path.curve_to(mirrored(end - 1), mirrored(end - 2), mirrored(end - 3));
  }
  return path.close();
}

void draw_face_markings(Sketch& sketch, const Coat& coat) {
  sketch.fill(blob({{-6, -34}, {-9, -12}, {-24, -1}, {-52, 2}, {-50, -52}}), coat.left_ear);
  sketch.fill(blob({{5, -34}, {12, -15}, {30, -7}, {52, -4}, {50, -52}}), coat.right_ear);
  const Colour clear_points = coat.points.faded(0);
  sketch.fill(
      gfx::circle({0, 18}, 38),
      gfx::radial_gradient({0, 18}, 38, {{0.25F, coat.points.faded(0.7F)}, {1, clear_points}}));
  sketch.fill(wedge({0, -38}, {0, -7}, 8), coat.stripes);
  on_both_sides(sketch, [&] {
    sketch.fill(gfx::circle({38, -42}, 38),
                gfx::radial_gradient({38, -42}, 38, {{0.65F, coat.points}, {1, clear_points}}));
    sketch.fill(blob({{6, 2}, {18, -6}, {38, -1}, {50, 16}, {30, 23}, {12, 19}}), coat.mask);
    sketch.fill(wedge({12, -33}, {9, -11}, 7), coat.stripes);
    sketch.fill(wedge({50, 1}, {33, 5}, 7), coat.stripes);
    sketch.fill(wedge({52, 13}, {35, 14}, 6), coat.stripes);
  });
  if (coat.has_blaze) {
    sketch.fill(Path()
                    .move_to({0, -16})
                    .curve_to({8, 0}, {8, 22}, {50, 23})
                    .line_to({50, 50})
                    .line_to({-50, 50})
                    .line_to({-50, 23})
                    .curve_to({-8, 22}, {-8, 0}, {0, -16}),
                coat.muzzle);
  } else {
    sketch.fill(blob({{0, 13}, {15, 19}, {20, 32}, {0, 47}, {-20, 32}, {-15, 19}}), coat.muzzle);
  }
}

void draw_ear(Sketch& sketch, const Coat& coat) {
  if (coat.ears == Ears::folded) {
    const Path flap = curve({{17, -32}, {24, -22}, {33, -16}, {37, -19}, {41, -25}});
    sketch.fill(flap, coat.stripes);
    sketch.stroke(flap, outline_ink, 2.6F);
    return;
  }
  if (coat.ears == Ears::tufted) sketch.fill(wedge({36, -43}, {42, -55}, 7), outline_ink);
  sketch.fill(Path()
                  .move_to({20, -25})
                  .quad_to({26, -35}, {34, -39})
                  .quad_to({37, -28}, {35, -16})
                  .quad_to({29, -23}, {20, -25}),
              skin_pink);
}

/// `gaze` is at most 1 long.
void draw_open_eye(Sketch& sketch, Point at, Colour iris, float pupil, Point gaze) {
  sketch.fill(gfx::ellipse(at, 9, 9.6F), outline_ink);
  sketch.fill(gfx::ellipse(at + Point{0, 0.5F}, 7.4F, 7.8F), iris);
  at = at + gaze * 3.2F;
  sketch.fill(gfx::ellipse(at, pupil, pupil + 0.8F), gfx::rgb(0x241713));
  sketch.fill(gfx::circle(at + Point{-2.4F, -3.2F}, 2.6F), gfx::white);
  sketch.fill(gfx::circle(at + Point{2.6F, 3}, 1.2F), gfx::white.faded(0.85F));
}

Colour fur_round_eyes(const Coat& coat) {
  if (coat.mask.a != 0) return coat.mask;
  return coat.points.a == 0 ? coat.fur : gfx::blend(coat.fur, coat.points, 0.4F);
}

/// A lid of fur over each open eye. It slopes towards the nose for spite, and away for sorrow.
void draw_lids(Sketch& sketch, const Coat& coat, float inner_height, float outer_height) {
  on_both_sides(sketch, [&] {
    const Point inner = eye_centre + Point{-10.5F, inner_height};
    const Point outer = eye_centre + Point{10.5F, outer_height};
    sketch.scoped([&] {
      sketch.clip(gfx::ellipse(eye_centre, 9.8F, 10.4F));
      sketch.fill(gfx::polygon({inner, outer, {outer.x, -4}, {inner.x, -4}}), fur_round_eyes(coat));
    });
    sketch.stroke(gfx::polyline({inner, outer}), outline_ink, 2.8F);
  });
}

void draw_drop(Sketch& sketch, Point top) {
  const Path drop =
      Path().move_to(top).curve_to(top + Point{11, 17}, top + Point{-11, 17}, top).close();
  sketch.stroke(drop, gfx::rgb(0x3b82c4), 4.5F);
  sketch.stroke(drop, gfx::rgb(0xa5e0ff), 2);
  sketch.fill(drop, gfx::rgb(0xa5e0ff));
}

/// The line of a shut right eye. It is empty if the mood's eyes are open.
Path shut_eye(Mood mood) {
  switch (mood) {
    case Mood::asleep: return curve({{12, 9}, {20, 14}, {28, 9}});
    case Mood::blinking: return curve({{11, 10}, {20, 11.5F}, {29, 10}});
    case Mood::happy:
    case Mood::purring: return curve({{12, 12}, {20, 5}, {28, 12}});
    case Mood::yawning: return gfx::polyline({{27, 3}, {14, 9}, {28, 13}});
    default: return {};
  }
}

void draw_heart_eye(Sketch& sketch) {
  sketch.translate(eye_centre);
  sketch.scale(23, 23);
  sketch.fill(heart(), gfx::rgb(0xf2557c));
  sketch.stroke(heart(), outline_ink, 0.08F);
  sketch.fill(gfx::circle({0.2F, -0.17F}, 0.09F), gfx::white);
}

/// The four curved strokes of a throbbing vein.
void draw_temper(Sketch& sketch, Point centre) {
  Path vein;
  for (const Point way : {Point{1, 1}, Point{1, -1}, Point{-1, 1}, Point{-1, -1}}) {
    vein.move_to(centre + Point{way.x * 3, way.y * 9})
        .quad_to(centre + way * 3, centre + Point{way.x * 9, way.y * 3});
  }
  sketch.stroke(vein, milk, 6);
  sketch.stroke(vein, gfx::rgb(0xe02a2a), 3);
}

void draw_eyes(Sketch& sketch, const Coat& coat, Mood mood, Point gaze) {
  if (mood == Mood::fond) return on_both_sides(sketch, [&] { draw_heart_eye(sketch); });
  if (const Path lid = shut_eye(mood); !lid.points.empty()) {
    const Colour ink = coat.is_dark() || coat.mask.a != 0 ? milk : outline_ink;
    return on_both_sides(sketch, [&] { sketch.stroke(lid, ink, 3.3F); });
  }
  const bool is_wide = mood == Mood::awake || mood == Mood::sad || mood == Mood::dozing;
  const float pupil = is_wide ? 6.1F : mood >= Mood::glancing_right ? 5 : 4.2F;
  // Not mirrored, so that both eyes catch the same light.
  draw_open_eye(sketch, {-eye_centre.x, eye_centre.y}, coat.eyes, pupil, gaze);
  draw_open_eye(sketch, eye_centre, coat.odd_eye.a == 0 ? coat.eyes : coat.odd_eye, pupil, gaze);
  switch (mood) {
    case Mood::smug: return draw_lids(sketch, coat, 0, -6);
    case Mood::dozing: return draw_lids(sketch, coat, -1, 4);
    case Mood::cross: draw_lids(sketch, coat, 1, -10); return draw_temper(sketch, {24, -16});
    case Mood::worried: draw_lids(sketch, coat, -10, -4); return draw_drop(sketch, {36, -16});
    case Mood::sad:
      draw_lids(sketch, coat, -10, 0);
      return on_both_sides(sketch, [&] { draw_drop(sketch, {26, 18}); });
    default: return;
  }
}

void draw_nose_and_mouth(Sketch& sketch, const Coat& coat, Mood mood) {
  const Colour line = coat.is_dark() && coat.muzzle.a == 0 ? milk : outline_ink;
  if (mood == Mood::startled) {
    sketch.fill(gfx::ellipse({0, 31}, 3.6F, 4.2F), mouth_red);
  } else if (mood == Mood::cross) {
    sketch.fill(blob({{0, 25}, {10, 27}, {9, 36}, {0, 37}, {-9, 36}, {-10, 27}}), mouth_red);
    on_both_sides(sketch, [&] {
      sketch.fill(gfx::polygon({{3, 26}, {9, 26}, {6, 34}}), gfx::white);
    });
  } else if (mood == Mood::happy || mood == Mood::yawning) {
    const float chin = mood == Mood::happy ? 36 : 40;
    const Path mouth = blob({{0, 24}, {7, 27}, {5, chin - 2}, {0, chin}, {-5, chin - 2}, {-7, 27}});
    sketch.fill(mouth, mouth_red);
    sketch.fill(gfx::ellipse({0, chin - 3}, 4.4F, 3), skin_pink);
  }
  on_both_sides(sketch, [&] {
    const float corner = mood == Mood::worried || mood == Mood::sad ? 33 : 24;
    sketch.stroke(Path().move_to({0, 20}).curve_to({0, 28}, {8, corner > 24 ? 27.0F : 29.0F},
                                                   {10.5F, corner}),
                  line, 2.3F);
  });
  sketch.fill(blob({{0, 15.5F}, {4.8F, 17}, {0, 22}, {-4.8F, 17}}),
              coat.points.a == 0 ? gfx::rgb(0xee7f8a) : outline_ink);
}

}  // namespace

void draw_blank_head(Sketch& sketch, const Coat& coat) {
  const Path outline = head_outline(coat.ears == Ears::folded);
  sketch.fill(outline, coat.fur);
  sketch.scoped([&] {
    sketch.clip(outline);
    draw_face_markings(sketch, coat);
  });
  sketch.stroke(outline, outline_ink, outline_width);
  const Colour whisker = coat.is_dark() && !coat.has_blaze ? milk : outline_ink;
  on_both_sides(sketch, [&] {
    draw_ear(sketch, coat);
    sketch.fill(gfx::ellipse({28, 23}, 7.5F, 4.6F), gfx::rgb(0xff8080).faded(0.42F));
    sketch.stroke(curve({{33, 21}, {44, 20}, {55, 21}}), whisker.faded(0.7F), 1.3F);
    sketch.stroke(curve({{32, 26}, {42, 29}, {51, 34}}), whisker.faded(0.7F), 1.3F);
  });
}

void draw_face(Sketch& sketch, const Coat& coat, Mood mood, float tilt) {
  const int glance = static_cast<int>(mood) - static_cast<int>(Mood::glancing_right);
  const Point gaze = glance < 0 ? Point{} : gfx::on_circle({}, 1, glance * gfx::pi / 2 - tilt);
  sketch.scoped([&] {
    // The whole face follows the eyes a little, so that a glance shows on a small cat.
    sketch.translate(gaze * 2.5F);
    if (mood == Mood::purring || mood == Mood::fond)
      on_both_sides(sketch, [&] {
        sketch.fill(gfx::ellipse({28, 23}, 10, 6), gfx::rgb(0xff7085).faded(0.6F));
      });
    draw_eyes(sketch, coat, mood, gaze);
    draw_nose_and_mouth(sketch, coat, mood);
  });
}

void draw_head(Sketch& sketch, const Coat& coat, Mood mood) {
  draw_blank_head(sketch, coat);
  draw_face(sketch, coat, mood);
}

}  // namespace tsumeru::app::cats
