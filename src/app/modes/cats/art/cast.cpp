#include "app/modes/cats/art/cast.h"

#include <algorithm>

#include "app/modes/cats/art/figure.h"
#include "app/modes/cats/art/large_poses.h"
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
    {"mame", {"Mame", "まめ"},
     {"Fits anywhere, and has tried everywhere.", "どこにでも入れる。だから、どこにでも入る。"},
     {"single square", "1マス"}, Shape::kitten, poses::peeping, 0, honey_kitten, 18},
    {"wata", {"Wata", "わた"},
     {"Nine parts fluff to one part cat.", "九割が毛で、一割がねこ。"},
     {"square of 4", "4マスの正方形"}, Shape::square, poses::fluffed, 0, lilac_persian, 12},
    {"maki", {"Maki", "まき"},
     {"Rolled herself up, and now needs help.", "自分で巻かれて、出られなくなった。"},
     {"line of 3", "3マスの直線"}, Shape::long3, poses::rolled_up, 0, salmon_and_white, 13},
    {"kuri", {"Kuri", "くり"},
     {"The tail comes in a little after he does.", "しっぽは、少しおくれて到着します。"},
     {"corner of 3", "3マスのかぎ形"}, Shape::corner3, poses::flagging, 1, chestnut, 9},
    {"katsuo", {"Katsuo", "かつお"},
     {"Has no idea where your fish went.", "お魚のゆくえ? さあ、知りませんね。"},
     {"T of 4", "4マスのT字"}, Shape::tee4, poses::fishing, 0, russian_blue, -6},
    {"shio", {"Shio", "しお"},
     {"An old sea dog who is scared of the bath.", "海のねこを名乗るが、おふろはこわい。"},
     {"L of 4", "4マスのL字"}, Shape::ell4, poses::sailing, 3, sandy, -9},
    {"momo", {"Momo", "もも"},
     {"Has no fur, so she borrows your lap.", "毛がないので、おひざを借ります。"},
     {"Z of 4", "4マスのZ字"}, Shape::zig4, poses::stepping, 1, hairless, 15},
    {"choco", {"Choco", "チョコ"},
     {"Heard a tin being opened, two doors down.", "二軒先で缶詰が開く音を聞いた。"},
     {"line of 4", "4マスの直線"}, Shape::long4, poses::standing, 1, chocolate, -8},
    {"anzu", {"Anzu", "あんず"},
     {"Has nearly caught the same butterfly all summer.", "夏じゅうずっと、同じちょうちょに「あと少し」。"},
     {"S of 4", "4マスのS字"}, Shape::zag4, poses::batting, 0, apricot_tabby, 14},
    {"sumire", {"Sumire", "すみれ"},
     {"Sits where the light suits her best.", "いちばんきれいに見える場所に座る。"},
     {"S of 4", "4マスのS字"}, Shape::zag4, poses::perching, 1, blue_point, 6},
    {"sakura", {"Sakura", "さくら"},
     {"Will get up when the blossom is over.", "お花見が終わったら、起きるつもり。"},
     {"J of 4", "4マスのJ字"}, Shape::jay4, poses::lounging, 1, pale_calico, 10},
    {"ponta", {"Ponta", "ぽんた"},
     {"Certainly a cat. Please ignore the leaf.", "ねこです。葉っぱは気にしないでください。"},
     {"J of 4", "4マスのJ字"}, Shape::jay4, poses::draped, 3, tanuki, -7},
    {"fuku", {"Fuku", "ふく"},
     {"Waves in good luck, but would prefer tuna.", "福を招く。ほんとうは、まぐろを招きたい。"},
     {"P of 5", "5マスのP字"}, Shape::pee5, poses::beckoning, 2, lucky_white, 8},
    {"yomi", {"Yomi", "よみ"},
     {"Meant to scare you, but saw the pumpkin first.", "こわがらせるつもりが、かぼちゃにびっくり。"},
     {"Q of 5", "5マスのQ字"}, Shape::cue5, poses::arching, 1, midnight, -11},
    {"momiji", {"Momiji", "もみじ"},
     {"Wants a hug, for exactly four seconds.", "だっこして。ただし四秒だけ。"},
     {"T of 5", "5マスのT字"}, Shape::tee5, poses::hugging, 0, maple, 16},
    {"hakase", {"Hakase", "はかせ"},
     {"Has slept on all the great books.", "名作はすべて、上で寝たことがある。"},
     {"V of 5", "5マスのV字"}, Shape::vee5, poses::reading, 0, charcoal_lynx, -13},
    {"chikuwa", {"Chikuwa", "ちくわ"},
     {"Short in the leg, long in everything else.", "あしは短く、そのほかは長い。"},
     {"L of 5", "5マスのL字"}, Shape::ell5, poses::trotting, 3, toasted, 11},
    {"ruri", {"Ruri", "るり"},
     {"Was worshipped once, and has not forgotten.", "むかし神さまだったことを、まだ覚えている。"},
     {"Y of 5", "5マスのY字"}, Shape::why5, poses::guarding, 1, bronze_mau, -10},
    {"sora", {"Sora", "そら"},
     {"Saves the world every morning at four.", "毎朝四時に、世界を救いに走りだす。"},
     {"Z of 5", "5マスのZ字"}, Shape::zed5, poses::flying, 1, sky_and_white, 17},
    {"koppe", {"Koppe", "こっぺ"},
     {"Left in a warm place, and doubled in size.", "あたたかい所に置いたら、二倍にふくらんだ。"},
     {"block of 6", "6マスの長方形"}, Shape::loaf6, poses::rising, 0, crusty, -14},
    {"udon", {"Udon", "うどん"},
     {"Nobody has seen both ends at once.", "頭としっぽを同時に見た人はいない。"},
     {"bendy line of 5", "5マスの曲がる線"}, Shape::noodle, {}, 0, noodle_cream, -12},
};
// clang-format on

gfx::Point middle_of(Shape shape, int turn) {
  const pack::Cells cells = pack::cells_of(shape, turn);
  return {cells.width() / 2.0F, cells.height() / 2.0F};
}

/// How far the pose is turned from the way it was drawn.
int quarters_of(const Cat& cat, int turn) {
  return pack::turned(shown_turn(cat, turn), -cat.drawn_turn);
}

/// Of the cells that the cat who bends lies along.
Points middles_along(int turn, Bend path) {
  const pack::NoodlePath whole = pack::noodle_path(turn);
  Points middles;
  for (const pack::Cell cell : path.empty() ? Bend(whole) : path)
    middles.push_back({cell.x + 0.5F, cell.y + 0.5F});
  return middles;
}

}  // namespace

std::span<const Cat> all_cats() { return cast; }

const Cat& cat_for(Shape shape, int copy_number) {
  std::vector<const Cat*> alike;
  for (const Cat& cat : cast) {
    if (cat.shape == shape) alike.push_back(&cat);
  }
  return *alike[copy_number % alike.size()];
}

const Cat& cat_for(const pack::Stage& stage, int cat) {
  return cat_for(stage.shape(cat), stage.copy_number(cat));
}

int shown_turn(const Cat& cat, int turn) {
  return cat.shape == Shape::square || cat.shape == Shape::kitten ? 0 : turn;
}

HeadPlace head_of(const Cat& cat, int turn, Bend path) {
  if (cat.pose.empty()) return {middles_along(turn, path).front()};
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
    if (cat.pose.empty()) {
      Points middles = middles_along(turn, path);
      for (gfx::Point& middle : middles) middle = middle * art_cell;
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

void draw_cat_head(gfx::Sketch& sketch, const Cat& cat, Mood mood) {
  draw_blank_head(sketch, cat.coat);
  for (std::size_t index = 0; index < cat.pose.size(); ++index) {
    if (cat.pose[index].verb == verbs::on_head)
      draw_figure(sketch, cat.pose.subspan(index + 1), cat.coat, 0);
  }
  draw_face(sketch, cat.coat, mood);
}

}  // namespace tsumeru::app::cats
