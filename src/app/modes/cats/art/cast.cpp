#include "app/modes/cats/art/cast.h"

#include <algorithm>

#include "app/modes/cats/art/figure.h"
#include "app/modes/cats/art/poses.h"
#include "app/parts/cat/coats.h"
#include "app/parts/cat/head.h"

namespace tsumeru::app::cats {
namespace {

using pack::Shape;

// clang-format off
constexpr Cat cast[] = {
    {"mikan", {"Mikan", "みかん"},
     {"Round, orange, and sweetest in winter.", "まるくてオレンジ色。冬がいちばん甘えんぼう。"},
     {"square of 4", "4マスの正方形"}, Shape::square, poses::curled, 0, ginger_tabby, 0},
    {"daifuku", {"Daifuku", "だいふく"},
     {"Soft all the way through. Do not eat.", "中までふわふわ。食べられません。"},
     {"line of 2", "2マスの直線"}, Shape::domino, poses::loaf, 0, white_with_cap, 5},
    {"nori", {"Nori", "のり"},
     {"Vanishes at night, all but the bell.", "夜になると、鈴の音だけになる。"},
     {"line of 2", "2マスの直線"}, Shape::domino, poses::sitting, 1, all_black, 7},
    {"goma", {"Goma", "ごま"},
     {"That belly is a trap, and it is worth it.", "そのおなかはワナ。でも、さわりたい。"},
     {"line of 3", "3マスの直線"}, Shape::long3, poses::belly_up, 1, blue_and_white, 2},
    {"latte", {"Latte", "ラテ"},
     {"Began this stretch at breakfast.", "朝ごはんのあとから、ずっと伸びている。"},
     {"line of 4", "4マスの直線"}, Shape::long4, poses::stretched, 0, siamese, 1},
    {"tama", {"Tama", "たま"},
     {"Runs the house, and lets you live in it.", "この家のあるじ。人間は住まわせてあげている。"},
     {"corner of 3", "3マスのかぎ形"}, Shape::corner3, poses::sphinx, 2, calico, 4},
    {"tora", {"Tora", "とら"},
     {"About to pounce. Has been since noon.", "いまにも飛びかかる。お昼からずっと。"},
     {"Z of 4", "4マスのZ字"}, Shape::zig4, poses::bowing, 0, brown_tabby, -1},
    {"mochi", {"Mochi", "もち"},
     {"Sits like an uncle after a big lunch.", "食後のおじさんのように座る。"},
     {"T of 4", "4マスのT字"}, Shape::tee4, poses::slouching, 2, silver_fold, -3},
    {"anko", {"Anko", "あんこ"},
     {"Dresses for dinner, and asks for it at three.", "夕食には正装で。催促は三時から。"},
     {"L of 4", "4マスのL字"}, Shape::ell4, poses::tall, 0, tuxedo, -2},
    {"buchi", {"Buchi", "ぶち"},
     {"Has never lost a fight with a ball of yarn.", "毛糸玉との勝負は、負け知らず。"},
     {"cross of 5", "5マスの十字"}, Shape::plus5, poses::playing, 0, piebald, -5},
    {"azuki", {"Azuki", "あずき"},
     {"Walks across your keyboard on important business.", "大事な用があるので、キーボードの上を通ります。"},
     {"U of 5", "5マスのU字"}, Shape::cup5, poses::strolling, 0, tortoiseshell, 3},
    {"kinako", {"Kinako", "きなこ"},
     {"Goes downstairs the way honey does.", "はちみつのように階段を下りる。"},
     {"stairs of 5", "5マスの階段形"}, Shape::stair5, poses::pouring, 0, golden_spotted, -4},
};
// clang-format on

gfx::Point middle_of(Shape shape, int turn) {
  const pack::Cells cells = pack::cells_of(shape, turn);
  return {cells.width() / 2.0F, cells.height() / 2.0F};
}

/// How far the pose is turned from the way it was drawn. A square stays upright.
int quarters_of(const Cat& cat, int turn) {
  return cat.shape == Shape::square ? 0 : pack::turned(turn, -cat.drawn_turn);
}

gfx::Point middle_of(pack::Cell cell) { return {cell.x + 0.5F, cell.y + 0.5F}; }

}  // namespace

std::span<const Cat> all_cats() { return cast; }

const Cat* cat_named(std::string_view id) {
  for (const Cat& cat : cast) {
    if (cat.id == id) return &cat;
  }
  return nullptr;
}

const Cat& cat_for(Shape shape, int copy_number) {
  std::vector<const Cat*> alike;
  for (const Cat& cat : cast) {
    if (cat.shape == shape) alike.push_back(&cat);
  }
  return alike.empty() ? cast[0] : *alike[copy_number % alike.size()];
}

const Cat& cat_for(const pack::Stage& stage, int cat) {
  return cat_for(stage.shape(cat), stage.copy_number(cat));
}

HeadPlace head_of(const Cat& cat, int turn, Bend path) {
  if (!path.empty()) return {middle_of(path.front())};
  const Step& head = *std::find_if(cat.pose.begin(), cat.pose.end(), [](const Step& step) {
    return step.verb == verbs::head || step.verb == verbs::level_head;
  });
  const int quarters = quarters_of(cat, turn);
  gfx::Point offset = head.point() * (1 / art_cell) - middle_of(cat.shape, cat.drawn_turn);
  for (int done = 0; done < quarters; ++done) offset = {-offset.y, offset.x};
  return {middle_of(cat.shape, turn) + offset, head_angle(head, quarters), head[3] / 100};
}

void draw_faceless_cat(gfx::Sketch& sketch, const Cat& cat, int turn, Bend path) {
  sketch.scoped([&] {
    if (!path.empty()) {
      Points middles;
      for (const pack::Cell cell : path) middles.push_back(middle_of(cell) * art_cell);
      sketch.scale(1 / art_cell, 1 / art_cell);
      draw_long_figure(sketch, middles, cat.coat);
      return;
    }
    const int quarters = quarters_of(cat, turn);
    sketch.translate(middle_of(cat.shape, turn));
    sketch.rotate(quarters * gfx::pi / 2);
    sketch.translate(middle_of(cat.shape, cat.drawn_turn) * -1);
    sketch.scale(1 / art_cell, 1 / art_cell);
    draw_figure(sketch, cat.pose, cat.coat, quarters);
  });
}

void draw_cat_face(gfx::Sketch& sketch, const Cat& cat, const HeadPlace& head, Mood mood) {
  sketch.scoped([&] {
    sketch.translate(head.centre);
    sketch.rotate(head.angle);
    sketch.scale(head.size / art_cell, head.size / art_cell);
    draw_face(sketch, cat.coat, mood, head.angle);
  });
}

void draw_cat(gfx::Sketch& sketch, const Cat& cat, int turn, Mood mood, Bend path) {
  draw_faceless_cat(sketch, cat, turn, path);
  draw_cat_face(sketch, cat, head_of(cat, turn, path), mood);
}

}  // namespace tsumeru::app::cats
