#include "app/modes/cats/art/figure.h"

#include <array>

#include "app/parts/cat/head.h"

namespace tsumeru::app::cats {
namespace {

using gfx::Colour;
using gfx::Path;
using gfx::Point;

constexpr float radians(float degrees) { return degrees * gfx::pi / 180; }

gfx::Paint fading(Colour colour, Point centre, float radius) {
  return gfx::radial_gradient(centre, radius, {{0.35F, colour}, {1, colour.faded(0)}});
}

Limb limb_of(const Step& step) {
  std::vector<Joint> joints;
  for (std::size_t index = 0; index < step.numbers.size(); index += 3)
    joints.push_back({step[index], step[index + 1], step[index + 2]});
  return Limb(joints);
}

/// Which side of a paw we see.
enum class Paw : std::uint8_t { toes, beans };
enum class Fur : std::uint8_t { sleek, shaggy };

/// Draws one cat from its parts, the farthest first. `verbs` says what each is.
class CatFigure {
 public:
  CatFigure(gfx::Sketch& sketch, const Coat& coat) : sketch_(sketch), coat_(coat) {}

  void mark(Path path, gfx::Paint paint) {
    markings_.push_back({std::move(path), std::move(paint)});
  }
  void rosette(Point centre);
  void limb(const Limb& limb, Paw paw) { limbs_.push_back({limb, paw}); }
  void body(const Path& trunk);
  void haunch(const Points& outline);
  void leg(const Limb& limb, Paw paw);
  void sole(Point centre, float radius, float degrees);
  void tail(const Limb& limb, Fur length);
  void crease(const Points& line);
  void collar(Colour colour, const Points& line);
  void bow_tie(Colour colour, Point knot);

 private:
  struct Marking {
    Path path;
    gfx::Paint paint;
  };
  struct Leg {
    Limb limb;
    Paw paw;
  };

  /// Fills the outline, and runs `decorate` clipped to it.
  template <class Decorate>
  void fur(const Path& outline, Colour colour, const Decorate& decorate);
  /// The same, with a line round it.
  template <class Decorate>
  void part(const Path& outline, Colour colour, const Decorate& decorate);
  void draw_markings();
  void draw_leg_markings(const Limb& limb);
  void draw_paw(const Joint& paw, float heading, Paw side);
  Colour line_colour() const;

  gfx::Sketch& sketch_;
  const Coat& coat_;
  std::vector<Marking> markings_;
  std::vector<Leg> limbs_;  ///< Those that wait for their body.
};

template <class Decorate>
void CatFigure::fur(const Path& outline, Colour colour, const Decorate& decorate) {
  sketch_.fill(outline, colour);
  sketch_.scoped([&] {
    sketch_.clip(outline);
    decorate();
  });
}

template <class Decorate>
void CatFigure::part(const Path& outline, Colour colour, const Decorate& decorate) {
  fur(outline, colour, decorate);
  sketch_.stroke(outline, outline_ink, outline_width);
}

void CatFigure::draw_markings() {
  for (const Marking& marking : markings_) sketch_.fill(marking.path, marking.paint);
}

Colour CatFigure::line_colour() const {
  return coat_.is_dark() && coat_.socks.a == 0 ? milk.faded(0.45F) : outline_ink;
}

void CatFigure::rosette(Point centre) {
  const float slant = centre.x * 7 + centre.y * 3;  // Any angle will do, if it varies.
  const auto around = [&](float radius, float angle) {
    return gfx::on_circle(centre, radius, slant + angle);
  };
  mark(blob({around(10, 0), around(7, 1.4F), around(9, 3), around(8, 4.6F)}), coat_.stripes);
  mark(gfx::circle(around(3, 1.4F), 4.2F), gfx::blend(coat_.fur, coat_.stripes, 0.3F));
}

void CatFigure::body(const Path& trunk) {
  // All the lines go first, so that the fur hides those inside the silhouette.
  constexpr float half_hidden_width = outline_width * 1.8F;
  sketch_.stroke(trunk, outline_ink, half_hidden_width);
  for (const Leg& leg : limbs_) sketch_.stroke(leg.limb.outline(), outline_ink, half_hidden_width);
  for (const Leg& leg : limbs_) {
    fur(leg.limb.outline(), coat_.fur, [&] { draw_leg_markings(leg.limb); });
    draw_paw(leg.limb.joint_at(1), leg.limb.heading_at(1), leg.paw);
  }
  limbs_.clear();
  fur(trunk, coat_.fur, [&] { draw_markings(); });
}

void CatFigure::haunch(const Points& outline) {
  part(curve(outline), coat_.fur, [&] { draw_markings(); });
}

void CatFigure::draw_leg_markings(const Limb& limb) {
  const Joint tip = limb.joint_at(1);
  draw_markings();
  const float reach = std::min(limb.length(), tip.radius * 3.6F);
  sketch_.fill(gfx::circle(tip.at(), reach), fading(coat_.points, tip.at(), reach));
  const Point toe = gfx::on_circle(tip.at(), tip.radius, limb.heading_at(1));
  sketch_.fill(gfx::circle(toe, tip.radius * 2.1F), coat_.socks);
}

void CatFigure::leg(const Limb& limb, Paw paw) {
  part(limb.outline(), coat_.fur, [&] { draw_leg_markings(limb); });
  draw_paw(limb.joint_at(1), limb.heading_at(1), paw);
}

void CatFigure::sole(Point centre, float radius, float degrees) {
  sketch_.scoped([&] {
    sketch_.translate(centre);
    sketch_.rotate(radians(degrees));
    const Path foot = gfx::ellipse({0, radius * 0.12F}, radius, radius * 1.16F);
    sketch_.fill(foot, coat_.socks.a == 0 ? coat_.fur : coat_.socks);
    sketch_.stroke(foot, outline_ink, outline_width);
    draw_paw({0, 0, radius}, -gfx::pi / 2, Paw::beans);
  });
}

void CatFigure::draw_paw(const Joint& paw, float heading, Paw side) {
  sketch_.scoped([&] {
    // From here the paw has a radius of 10 and points right.
    sketch_.translate(paw.at());
    sketch_.rotate(heading);
    sketch_.scale(paw.radius / 10, paw.radius / 10);
    if (side == Paw::toes) {
      for (const float y : {-3.2F, 3.2F}) {
        sketch_.stroke(gfx::polyline({{4.6F, y * 0.9F}, {9, y}}), line_colour(), 24 / paw.radius);
      }
      return;
    }
    sketch_.fill(blob({{1.6F, 0}, {-1.4F, 3.6F}, {-5, 4}, {-5.2F, 0}, {-5, -4}, {-1.4F, -3.6F}}),
                 skin_pink);
    for (const float angle : {-1.2F, -0.41F, 0.41F, 1.2F}) {
      sketch_.fill(gfx::circle(gfx::on_circle({-0.4F, 0}, 6, angle), 1.9F), skin_pink);
    }
  });
}

void CatFigure::tail(const Limb& limb, Fur length) {
  const Path outline = length == Fur::shaggy ? limb.shaggy_outline() : limb.outline();
  const auto band = [&](float share, Colour colour, float width) {
    const Joint middle = limb.joint_at(share);
    const Point bulge = gfx::on_circle(middle.at(), middle.radius / 5, limb.heading_at(share));
    sketch_.stroke(curve({limb.edge_at(share, -1.1F), bulge, limb.edge_at(share, 1.1F)}), colour,
                   width);
  };
  part(outline, coat_.tail.a == 0 ? coat_.fur : coat_.tail, [&] {
    constexpr float ring_spacing = 24;
    for (float along = limb.length() - 26; along > 10; along -= ring_spacing) {
      band(along / limb.length(), coat_.stripes, 10);
    }
    const Joint tip = limb.joint_at(1);
    const Point end = gfx::on_circle(tip.at(), tip.radius * 0.8F, limb.heading_at(1));
    sketch_.fill(gfx::circle(end, tip.radius * 1.45F), coat_.tail_tip);
  });
}

void CatFigure::crease(const Points& line) {
  sketch_.stroke(curve(line), outline_ink.faded(0.4F), 2.2F);
}

void CatFigure::collar(Colour colour, const Points& line) {
  sketch_.stroke(curve(line), outline_ink, 12);
  sketch_.stroke(curve(line), colour, 7.5F);
  const Point bell = line[line.size() / 2] + Point{0, 7};
  sketch_.fill(gfx::circle(bell, 9.5F), outline_ink);
  sketch_.fill(gfx::circle(bell, 7.3F), gfx::rgb(0xffcf4a));
  sketch_.stroke(gfx::polyline({bell + Point{0, 2}, bell + Point{0, 7}}), outline_ink, 2);
  sketch_.fill(gfx::circle(bell - Point{2.4F, 2.6F}, 1.8F), gfx::white);
}

void CatFigure::bow_tie(Colour colour, Point knot) {
  const auto wing = [&](float reach) {
    return blob({knot, knot + Point{reach * 0.85F, -9}, knot + Point{reach, 0},
                 knot + Point{reach * 0.85F, 10}});
  };
  for (const Path& path : {wing(-21), wing(21), gfx::circle(knot, 5)}) {
    sketch_.fill(path, colour);
    sketch_.stroke(path, outline_ink, 2.4F);
  }
}

/// From the middle of the first cell to just inside the last, in arcs round each corner.
Limb long_trunk(const Points& middles) {
  constexpr float girth = 43;
  std::vector<Joint> spine;
  const auto add = [&](Point at, float radius) { spine.push_back({at.x, at.y, radius}); };
  add(middles[0], 30);
  for (std::size_t cell = 1; cell < middles.size(); ++cell) {
    const Point behind = middles[cell - 1] - middles[cell];
    add(middles[cell] + behind * 0.5F, girth);
    if (cell + 1 < middles.size()) {
      add(middles[cell] + (behind + middles[cell + 1] - middles[cell]) * 0.13F, girth + 2);
    } else {
      add(middles[cell] + behind * 0.44F, girth - 3);
    }
  }
  return Limb(spine);
}

}  // namespace

float head_angle(const Step& head, int quarters) {
  using Angles = std::array<float, 4>;
  const Angles lean =
      head.verb == verbs::level_head ? Angles{0, 12, 0, -12} : Angles{0, 72, 180, -72};
  return radians(head[2] + lean[quarters]);
}

void draw_figure(gfx::Sketch& sketch, Drawing pose, const Coat& coat, int quarters) {
  using namespace verbs;
  CatFigure cat(sketch, coat);
  const Step* last_head = pose.data();
  const auto move_to_head = [&] {
    const Step& step = *last_head;
    sketch.translate(step.point());
    sketch.rotate(head_angle(step, quarters) - quarters * gfx::pi / 2);
    sketch.scale(step[3] / 100, step[3] / 100);
  };
  for (const Step& step : pose) {
    const Colour ink = step.colour.a == 0 ? coat.stripes : step.colour;
    const Paw paw = step.verb == limb_up || step.verb == leg_up ? Paw::beans : Paw::toes;
    switch (step.verb) {
      case patch: cat.mark(blob(step.points()), ink); break;
      case smudge:
        cat.mark(gfx::circle(step.point(), step[2]), fading(ink, step.point(), step[2]));
        break;
      case stripes:
        for (std::size_t index = 1; index < step.numbers.size(); index += 4)
          cat.mark(wedge(step.point(index), step.point(index + 2), step[0]), ink);
        break;
      case rosettes:
        for (const Point centre : step.points()) cat.rosette(centre);
        break;
      case spots:
        for (const Point centre : step.points(1)) cat.mark(gfx::circle(centre, step[0]), ink);
        break;
      case limb:
      case limb_up: cat.limb(limb_of(step), paw); break;
      case body: cat.body(blob(step.points())); break;
      case shaggy_body: cat.body(shaggy_blob(step.points())); break;
      case ruff: draw_lined(sketch, shaggy_blob(step.points()), ink, Line::inked); break;
      case haunch: cat.haunch(step.points()); break;
      case leg:
      case leg_up: cat.leg(limb_of(step), paw); break;
      case sole: cat.sole(step.point(), step[2], step[3]); break;
      case tail: cat.tail(limb_of(step), Fur::sleek); break;
      case plume: cat.tail(limb_of(step), Fur::shaggy); break;
      case crease: cat.crease(step.points()); break;
      case collar: cat.collar(ink, step.points()); break;
      case bow_tie: cat.bow_tie(ink, step.point()); break;
      case head:
      case level_head:
        last_head = &step;
        sketch.scoped([&] {
          move_to_head();
          draw_blank_head(sketch, coat);
        });
        break;
      case on_head: move_to_head(); break;
      default: draw_shape(sketch, step);
    }
  }
}

void draw_long_figure(gfx::Sketch& sketch, const Points& middles, const Coat& coat) {
  CatFigure cat(sketch, coat);
  // A limb on the cell at `index`, with x running towards the tail.
  const auto limb_on = [&](std::size_t index, std::vector<Joint> joints) {
    const Point ahead = (middles[index] - middles[index - 1]) * (1 / art_cell);
    for (Joint& joint : joints) {
      const Point at = middles[index] + ahead * joint.x + Point{-ahead.y, ahead.x} * joint.y;
      joint = {at.x, at.y, joint.radius};
    }
    return Limb(joints);
  };
  if (const std::size_t last = middles.size() - 1; last > 0) {
    const Limb trunk = long_trunk(middles);
    for (float along = 112; along < trunk.length(); along += 34) {
      const float share = along / trunk.length();
      for (const float side : {-1.0F, 1.0F})
        cat.mark(wedge(trunk.edge_at(share, side * 1.1F), trunk.edge_at(share, side * 0.25F), 15),
                 coat.stripes);
    }
    for (const float side : {-1.0F, 1.0F})
      cat.limb(limb_on(last, {{-44, 15 * side, 24}, {-4, 31 * side, 14}, {24, 31 * side, 16}}),
               Paw::beans);
    cat.body(trunk.outline());
    cat.tail(limb_on(last, {{-18, 0, 6}, {2, -4, 11}, {22, 3, 11}, {38, -1, 10}}), Fur::sleek);
    for (const float side : {-0.5F, 0.5F}) {
      const Point shoulder = trunk.edge_at(46 / trunk.length(), side);
      const Point paw = trunk.edge_at(86 / trunk.length(), side * 0.8F);
      if (last > 1) cat.leg(Limb({{shoulder.x, shoulder.y, 12}, {paw.x, paw.y, 14}}), Paw::beans);
    }
  }
  sketch.translate(middles.front());
  draw_blank_head(sketch, coat);
}

}  // namespace tsumeru::app::cats
